from contextlib import ExitStack

import pytest

from tests.scripting.sandbox.support import open_state


@pytest.fixture
def make_state():
    """Opens states that are closed when the test ends."""
    with ExitStack() as states:
        yield lambda *layers, **options: states.enter_context(open_state(*layers, **options))


@pytest.fixture
def state(make_state):
    state = make_state()
    state.load()
    return state
