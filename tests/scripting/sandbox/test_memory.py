"""game.vars comes back from a save exactly, or is refused by place."""

import json

import pytest

from cluedesk.model.errors import LimitExceeded, ScenarioError
from cluedesk.scripting.sandbox import encode_memory, plain_memory
from tests.scripting.sandbox.support import run

AWKWARD = r"""{
    list = {1, 2.0, "3", true, {}}, holes = {[1] = 1, [3] = 3}, both = {[1] = "integer", ["1"] = "string"},
    numbers = {math.mininteger, math.maxinteger, 0.1, -0.0, 1e308, 5e-324, math.huge, -math.huge, 0/0},
    text = {"é\r\n\0\"\\", "\xff\xfe", "\u{D800}", ""}, keys = {["\xff"] = 1, [""] = false, [-1] = 2},
    lookalikes = {{["$float"] = "NaN"}, {["$pairs"] = {1, 2}}, {["\0function"] = {1, "", 1}}},
}"""
SAME = """local function same(a, b)
    if type(a) ~= "table" then return ("%q"):format(a) == ("%q"):format(b) end
    for key in pairs(b) do if a[key] == nil then return false end end
    for key, item in pairs(a) do if not same(item, b[key]) then return false end end
    return true
end"""


def test_round_trip_through_strict_json(state, make_state):
    run(state, f"game.vars = {AWKWARD} game.campaign.cases = 2")
    saved = json.loads(json.dumps(state.save_memory(), allow_nan=False, sort_keys=True))
    resumed = make_state()
    resumed.load_memory(saved)
    assert run(resumed, f"{SAME} return same(game.vars, {AWKWARD})") is True
    assert resumed.save_memory() == saved
    assert encode_memory(plain_memory(saved["vars"])) == saved["vars"]
    assert saved["campaign"] == {"cases": 2}


def test_python_can_write_one_field(state):
    run(state, "game.vars.kept = true")
    state.load_memory({"campaign": encode_memory({"wins": {7: "plum"}})})
    assert run(state, "return {game.vars.kept, game.campaign.wins[7]}") == [True, "plum"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("game.vars.squad = {1, print}", "game.vars.squad[2] is a function"),
        ("game.vars['a b'] = coroutine.create(print)", 'game.vars["a b"] is a coroutine'),
        ("game.vars.a = {} game.vars.b = {game.vars.a}", "game.vars.b[1] is the same table as game.vars.a."),
        ("game.vars.me = game.vars", "game.vars.me is the same table as game.vars."),
        (
            "game.vars.a = {} game.campaign.a = game.vars.a",
            "game.campaign.a is the same table as game.vars.a",
        ),
        ("game.vars.seen = {[{}] = 1}", "game.vars.seen has a table as a key"),
        ("game.vars.seen = {[1.5] = 1}", "game.vars.seen has the key 1.5"),
        ("game.vars[true] = 1", "game.vars has the key true"),
        ("game.vars.it = setmetatable({}, {})", "game.vars.it has a metatable"),
    ],
)
def test_what_cannot_be_saved_is_named(state, source, message):
    run(state, source)
    with pytest.raises(ScenarioError) as caught:
        state.save_memory()
    assert caught.value.message.startswith(message)


def test_size_limit(make_state):
    state = make_state(vars_bytes=1000)
    run(state, "game.vars.diary = ('x'):rep(900)")
    assert len(state.save_memory()["vars"]["diary"]) == 900
    run(state, "game.vars.more = ('x'):rep(200)")
    with pytest.raises(LimitExceeded, match=r"game\.vars\.more takes game\.vars past .* 1,000 bytes"):
        state.save_memory()


def test_depth_limit(state):
    run(state, "for _ = 2, 32 do game.vars = {game.vars} end")
    state.load_memory(state.save_memory())
    run(state, "game.vars = {game.vars}")
    with pytest.raises(LimitExceeded, match="depth limit of 32 levels"):
        state.save_memory()
