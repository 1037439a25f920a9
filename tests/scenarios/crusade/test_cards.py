"""X36-X38: the cards of the dead, forfeits, and the ways to win."""

import pytest

from cluedesk.casebook import Casebook
from tests.scenarios.crusade.support import BOLTER, HALL_SOUTH, HANDS, SEATS, SOLUTION

THREE = ("scarlet", "white", "plum")


def shoot(table, victim="white"):
    table.dice(1)
    table.act("attack", "revolver", victim)
    return table.events("bequeath")[-1]["to"]


def slay(table, *seats):
    table.lua(
        """local field = require("field")
        for _, seat in ipairs(...) do require("harm").wound(game, field.of(game).pieces[seat], 1) end
        require("cards").check_for_the_end(game)""",
        list(seats),
    )


def accuse_wrongly(table, seat):
    table.put(seat, "kitchen")
    table.turn(seat)
    table.act("accuse", ["green", "rope", "kitchen"])


@pytest.mark.parametrize(
    ("posts", "heir"),
    [
        ({"scarlet": "hall", "white": "hall"}, "scarlet"),
        ({"scarlet": (10, 7), "white": (11, 7)}, "scarlet"),
        ({"scarlet": (11, 7), "white": HALL_SOUTH}, "scarlet"),
        ({"scarlet": (11, 7), "white": "hall"}, None),
        ({"scarlet": (9, 7), "white": (11, 7)}, None),
        ({"scarlet": (9, 7), "white": (11, 7), "plum": HALL_SOUTH}, "plum"),
    ],
)
def test_x36_the_cards_go_to_a_detective_close_by(stage, posts, heir):
    table = stage(**posts, revolver="scarlet")
    assert shoot(table) == heir
    assert set(HANDS["white"]) <= set(table.state.hands[heir or "discard"].cards)
    assert not table.asked


def test_x36_the_victim_chooses_and_only_the_heir_sees_and_then_answers(stage):
    table = stage(scarlet="hall", white="hall", plum="hall", revolver="scarlet", rope="study", mustard=(6, 4))
    table.answer("plum")
    assert shoot(table) == "plum"
    assert table.questions == [("white", "bequeath")]
    assert [seat for seat in SEATS if "cards" in table.events("pass_hand", seen_by=seat)[0]] == [
        "white",
        "plum",
    ]
    table.put("lead_pipe", "study")
    table.roll(1, "mustard")
    table.act("walk", "study")
    table.act("suggest", ["white", "lead_pipe", "study"])
    assert [event["seat"] for event in table.events("no_card", "show")] == ["green", "peacock", "plum"]
    book = Casebook("mustard", table.events(seen_by="mustard"))
    assert book.holders_now("white") == ("plum",)
    assert set(book.knowledge.certainty().holders("white")) == {"white", "plum"}


def test_x36_it_counts_whoever_attacked(stage):
    table = stage(scarlet="hall", white="hall", rope="white")
    table.dice(0, 1)
    table.act("attack", "hand", "white")
    assert (table.dead, table.events("bequeath")[0]["to"]) == ({"scarlet"}, "white")


def test_x36_a_figures_kill_discards_the_cards_unseen(stage):
    table = stage(scarlet="hall", white="hall", red_marine_4="hall")
    table.order(BOLTER, "bolter", "white", dice=(1, 0))
    assert table.events("bequeath")[0]["to"] is None
    assert "cards" not in table.events("pass_hand", seen_by="scarlet")[0]
    assert "discard" in Casebook("scarlet", table.events(seen_by="scarlet")).holders_now("lounge")


def test_x36_one_who_has_forfeited_cannot_inherit(stage):
    table = stage(scarlet=(19, 17), white="kitchen", revolver="scarlet")
    accuse_wrongly(table, "mustard")
    table.turn("scarlet")
    assert shoot(table) is None


def test_x37_the_force_of_a_dead_detective_fights_on_until_it_is_gone(stage):
    table = stage(android_1=(10, 7), red_commander=(14, 7))
    slay(table, "white")
    table.turn("white")
    assert table.options() == ["command", "end_turn"]
    table.turn("scarlet")
    table.order("red_commander", "heavy_bolter", "android_1", dice=(3, 0))
    assert not table.state.seats["white"].plays


def test_x37_a_wrong_accusers_force_leaves_and_the_detective_can_be_killed(stage):
    table = stage(turn="white", white=HALL_SOUTH, rope="white", android_1=(15, 7), red_marine_4="hall")
    table.act("accuse", ["green", "rope", "hall"])
    assert (table.force("white"), table.post("white"), table.state.pieces["rope"].carrier) == (
        [],
        "hall",
        None,
    )
    assert table.state.seats["white"].answers
    table.turn("scarlet")
    table.order(BOLTER, "bolter", "white", dice=(1, 0))
    assert not (table.state.seats["white"].answers or table.state.seats["white"].plays)


def test_x38_the_accuser_must_be_in_the_room(stage):
    table = stage(scarlet=(7, 8))
    assert "accuse" not in table.options()
    table.put("scarlet", "hall")
    assert "library" not in table.options("accuse")
    table.put("scarlet", "library")
    table.act("accuse", SOLUTION)
    assert table.ending == ("scarlet", "solved")


def test_x38_the_murderer_wins_on_being_the_last(battle):
    table = battle(THREE).stage()
    slay(table, "scarlet")
    assert not table.ending
    accuse_wrongly(table, "white")
    assert table.ending == ("plum", "murderer")


def test_x38_even_before_the_invasion(battle):
    table = battle(THREE)
    accuse_wrongly(table, "scarlet")
    accuse_wrongly(table, "white")
    assert table.ending == ("plum", "murderer")


def test_x38_any_other_last_detective_is_innocent_and_the_murderer_wins_dead(battle):
    table = battle(THREE).stage()
    slay(table, "plum", "white")
    assert not table.ending
    assert [(clue["cards"], clue["has"]) for clue in table.events("clue")] == [(["scarlet"], False)]
    slay(table, "scarlet")
    assert table.ending == ("plum", "murderer")


def test_x38_the_end_is_checked_only_after_the_whole_attack(battle):
    table = battle(THREE, envelope=["scarlet", "rope", "hall"])
    table.stage(scarlet="study", white="study", plum="study", red_marine_2=(6, 4))
    table.order("red_marine_2", "missile_launcher", "study", dice=(1, 0))
    assert (table.dead, table.ending) == (set(THREE), ("scarlet", "murderer"))
    assert not table.events("clue")


def test_x38_nobody_wins_for_a_murderer_who_is_unplayed(battle):
    table = battle(("scarlet", "white", "green")).stage()
    slay(table, "scarlet", "white", "green")
    assert table.ending == (None, "unsolved")


def test_x38_or_who_has_forfeited(battle):
    table = battle(THREE).stage()
    accuse_wrongly(table, "plum")
    slay(table, "plum", "scarlet", "white")
    assert table.ending == (None, "unsolved")


def test_x38_the_round_limit_ends_it_in_the_same_way(battle):
    table = battle(THREE, sixes=1, round_limit=2).stage()
    while not table.ending:
        table.turn()
    assert (table.ending, table.state.end["rounds"]) == (("plum", "murderer"), 4)
