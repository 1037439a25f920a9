"""Each limit, lowered to keep the test quick."""

import time

import pytest

from cluedesk.model.errors import LimitExceeded
from cluedesk.model.limits import MEGABYTE
from tests.scripting.sandbox.support import GAME, fault, run

FOREVER = "function() while true do end end"


def burn(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


@pytest.mark.parametrize(
    "source",
    [
        "while true do end",
        f"while true do pcall({FOREVER}) end",
        f"xpcall(error, {FOREVER})",
        f"xpcall({FOREVER}, {FOREVER})",
        f"coroutine.wrap({FOREVER})()",
        f"while true do coroutine.resume(coroutine.create({FOREVER})) end",
        f"local _ = setmetatable({{}}, {{__index = {FOREVER}}}).x",
        f"pcall(function() local _ <close> = setmetatable({{}}, {{__close = {FOREVER}}}) error() end)",
        f"table.sort({{1, 2}}, {FOREVER})",
        f"('a'):gsub('a', {FOREVER})",
        "while true do pcall(game.echo, game) end",
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(make_state, source):
    state = make_state(script_seconds=0.03)
    error = fault(state, f"\n{source}", LimitExceeded)
    assert "time limit of 0.03 s" in error.message
    assert (error.file, error.line) == ("test.lua", 2)
    assert run(state, "return 1") == 1


def test_an_endless_loop_while_loading(make_state):
    with pytest.raises(LimitExceeded, match=r"manor/scenario\.lua:1: .*time limit"):
        make_state("repeat until false", script_seconds=0.03).load()


def test_a_slow_pattern_is_killed(make_state):
    source = "\nreturn function() pcall(string.find, ('a'):rep(200), ('a*'):rep(20) .. 'b') end"
    state = make_state(source, script_seconds=0.05)
    [slow] = state.load()
    for _ in range(2):
        with pytest.raises(LimitExceeded, match=r"manor/scenario\.lua:2: .*time limit.*slow pattern"):
            state.call(slow)
    assert run(make_state(), "return 1") == 1


def test_the_engines_work_counts(make_state):
    state = make_state(script_seconds=0.05)
    error = fault(state, "for _ = 1, 4 do game:echo() end", LimitExceeded, lambda *_: burn(0.02))
    assert "time limit" in error.message


def test_each_question_starts_a_new_allowance(make_state):
    state = make_state(script_seconds=0.05)

    def ask(method, arguments):
        burn(0.02)
        with state.waiting():
            burn(0.06)

    assert run(state, "for _ = 1, 4 do game:echo() end return 'done'", serve=ask) == "done"


def test_time_off_the_processor_does_not_count(make_state):
    state = make_state(script_seconds=0.05)
    assert run(state, "game:echo() return 'done'", serve=lambda *_: time.sleep(0.1)) == "done"


@pytest.mark.parametrize(
    "source",
    [
        "local t = {} while true do t[#t + 1] = {} end",
        "local s = 'x' while true do s = s .. s end",
        "pcall(string.rep, 'x', 1 << 30)",
        "xpcall(string.rep, print, 'x', 1 << 30)",
        "local t while true do pcall(function() t = {t} end) end",
        "coroutine.resume(coroutine.create(function() local t while true do t = {t} end end))",
        "local t = {} for _ = 1, 40 do t = {t, t} end pcall(game.echo, game, t)",
        "local t = {} while true do t[#t + 1] = game:echo(('x'):rep(100000)) end",
    ],
)
def test_runaway_memory(make_state, source):
    error = fault(make_state(script_memory_bytes=2 * MEGABYTE), f"\n{source}", LimitExceeded)
    assert "memory limit of 2 MB" in error.message
    assert (error.file, error.line) == ("test.lua", 2)


def test_garbage_does_not_count_as_memory(make_state):
    state = make_state(script_memory_bytes=2 * MEGABYTE)
    assert run(state, "for n = 1, 100000 do local _ = {n, n, n} end return 'done'") == "done"


@pytest.mark.parametrize(
    "source",
    [
        "local function f() return f() end f()",
        "local function f() f() end pcall(f)",
        "local function f() pcall(f) end f()",
        "local function f() coroutine.wrap(f)() end f()",
        "local t = setmetatable({}, {__index = function(t, k) return t[k] end})"
        " pcall(function() return t.x end)",
        "local function f() game:echo({{{{1}}}}) pcall(f) end f()",
    ],
)
def test_runaway_recursion(state, source):
    error = fault(state, f"\n{source}", LimitExceeded)
    assert "stack overflow" in error.message
    assert error.line == 2
    assert len(error.stack) < 15


def test_handlers_nest_as_deep_as_the_limit_and_no_deeper(state):
    handler = run(
        state,
        """return function(game, left)
            if left == 1 then return 1 end
            return 1 + select(2, pcall(game.echo, game, left - 1))
        end""",
    )

    def serve(method, arguments):
        return state.call(handler, [GAME, *arguments], serve)

    assert serve("echo", [32]) == 32
    with pytest.raises(LimitExceeded, match="limit of 32 deep"):
        serve("echo", [33])
    assert serve("echo", [2]) == 2
