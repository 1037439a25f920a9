"""What keeps a scenario with many pieces quick: changes, far goals, and advice that answers with a plan."""

from dataclasses import replace

import pytest

from cluedesk.model.errors import LimitExceeded, ScenarioError
from cluedesk.model.limits import LIMITS
from cluedesk.testing import Table
from tests.scripting.support import loaded, played, table_of, variant

ERRAND = """return {
  api = 1, extends = "classic",
  actions = { errand = {
    label = "Errand", perform = function() end,
    step = function() return { prompt = "Who?", options = { "cook", "maid" }, data = "maid", next = {
      prompt = "With?", kind = "several", options = { "tea", "cake", "gin" }, default = { "gin" }, next = {
        prompt = "Tips?", kind = "share", total = 3, options = { "now", "later" } } } } end,
  } },
  advice = { turn = function(view, step)
    for _, option in ipairs(step.options) do
      if option.id == "errand" then return { "errand", %s } end
    end
  end },
}"""


@pytest.fixture
def table():
    with Table("classic") as table:
        yield table


def changes(table, since=None):
    return table.lua("return game:changes(...)", since)


def test_changes_gives_everything_then_only_what_is_new(table):
    table.lua('game:spawn("dog", {}, "hall"); game:spawn("cat"); game:carry("rope", "dog")')
    first = changes(table)
    assert (first["whole"], first["house"], len(first["pieces"])) == (True, True, 14)
    table.turn()
    assert changes(table, first["revision"]) is None
    table.lua('game:move("dog", "study"); game:remove("cat")')
    second = changes(table, first["revision"])
    assert [(piece["id"], piece["place"]) for piece in second["pieces"]] == [
        ("rope", "study"),
        ("dog", "study"),
    ]
    assert (second["gone"], second["whole"], second["house"]) == (["cat"], False, False)
    table.lua('game:open_wall("10,6>10,7")')
    assert changes(table, second["revision"])["house"]
    assert changes(table, 10**6)["whole"]


def test_walking_toward_a_far_goal(table):
    def walk(goal):
        return table.lua('return game:walk_toward({ piece = "scarlet", steps = 3 }, ...)', goal)

    table.put("scarlet", (15, 7))
    assert walk("hall") == [12, 7]
    assert walk("hall") == "hall"
    assert walk("hall") is None


@pytest.mark.parametrize(
    ("plan", "choice"),
    [
        (
            'option.data, { "tea", "cake" }, { now = 1, later = 2 }',
            ["maid", ["tea", "cake"], {"now": 1, "later": 2}],
        ),
        ("option.data, {}", ["maid", [], {"now": 3}]),
        ('"butler", { "tea" }', ["cook", ["gin"], {"now": 3}]),
    ],
)
def test_a_plan_is_followed_as_far_as_it_fits(tmp_path, plan, choice):
    (path := tmp_path / "errand.lua").write_text(ERRAND % plan)
    with Table(path) as table:
        table.turn()
        assert table.choice_of("novice") == ["errand", *choice]


def test_chances_held_follows_a_hand_that_is_passed_on(tmp_path):
    (path := tmp_path / "heir.lua").write_text("""return { api = 1, extends = "classic", advice = {
      question = function(view)
        return { table.concat(view:chances_held("white", { "rope", "knife" }), " ") }
      end,
    } }""")
    with Table(
        path, ["scarlet", "mustard", "white"], hands={"mustard": ["rope"], "scarlet": ["knife"]}
    ) as table:
        table.lua('game:show_card("rope"); game:pass_hand("mustard", "white")')
        table.answer_as("logician")
        assert (
            table.lua('return game:ask("scarlet", { prompt = "?", options = { "other", "1.0 0.0" } })')
            != "other"
        )


def test_a_share_names_every_option_even_those_that_get_nothing(table):
    step = '{ prompt = "?", kind = "share", total = 2, options = { "stake", "keep" } }'
    assert table.lua(f'return game:ask("scarlet", {step})') == {"stake": 2, "keep": 0}


def test_advice_that_misspells_an_action_is_told_so():
    with table_of("advice = { turn = function() return { rol = 1 } end }") as table:
        table.turn()
        with pytest.raises(ScenarioError, match=r"no action 'rol'\. Did you mean 'roll'"):
            table.choice_of("novice")


def test_an_action_that_never_stops_is_named():
    fidget = """actions = { fidget = { label = "Fidget", perform = function() end } },
                advice = { turn = function() return { fidget = 1 } end }"""
    with pytest.raises(LimitExceeded, match="last action was 'fidget'"):
        played(loaded(variant(fidget)), limits=replace(LIMITS, events_in_a_turn=100))
