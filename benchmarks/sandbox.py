"""What it costs to cross between Python and the Lua process, in elapsed time."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

from cluedesk.model.files import Bundle, ScenarioFiles
from cluedesk.scripting.sandbox import Host, LuaState

SOURCE = b"""return {
  ignore = function(game, event) end,
  ask = function(game, times) for n = 1, times do game:echo(n) end end,
  count = function(list) return #list end,
  give_back = function(list) return list end,
  loop = function(t, times) for _ = 1, times do for _ in pairs(t) do end end end,
}"""
BUNDLE = Bundle((ScenarioFiles("benchmark", {"scenario.lua": SOURCE}),))


def open_state() -> LuaState:
    return LuaState(BUNDLE, hosts={"game": ["echo"]}, memory={"game": ["vars"]})


def load_afresh() -> None:
    with open_state() as state:
        state.load(declarations=False)


def report(what: str, work: Callable[[], object], runs: int, each_run: int = 1) -> None:
    seconds = []
    for _ in range(runs):
        started = perf_counter()
        work()
        seconds.append(perf_counter() - started)
    print(f"{what:<40}{1000 * median(seconds) / each_run:9.3f} ms")


def main() -> None:
    report("first state, with its process", load_afresh, 1)
    report("fresh state, loaded", load_afresh, 200)
    game, roll = Host("game"), {"type": "roll", "seat": "plum", "dice": [3]}
    squares = [{"place": (n, 3), "cost": n, "id": f"square_{n}"} for n in range(200)]
    record = dict.fromkeys("abcde", 1)
    with open_state() as state:
        [lua] = state.load()
        report("call a handler", lambda: state.call(lua["ignore"], [game, roll]), 2000)
        report("request to the game", lambda: state.call(lua["ask"], [game, 100], lambda *_: 1), 20, 100)
        report("200 small tables into Lua", lambda: state.call(lua["count"], [squares]), 100)
        report("200 small tables there and back", lambda: state.call(lua["give_back"], [squares]), 100)
        report("pairs over five keys", lambda: state.call(lua["loop"], [record, 1000]), 20, 1000)


if __name__ == "__main__":
    main()
