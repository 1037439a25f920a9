"""How the AI plays: each piece of advice on a position that calls for it."""

import pytest

from cluedesk.ai import LEVELS
from tests.scenarios.crusade.support import BOLTER, HALL_SOUTH, LAUNCHER, SOLUTION, STUDY_DOOR

EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)


def force_plays(table, level="logician"):
    """The rest of the turn, with the detective staying put. Returns the orders."""
    table.lua("game:set_turn({ moved = true })")
    orders = []
    while table.options() and (choice := table.choice_of(level))[0] == "command":
        orders.append(choice[1:])
        table.act(*choice)
    return orders


def tell(table, seat, *cards):
    for card in cards:
        table.lua("game:show_card(...)", card, seat)


@EVERY_LEVEL
def test_it_picks_up_a_weapon_and_prefers_one_that_it_has_yet_to_test(stage, level):
    table = stage(scarlet="hall", candlestick="hall", rope="hall")
    assert table.choice_of(level) == ["weapons", "take:rope"]


@EVERY_LEVEL
def test_unarmed_it_passes_an_empty_room_to_fetch_a_weapon(stage, level):
    table = stage(scarlet=(7, 4), rope="study")
    table.roll(3)
    assert "hall" in table.options("walk")
    assert table.choice_of(level) == ["walk", "study"]


@EVERY_LEVEL
def test_with_the_case_solved_it_goes_to_the_room_and_accuses(stage, level):
    table = stage(scarlet=(7, 6), rope="hall")
    tell(table, "scarlet", *SOLUTION)
    table.roll(5)
    assert table.choice_of(level) == ["walk", "library"]
    table.act("walk", "library")
    assert table.choice_of(level) == ["accuse", SOLUTION]


@EVERY_LEVEL
def test_it_fires_on_figures_but_spares_a_witness(stage, level):
    table = stage(red_marine_4=(15, 7), white=(13, 7), ork_1=(18, 7))
    assert force_plays(table, level)[0] == [BOLTER, "bolter", "ork_1"]
    table = stage(red_marine_4=(15, 7), white=(13, 7))
    force_plays(table, level)
    assert not table.events("attack")


@EVERY_LEVEL
def test_the_murderer_hunts_the_others_once_it_knows(stage, level):
    table = stage(turn="plum", chaos_marine_2=(15, 2), white=(12, 7), scarlet="kitchen", mustard="kitchen")
    tell(table, "plum", "plum")
    table.dice(2, 2)
    force_plays(table, level)
    assert table.dead == {"white"}


def test_the_murderer_brings_a_ceiling_down_on_them(battle):
    table = battle(envelope=["scarlet", "rope", "hall"], sixes=1)
    table.stage(red_marine_1=(15, 7), white="hall", green="hall", mustard="hall")
    tell(table, "scarlet", "scarlet")
    table.hole(*(wall for wall in table.state.layout.walls("hall") if wall != "14,6>15,6"))
    table.dice(3, 3)
    force_plays(table)
    assert [event["room"] for event in table.events("collapse")] == ["hall"]


def test_it_kills_for_the_cards_only_from_where_it_would_get_them(stage):
    close = stage(scarlet="hall", white="hall", revolver="scarlet")
    assert close.choice_of("logician") == ["attack", "revolver", "white"]
    far = stage(scarlet=(9, 7), white=(12, 7), revolver="scarlet")
    assert far.choice_of("logician") == ["roll"]


def test_the_expert_disarms_a_rival_before_fighting(stage):
    table = stage(scarlet="hall", white="hall", rope="scarlet", candlestick="white")
    for _ in range(2):
        table.act(*table.choice_of("expert"))
    assert table.events("snatch")
    assert table.choice_of("expert") == ["attack", "hand", "white"]


@EVERY_LEVEL
def test_it_keeps_its_own_detective_out_of_a_blast(stage, level):
    posts = {LAUNCHER: (11, 7), "ork_1": "hall", "ork_2": "hall", "mustard": "kitchen"}
    assert force_plays(stage(**posts), level)[0] == [LAUNCHER, "missile_launcher", "hall"]
    table = stage(**posts, scarlet="hall")
    force_plays(table, level)
    assert not table.events("attack")


@EVERY_LEVEL
def test_a_minder_follows_the_detective_and_takes_the_hit(stage, level):
    table = stage(scarlet="study", red_marine_4=(8, 4))
    force_plays(table, level)
    assert table.post(BOLTER) == "study"
    table.put("revolver", "study")
    table.put("white", "study")
    table.turn("white")
    table.act("weapons", "take:revolver")
    table.answer_as(level)
    table.dice(2)
    table.act("attack", "revolver", "study:scarlet")
    assert (table.questions, table.dead) == ([("scarlet", "defend")], set())


def test_with_foes_about_it_guards_the_doorway_too(stage):
    table = stage(scarlet="study", red_marine_4="study", red_commander="study", genestealer_1="library")
    force_plays(table)
    assert {table.post(BOLTER), table.post("red_commander")} == {"study", STUDY_DOOR}


@EVERY_LEVEL
def test_the_dreadnought_blasts_its_way_out_toward_its_detective(stage, level):
    table = stage(turn="white", dreadnought="hall", white=(16, 1))
    table.dice(3, 3)
    force_plays(table, level)
    assert table.events("breach")[0]["wall"].startswith("14,")
    assert table.post("dreadnought") != "hall"


def test_figures_with_nothing_to_do_leave_corridors_and_doorways(stage):
    table = stage(turn="green", ork_1=(17, 7), ork_2=HALL_SOUTH, mustard="kitchen")
    table.lua('require("harm").wound(game, require("field").of(game).pieces.green, 1)')
    force_plays(table)
    assert (table.post("ork_1"), table.post("ork_2")) == ("lounge", "hall")


def test_orks_come_in_by_waves(battle):
    table = battle(sixes=1).invade()
    for _ in range(3):
        table.answer_as("logician")
    table.turn("green")
    assert sum(figure.place is not None for figure in table.force("green")) == 12


def test_it_shares_a_burst_to_kill_the_most(stage):
    table = stage(red_marine_1=(15, 7), ork_1=(17, 7), ork_2=(15, 9), white=(13, 7))
    table.answer_as("logician")
    table.order("red_marine_1", "assault_cannon", "ork_1", dice=(3, 1))
    assert table.dead == {"ork_1", "ork_2"}


@EVERY_LEVEL
def test_with_cards_lost_for_good_it_accuses_its_best_guess(stage, level):
    table = stage(scarlet="library", rope="scarlet")
    tell(table, "scarlet", "plum", "library", "knife", "revolver", "rope")
    table.lua('require("harm").wound(game, require("field").of(game).pieces.white, 1)')
    for _ in range(150):
        if table.events("accuse"):
            break
        table.turn("scarlet")
        while table.options() and (choice := table.choice_of(level)) != ["end_turn"]:
            table.act(*choice)
    suspect, weapon, room = table.events("accuse")[0]["cards"]
    assert (suspect, room) == ("plum", "library")
    assert weapon in ("lead_pipe", "wrench")


@pytest.mark.parametrize(("figures", "accuses"), [(0, True), (2, False)])
def test_a_stuck_murderer_with_a_force_does_not_gamble(stage, figures, accuses):
    force = {f"genestealer_{number + 1}": "kitchen" for number in range(figures)}
    table = stage(turn="plum", plum="library", **force)
    tell(table, "plum", *(card for card in table.state.setting.cards if card not in ("lead_pipe", "wrench")))
    table.lua('game:clue("white", { "lead_pipe", "wrench" }, "plum")')
    table.lua('require("harm").wound(game, require("field").of(game).pieces.white, 1)')
    assert (table.choice_of("logician")[0] == "accuse") == accuses
