import pytest

from cluedesk.testing import Table

SEATS = ["scarlet", "mustard", "white"]


@pytest.fixture
def table():
    """Scarlet is alone in the Hall, with the killer three steps away. The others are together."""
    hands = {"scarlet": ["rope", "knife"]}
    with Table("midnight", SEATS, envelope=["plum", "wrench", "study"], hands=hands) as table:
        for piece, place in {
            "scarlet": "hall",
            "mustard": "kitchen",
            "white": "kitchen",
            "killer": (14, 7),
        }.items():
            table.put(piece, place)
        table.turn("white")
        yield table


def next_round(table, *dice):
    table.dice(*dice)
    table.turn("white")


def minutes(table):
    return table.state.counters["clock"].value


def search(table, category):
    table.lua('require("clues").drop(game, "hall")')
    table.lua("game:set_turn({ may_suggest = true })")
    table.act("search", category)


def test_everyone_loses_at_midnight_after_a_warning(table):
    table.put("scarlet", "kitchen")
    for _ in range(7):
        next_round(table)
    assert table.events("announce")[-1]["title"] == "Five to Midnight"
    assert not table.state.end
    next_round(table)
    assert (table.state.end["winner"], table.state.end["reason"]) == (None, "midnight")


def test_midnight_comes_at_once_when_everyone_has_guessed_wrongly(table):
    for seat in SEATS:
        table.turn(seat)
        table.act("accuse", ["plum", "rope", "study"])
    assert table.state.end["reason"] == "midnight"


def test_the_killer_walks_as_far_as_his_roll(table):
    next_round(table, 1, 1)
    assert table.state.pieces["killer"].place == (12, 7)
    assert table.events("cornered") == []


def test_company_is_safety(table):
    table.put("peacock", "hall")
    next_round(table, 6, 6)
    assert table.state.pieces["killer"].place == (14, 7)


def test_a_cornered_detective_drops_a_card_and_the_killer_leaves_a_clue(table):
    table.answer("knife")
    next_round(table, 1, 2)
    assert table.state.hands["discard"].cards == ["knife"]
    assert minutes(table) == 35
    lair = table.state.room_of("killer")
    assert lair not in (None, "hall", "kitchen")
    assert table.state.room_of(f"clue_{lair}") == lair


def test_a_scream_costs_everyone_five_minutes(table):
    table.answer("scream")
    next_round(table, 6, 6)
    assert minutes(table) == 30
    assert table.state.hands["scarlet"].count == 2


def test_the_next_square_is_near_enough_in_a_corridor(table):
    table.put("scarlet", (18, 7))
    next_round(table, 1, 2)
    assert [event["seat"] for event in table.events("cornered")] == ["scarlet"]


def test_searching_rules_out_only_cards_that_are_news(table):
    table.put("killer", "conservatory")
    table.turn("scarlet")
    table.lua('game:suggest("scarlet", { "plum", "revolver", "study" })')
    search(table, "weapon")
    [clue] = table.events("clue", seen_by="scarlet")
    assert (clue["holder"], clue["has"], sorted(clue["cards"])) == (
        "envelope",
        False,
        ["candlestick", "lead_pipe"],
    )
    assert table.events("clue", seen_by="white") == []
    assert "clue_hall" not in table.state.pieces and "suggest" not in table.options()
    search(table, "weapon")
    assert len(table.events("clue")) == 1 and "nothing" in table.events("tell")[-1]["text"]
