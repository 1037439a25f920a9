"""X22-X27: sight, shots and hand-to-hand."""

import pytest

from tests.scenarios.crusade.support import BOLTER, HALL_SOUTH, HALL_SOUTH_2, HALL_WEST


@pytest.mark.parametrize(
    ("one", "other", "between", "seen"),
    [
        ((7, 7), (22, 7), [], True),
        ((7, 7), (22, 7), [(15, 7)], False),
        ((8, 10), (14, 10), [], False),
        ((8, 2), (15, 2), [], False),
        ((15, 6), (17, 8), [(16, 6)], True),
        ((15, 6), (17, 8), [(16, 6), (15, 7)], False),
        ((8, 6), (9, 7), [], True),
        (HALL_WEST, (3, 4), [], True),
        (HALL_WEST, (11, 7), [], False),
    ],
)
def test_x22_sight_is_a_straight_line_and_the_same_both_ways(stage, one, other, between, seen):
    blockers = {f"android_{number}": square for number, square in enumerate(between, 1)}
    table = stage(red_marine_4=one, ork_1=other, **blockers)
    assert ("ork_1" in table.targets(BOLTER, "bolter")) == seen
    table.turn("green")
    assert (BOLTER in table.targets("ork_1", "bolter")) == seen


@pytest.mark.parametrize(("dice", "life"), [((1, 1), 6), ((2, 1), 5), ((2, 2), 4)])
def test_x23_a_shot_takes_its_total_less_armour(stage, dice, life):
    table = stage(red_marine_4=(10, 7), blue_commander=(14, 7))
    table.order(BOLTER, "bolter", "blue_commander", dice=dice)
    assert table.attrs("blue_commander")["life"] == life
    assert table.state.pieces["blue_commander"].pips == [life, 6]


def test_a_preview_has_the_line_and_the_true_odds(stage):
    table = stage(red_marine_4=(10, 7), ork_1=(14, 7))
    preview = table.step("command", BOLTER, "bolter").by_id["ork_1"].preview
    # Of 36 throws of two white dice, 16 make 0 and 8 make 1.
    assert (preview.line, preview.text) == (((10, 7), (14, 7)), "33% to kill")


@pytest.mark.parametrize(
    ("dice", "dead"), [((1, 0, 0, 0), {"genestealer_1"}), ((1, 0, 2, 0), {BOLTER}), ((1, 1, 2, 0), set())]
)
def test_x24_the_lower_total_loses_whoever_attacked_and_armour_does_not_count(stage, dice, dead):
    table = stage(red_marine_4=(10, 7), genestealer_1=(11, 7))
    table.order(BOLTER, "hand", "genestealer_1", dice=dice)
    assert table.dead == dead
    assert table.events("attack")[0]["weapon"] == "hand"


def test_x24_the_loser_loses_the_difference(stage):
    table = stage(turn="plum", genestealer_1=(10, 7), red_commander=(11, 7))
    table.order("genestealer_1", "hand", "red_commander", dice=(3, 2, 1, 0))
    assert table.attrs("red_commander")["life"] == 2


def test_x24_only_adjacent_pieces_of_other_sides_are_fought(stage):
    table = stage(red_marine_4=(15, 6), ork_1=(16, 6), ork_2=(16, 7), ork_3="hall", red_commander=(15, 7))
    assert table.targets(BOLTER, "hand") == {"ork_1"}
    assert "red_commander" not in table.targets(BOLTER, "bolter")


@pytest.mark.parametrize(
    ("attacker", "target", "fires", "fights"),
    [
        ((11, 7), HALL_SOUTH, True, True),
        (HALL_SOUTH, (11, 7), True, True),
        ("hall", HALL_SOUTH, True, True),
        (HALL_WEST, HALL_SOUTH, True, False),
        (HALL_SOUTH_2, HALL_SOUTH, True, False),
        ("hall", "hall", True, True),
        (HALL_SOUTH, "hall", True, False),
        ((11, 7), "hall", True, False),
        ((10, 7), "hall", False, False),
        ((7, 4), "hall", False, False),
        ("hall", (11, 7), False, False),
    ],
)
def test_x25_x26_doorways_and_middles(stage, attacker, target, fires, fights):
    table = stage(red_marine_4=attacker, ork_1=target)
    assert ("ork_1" in table.targets(BOLTER, "bolter"), "ork_1" in table.targets(BOLTER, "hand")) == (
        fires,
        fights,
    )


def test_x14_x26_a_guard_blocks_fire_into_the_middle(stage):
    table = stage(red_marine_4=(11, 7), ork_1=HALL_SOUTH, ork_2="hall", mustard="kitchen")
    assert table.targets(BOLTER, "bolter") == {"ork_1"}


@pytest.mark.parametrize(("weapon", "dice"), [("bolter", (2, 2)), ("hand", (2, 2, 0, 0))])
def test_x27_the_attacker_names_a_side_and_the_defender_a_piece(stage, weapon, dice):
    table = stage(red_marine_4="hall", green="hall", ork_1="hall", ork_2="hall", android_1="hall")
    assert table.targets(BOLTER, weapon) == {"hall:green", "android_1"}
    table.answer("ork_2")
    table.order(BOLTER, weapon, "hall:green", dice=dice)
    ((seat, step),) = table.asked
    assert (seat, step.duty, list(step.by_id)) == ("green", "defence", ["ork_1", "ork_2", "green"])
    assert table.dead == {"ork_2"}


def test_x26_two_holes_on_one_square_show_the_middle_once(stage):
    table = stage(red_marine_4=(6, 10), ork_1="library")
    table.hole("5,10>6,10", "6,9>6,10")
    assert table.targets(BOLTER, "bolter") == {"ork_1"}
