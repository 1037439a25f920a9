"""What all levels share: accusing in the room, giving up on certainty, and a scenario's advice."""

import pytest

from cluedesk.ai import LEVELS
from tests.ai.parlour import SOLUTION, Advice

pytestmark = pytest.mark.parametrize("level", LEVELS)


def play_turns(table, level, turns, advice=None):
    """Scarlet alone takes turns. Returns her accusations."""
    for _ in range(turns):
        table.turn("scarlet")
        while table.step():
            table.act(*table.choice(level, advice))
            if accusations := table.events("accuse"):
                return accusations
    return []


def test_walks_to_the_room_to_accuse_where_the_rule_demands_it(parlour, level):
    table = parlour(accuse_in_room=True)
    table.tell_all_but()
    table.begin_at("kitchen")
    assert table.choice(level) == ["passage", "study"]
    table.roll_from((7, 5), 4)
    assert table.choice(level) == ["walk", "library"]
    table.act("walk", "library")
    assert table.choice(level) == ["accuse", SOLUTION]


def test_ends_its_turn_when_it_is_shut_in(parlour, level):
    table = parlour()
    table.put("white", (3, 11))
    table.put("green", (7, 8))
    table.roll_from("library", 3)
    assert table.choice(level) == ["end_turn"]


def lost_weapon(parlour, **rules):
    """Either the lead pipe or the wrench is in the envelope, and the other is discarded."""
    table = parlour(**rules)
    table.tell_all_but("lead_pipe")
    table.discard("white")
    return table


@pytest.mark.parametrize("in_room", [False, True])
def test_accuses_its_likeliest_solution_when_nothing_can_tell_it_more(parlour, level, in_room):
    table = lost_weapon(parlour, accuse_in_room=in_room)
    table.put("scarlet", "billiard_room")
    (accusation,) = play_turns(table, level, 12)
    assert accusation["cards"] in (SOLUTION, ["plum", "lead_pipe", "library"])


def test_keeps_asking_while_a_rival_could_still_show_something(parlour, level):
    table = parlour()
    table.tell_all_but("lead_pipe", "knife", "rope", "peacock", "mustard")
    table.discard("white")
    table.ask("scarlet", "scarlet", "candlestick", "hall")
    detective = table.detective(level)
    assert not detective.stuck()
    assert {"knife", "rope", "peacock", "mustard"} <= set(detective.worth_asking())
    assert table.choice(level) == ["end_turn"]


def test_advice_can_hold_back_a_guess_but_not_a_sure_accusation(parlour, level):
    wait = Advice(gamble={"wait": 1})
    table = lost_weapon(parlour)
    assert not play_turns(table, level, 6, wait)
    table.tell("envelope", "wrench")
    table.turn("scarlet")
    assert table.choice(level, wait) == ["accuse", SOLUTION]


def test_advice_urges_and_forbids_rooms(parlour, level):
    table = parlour()
    table.roll_from((7, 5), 4)
    assert table.choice(level, Advice(destination={"study": 1})) == ["walk", "study"]
    assert table.choice(level, Advice(destination={"library": -1})) != ["walk", "library"]


def test_advice_narrows_a_suggestion_and_leaves_the_rest_to_the_level(parlour, level):
    table = parlour()
    table.tell("white", "white", "green")
    table.enter("scarlet", "library")
    for _, cards in table.choices(level, 10, Advice(suggest={"candlestick": 1, "mustard": -1})):
        assert cards[1] == "candlestick"
        assert cards[0] not in ("mustard", "white", "green")


def test_never_accuses_blindly_because_all_else_is_forbidden(parlour, level):
    table = parlour()
    table.begin_at("hall")
    assert table.choice(level, Advice(turn={"roll": -1})) == ["roll"]
