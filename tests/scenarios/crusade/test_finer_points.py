"""The corners of the rules, where two of them meet."""

from tests.scenarios.crusade.support import BOLTER, CANNON, HALL_SOUTH, LAUNCHER, PLASMA

KILL = 'require("harm").wound(game, require("field").of(game).pieces[...], 1)'


def test_x2_one_who_forfeited_before_the_invasion_gets_no_force_by_dying(battle):
    table = battle(sixes=1)
    table.put("white", "hall")
    table.turn("white")
    table.act("accuse", ["green", "rope", "hall"])
    table.invade()
    table.lua(KILL, "white")
    assert not table.state.seats["white"].plays


def test_x5_closeness_is_a_straight_line(battle):
    table = battle(sixes=1)
    table.put("scarlet", (8, 11))
    table.invade()
    assert {option.place for option in table.asked[0][1].options if option.place} == {"library"}


def test_x6_landing_elsewhere_does_not_change_a_forces_room(battle):
    table = battle(sixes=1)
    table.put("white", "hall")
    table.invade()
    for answer in ("custom:hall", ["missile_launcher", "plasma_gun"], ["android_1"]):
        table.answer(answer)
    table.turn("white")
    table.turn("green")
    table.put("ork_1", "hall")
    table.put("white", "kitchen")
    table.answer("custom:kitchen")
    table.answer(["android_2"])
    table.turn("white")
    table.put("ork_1", "study")
    table.turn("white")
    assert [table.post(f"android_{number}") for number in (1, 2, 3)] == ["hall", "kitchen", "hall"]


def test_x7_x15_the_dreadnought_is_not_posted_in_a_doorway(battle):
    table = battle(sixes=1).invade()
    table.put("white", "hall")
    for answer in ("custom:hall", ["missile_launcher", "plasma_gun"], ["dreadnought"]):
        table.answer(answer)
    table.answer(HALL_SOUTH)
    table.turn("white")
    assert table.post("dreadnought") == "hall"


def test_x8_attacking_gives_up_the_suggestion(stage):
    table = stage(scarlet=(8, 4), rope="scarlet", ork_1="hall")
    table.roll(1)
    table.act("walk", "hall")
    assert "suggest" in table.options()
    table.dice(0, 0, 0)
    table.act("attack", "hand", "ork_1")
    assert "suggest" not in table.options()


def test_x8_a_detective_who_has_only_attacked_cannot_move_after_a_figure_acts(stage):
    table = stage(scarlet="study", ork_1="study", red_marine_4=(7, 7))
    table.dice(0, 0, 0)
    table.act("attack", "hand", "ork_1")
    assert {"roll", "passage"} <= set(table.options())
    table.order(BOLTER, "move", "7,6")
    assert not {"roll", "passage", "change_place"} & set(table.options())


def test_x11_x18_a_snatch_in_passing_is_no_way_back_into_the_room(stage):
    table = stage(scarlet="hall", mustard=(8, 5), rope="mustard")
    table.roll(3)
    table.act("weapons", "snatch:rope", "8,4")
    assert "7,4" in table.options("walk")
    assert "hall" not in table.options("walk")


def test_x13_no_change_of_place_after_rolling(stage):
    table = stage(scarlet="hall")
    assert "change_place" in table.options()
    table.roll(3)
    assert "change_place" not in table.options()


def test_x19_the_rope_is_one_white_die_against_anyone_else(stage):
    table = stage(scarlet="hall", rope="scarlet", ork_1="hall")
    table.act("attack", "hand", "ork_1")
    assert len(table.events("dice")[0]["dice"]) == 1


def test_x28_what_is_held_back_is_lost_if_nobody_falls(stage):
    table = stage(red_marine_1=(9, 7), ork_1=(10, 7))
    table.answer({"ork_1": 1, "hold_back": 5})
    table.order(CANNON, "assault_cannon", "ork_1", dice=(3, 3))
    assert (table.questions, table.dead) == ([("scarlet", "burst")], set())


def test_x29_a_blast_beside_a_rubble_room_does_minor_damage_in_it(stage):
    table = stage(red_marine_2=(16, 7), gretchin_1="hall", android_1="hall")
    table.ruin("hall")
    table.order(LAUNCHER, "missile_launcher:elsewhere", "13,7", dice=(2, 2))
    assert table.dead == {"gretchin_1"}


def test_x30_a_beam_into_a_middle_without_foes_hits_the_firers_own(stage):
    table = stage(red_marine_3=(7, 4), red_marine_4="hall")
    table.order(PLASMA, "plasma_gun:elsewhere", "east", dice=(3, 3))
    assert table.dead == {BOLTER}


def test_x30_a_beam_grazes_the_corner_of_a_room(stage):
    table = stage(red_marine_3=(6, 4), ork_1=(7, 3))
    table.order(PLASMA, "plasma_gun:elsewhere", "north-east", dice=(1, 1))
    assert table.dead == {"ork_1"}


def test_x31_two_lives_at_once_cost_both_heavy_weapons(stage):
    table = stage(red_commander=(9, 7), dreadnought=(12, 7))
    table.order("red_commander", "heavy_bolter", "dreadnought", dice=(3, 3))
    assert (table.attrs("dreadnought")["life"], table.attrs("dreadnought")["guns"]) == (1, ["bolter"])


def test_x36_masonry_leaves_no_heir(stage):
    table = stage(red_marine_1=(7, 5), mustard="hall", white="hall")
    table.markers(0)
    shot, scarlet, mustard = (1, 0), (0, 0), (1, 0)
    table.order(CANNON, "assault_cannon:elsewhere", "wall:9,5>8,5", dice=shot + scarlet + mustard + (0,) * 10)
    assert [(event["seat"], event["to"]) for event in table.events("bequeath")] == [("mustard", None)]


def test_x6_x37_a_force_still_lands_for_a_detective_killed_before_it_came(battle):
    table = battle(sixes=1).invade()
    table.put("white", "study")
    table.lua(KILL, "white")
    assert table.state.seats["white"].plays
    table.turn("white")
    assert {figure.place for figure in table.force("white")} == {"study"}
