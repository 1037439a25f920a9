import pytest

from cluedesk.testing import Table

HANDS = {"mustard": ["rope"], "white": ["knife"]}


@pytest.fixture
def table():
    with Table("blackout", ["scarlet", "mustard", "white"], hands=HANDS) as table:
        yield table


def roll(table, seat, *dice):
    table.turn(seat)
    table.dice(*dice)
    table.act("roll")


@pytest.fixture
def dark(table):
    """Scarlet's roll of 4 has just put the lights out, and the fuse box is in the Lounge."""
    table.lua("game.vars.storm = 46")
    roll(table, "scarlet", 2, 2)
    table.put("fuse_box", "lounge")
    return table


def test_the_lights_fail_when_the_rolls_add_up_to_the_limit(table):
    for seat in ("scarlet", "mustard", "white"):
        roll(table, seat, 6, 6)
    roll(table, "scarlet", 6, 5)
    roll(table, "white", 1, 1)
    assert "fuse_box" not in table.state.pieces
    assert table.state.counters["storm"] == ("Storm", 49, 50)
    roll(table, "mustard", 1, 1)
    assert table.state.room_of("fuse_box")
    assert [event["title"] for event in table.events("announce")] == ["Blackout"]


def test_a_step_costs_two_in_the_dark(dark):
    assert "16,2" in dark.options("walk")
    assert "16,3" not in dark.options("walk")


def test_the_storm_rests_in_the_dark(dark):
    roll(dark, "mustard", 6, 6)
    assert dark.vars["storm"] == 0


def test_reaching_the_fuse_box_mends_it_and_shows_one_seat_a_card(dark):
    dark.put("scarlet", (17, 6))
    dark.answer("white")
    dark.act("walk", "lounge")
    assert "fuse_box" not in dark.state.pieces
    assert not dark.state.terrain and dark.state.layout.cost((16, 1)) == 1
    [clue] = dark.events("clue", seen_by="scarlet")
    assert (clue["holder"], clue["cards"]) == ("white", ["knife"])
    assert dark.events("clue", seen_by="mustard") == []
    assert "suggest" in dark.options()


def test_being_summoned_to_the_fuse_box_mends_nothing(dark):
    dark.lua('game:suggest("scarlet", { "white", "wrench", "lounge" })')
    assert dark.state.room_of("white") == dark.state.room_of("fuse_box")


def test_only_the_chosen_rival_answers_a_whisper(dark):
    dark.put("scarlet", (11, 7))
    dark.act("walk", "hall")
    dark.answer("white")
    dark.act("suggest", ["plum", "rope", "hall"])
    assert [(event["type"], event["seat"]) for event in dark.events("show", "no_card")] == [
        ("no_card", "white")
    ]


def test_in_the_light_a_suggestion_goes_round(table):
    table.put("scarlet", (11, 7))
    roll(table, "scarlet", 1, 1)
    table.act("walk", "hall")
    table.act("suggest", ["plum", "knife", "hall"])
    assert [event["seat"] for event in table.events("show", "no_card")] == ["mustard", "white"]
