from pathlib import Path

import pytest

from tests.scenarios.crusade.support import Battle

SOURCE = Path(__file__).parents[2] / "scenarios" / "advanced_crusade"


@pytest.fixture
def table():
    with Battle(scenario="advanced_crusade", sixes=1) as table:
        yield table


def equipped(table, item):
    table.answer("lounge")
    table.answer(item)
    table.roll(6, "scarlet")
    return table.attrs("red_commander")


def test_it_takes_under_a_hundred_lines():
    assert 0 < sum(len(file.read_text("utf-8").splitlines()) for file in SOURCE.rglob("*.lua")) < 100


def test_suspensors_let_mustards_heavy_weapons_move_six(table):
    table.invade("lounge")
    table.turn("mustard")
    assert [figure.attrs["move"] for figure in table.force("mustard")] == [6] * 5
    assert [figure.attrs["move"] for figure in table.force("scarlet")] == [6, 4, 4, 4, 6]
    assert ["Equipment", "Suspensors"] in table.state.pieces["yellow_marine_1"].stats
    table.put("yellow_marine_1", (9, 7))
    table.turn("mustard")
    assert "15,7" in table.moves("yellow_marine_1")


def test_only_the_other_two_squads_choose(table):
    table.invade("lounge")
    for _ in range(6):
        table.turn()
    assert [seat for seat, topic in table.questions if topic == "equipment"] == ["scarlet", "peacock"]
    assert (table.attrs("red_commander")["hand"], table.attrs("blue_commander")["armour"]) == ("WWW", 3)


def test_the_bionic_arm_adds_a_die(table):
    equipped(table, "bionic_arm")
    table.put("plum", "lounge")
    table.turn("scarlet")
    table.order("red_commander", "hand", "plum", dice=(0, 0, 1, 0))
    assert table.dead == {"plum"}


def test_the_medikit_heals_once(table):
    equipped(table, "medikit")
    wound = 'require("harm").wound(game, require("field").of(game).pieces.red_commander, 4)'
    assert "medikit" not in table.options()
    table.lua(wound)
    table.act("medikit")
    assert table.state.pieces["red_commander"].pips == [6, 6]
    table.lua(wound)
    assert "medikit" not in table.options()


@pytest.mark.parametrize(("lost", "heals"), [(1, False), (4, True)])
def test_the_ai_saves_the_medikit_for_a_bad_wound(table, lost, heals):
    equipped(table, "medikit")
    table.lua('require("harm").wound(game, require("field").of(game).pieces.red_commander, ...)', lost)
    assert (table.choice_of("logician") == ["medikit"]) == heals
