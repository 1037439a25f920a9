from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from cluedesk.model.layout import Layout
from cluedesk.model.sight import in_sight
from cluedesk.scripting.library import load_scenario


@pytest.fixture
def layout():
    return Layout.of(load_scenario("classic").setting.board)


def by_clipping(clear, one, other):
    """Another method: clip the line to every cell near it, and try every grid corner."""
    (x, y), (width, height) = one, (other[0] - one[0], other[1] - one[1])
    columns, rows = (range(min(a, b), max(a, b) + 1) for a, b in zip(one, other, strict=True))
    for column in columns:
        for row in rows:
            # Twice the cross product at each corner of the cell, measured from the centre of `one`.
            sides = [
                (2 * (column - x) + across) * height - (2 * (row - y) + down) * width
                for across in (-1, 1)
                for down in (-1, 1)
            ]
            if min(sides) < 0 < max(sides) and (column, row) not in {*clear, one, other}:
                return False
            if sides[3] == 0 and column < columns[-1] and row < rows[-1]:
                falling = Fraction(height, width) > 0
                beside = (
                    [(column + 1, row), (column, row + 1)]
                    if falling
                    else [(column, row), (column + 1, row + 1)]
                )
                if not any(cell in clear for cell in beside):
                    return False
    return True


def test_sight_between_squares_agrees_with_another_method(layout):
    rng, squares = Random(1), sorted(layout.board.corridor)
    verdicts = []
    for _ in range(1500):
        one = rng.choice(squares)
        other = rng.choice([each for each in squares if abs(each[0] - one[0]) + abs(each[1] - one[1]) < 12])
        blocked = set(rng.sample(squares, 30))
        verdicts.append(in_sight(layout, blocked, one, other))
        assert verdicts[-1] == by_clipping(layout.clear - blocked, one, other), (one, other)
    assert 300 < sum(verdicts) < 1200


def test_sight_is_the_same_both_ways(layout):
    layout = replace(layout, open_rooms=frozenset({"hall", "library"}))
    rng, squares = Random(2), sorted(layout.board.corridor)
    for special in (*layout.board.doors, "hall", "library"):
        for other in (*rng.sample(squares, 40), *layout.board.doors):
            blocked = set(rng.sample(squares, 20))
            assert in_sight(layout, blocked, special, other) == in_sight(layout, blocked, other, special)


def test_a_corner_blocks_only_with_both_squares_beside_it(layout):
    assert in_sight(layout, {(8, 4)}, (7, 4), (8, 5))
    assert not in_sight(layout, {(8, 4), (7, 5)}, (7, 4), (8, 5))


def test_a_doorway_sees_outward_past_no_piece(layout):
    assert in_sight(layout, set(), "6,3>6,4", (6, 5))
    assert not in_sight(layout, {(6, 4)}, "6,3>6,4", (6, 5))
    assert in_sight(layout, {(6, 4)}, "6,3>6,4", (6, 4))
    assert not in_sight(layout, set(), "6,3>6,4", (7, 2))


def test_a_middle_is_seen_only_once_the_walls_are_gone(layout):
    assert not in_sight(layout, set(), "hall", (8, 4))
    assert not in_sight(layout, set(), (8, 3), (15, 3))
    fallen = replace(layout, open_rooms=frozenset({"hall"}))
    assert in_sight(fallen, set(), "hall", (8, 4))
    assert in_sight(fallen, set(), (8, 3), (15, 3))
    assert not in_sight(fallen, set(), (8, 10), (14, 10))
