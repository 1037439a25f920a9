from contextlib import ExitStack

import pytest

from tests.ai.parlour import Parlour


@pytest.fixture
def parlour():
    with ExitStack() as tables:
        yield lambda *scenario, **rules: tables.enter_context(Parlour(*scenario, **rules))
