import pytest

from cluedesk.model.layout import Layout
from cluedesk.scripting.library import load_scenario

ROOMS = "study hall lounge dining_room kitchen ballroom conservatory billiard_room library".split()  # noqa: SIM905
FROM_STARTS = {
    "scarlet": [21, 12, 8, 10, 23, 19, 31, 26, 18],
    "mustard": [21, 12, 8, 8, 23, 19, 31, 26, 18],
    "white": [33, 24, 24, 16, 13, 8, 25, 22, 28],
    "green": [24, 24, 31, 23, 24, 8, 10, 13, 19],
    "peacock": [23, 23, 30, 22, 23, 9, 7, 10, 17],
    "plum": [8, 10, 21, 21, 32, 21, 24, 19, 11],
}
TO_LATER_ROOMS = [
    [4, 17, 17, 28, 17, 20, 15, 7],
    [8, 8, 19, 13, 20, 15, 7],
    [4, 19, 15, 27, 22, 14],
    [11, 7, 19, 14, 14],
    [7, 20, 17, 23],
    [4, 6, 12],
    [7, 14],
    [4],
    [],
]


@pytest.fixture
def layout():
    return Layout.of(load_scenario("classic").setting.board)


def test_the_classic_board_has_its_squares_doors_and_walls(layout):
    board = layout.board
    assert (board.width, board.height, len(board.corridor), len(board.doors)) == (24, 25, 188, 17)
    assert [len(layout.walls(room)) for room in ROOMS] == [8, 15, 10, 19, 9, 22, 8, 13, 15]


def test_distances_from_the_starts(layout):
    starts = layout.board.starts
    assert {who: [layout.distances(room)[starts[who]] for room in ROOMS] for who in starts} == FROM_STARTS


def test_distances_between_rooms(layout):
    found = [[layout.distances(room)[other] for other in ROOMS[i + 1 :]] for i, room in enumerate(ROOMS)]
    assert found == TO_LATER_ROOMS
