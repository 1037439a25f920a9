from contextlib import ExitStack

import pytest

from tests.scenarios.crusade.support import Battle


@pytest.fixture
def battle():
    with ExitStack() as tables:
        yield lambda *arguments, **rules: tables.enter_context(Battle(*arguments, **rules))


@pytest.fixture
def stage(battle):
    return lambda **posts: battle(sixes=1).stage(**posts)
