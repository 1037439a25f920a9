"""Choosing on the board, and looking round it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from cluedesk.model.decisions import Option, Preview
from tests.ui.board.bench import LEFT, go, move

Key = Qt.Key
with_a_menu = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
DOOR, WALL = "17,5>17,6", "17,3>16,3"


def test_every_square_room_and_edge_can_be_clicked_with_all_of_them_offered(bench):
    board = bench.state.setting.board
    options = [go(place) for place in (*board.corridor, *board.rooms)]
    options += [Option(edge, "Wall", wall=edge) for edge in board.edges]
    bench.board.offer(options)
    for option in options:
        bench.click(option.wall or option.place)
    assert all(got is wanted for got, wanted in zip(bench.picked, options, strict=True))


def test_what_is_offered_is_lit_until_the_offer_is_withdrawn(bench):
    bench.figure("guard", (8, 8))
    spots = [{"spot": (16, 2)}, {"spot": WALL}, {"piece": "guard"}]
    plain = bench.picture(), [bench.patch(**spot) for spot in spots], bench.patch((16, 4))
    bench.board.offer([go((16, 2)), Option("w", "Wall", wall=WALL), Option("g", "Guard", piece="guard")])
    assert all(bench.patch(**spot) != before for spot, before in zip(spots, plain[1], strict=True))
    assert bench.patch((16, 4)) == plain[2]
    bench.board.offer([go("hall")])
    assert bench.picture() != plain[0]
    bench.board.offer(())
    assert bench.picture() == plain[0]


def test_a_click_on_nothing_offered_says_where_it_fell(bench):
    bench.board.offer([go((16, 1))])
    bench.click("study")
    bench.click(piece="plum")
    assert bench.elsewhere == [("study", None), ((0, 5), "plum")]
    assert not bench.picked


def test_a_click_on_a_far_room_picks_the_walk_toward_it(bench):
    near, far = go((16, 1)), go((16, 4), preview=Preview(((16, 1), (16, 2), (16, 3), (16, 4))))
    bench.board.offer([near, far], toward={"kitchen": far})
    bench.hover("kitchen")
    assert bench.board.attention.note == "Head for the Kitchen"
    bench.click("kitchen")
    assert bench.picked == [far]


def test_a_piece_in_a_lit_room_is_part_of_it_unless_it_is_a_comrade(bench):
    bench.jump(move("rope", "hall"))
    bench.figure("one", (8, 4))
    bench.figure("two", "hall")
    bench.board.select_piece("one")
    bench.board.offer([hall := go("hall")])
    bench.click(piece="rope")
    bench.click(piece="two")
    assert (bench.picked, bench.elsewhere) == ([hall], [("hall", "two")])


@with_a_menu
def test_several_options_on_one_target_are_put_in_a_menu(bench, qtbot):
    options = [Option(id, f"{id} & run", piece="plum", hostile=True) for id in ("Shoot", "Stab")]
    bench.board.offer(options)
    bench.click(piece="plum")
    menu = bench.board.findChild(QMenu)
    assert [action.text() for action in menu.actions()] == ["Shoot && run", "Stab && run"]
    qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[1]).center())
    assert bench.picked == [options[1]]


@with_a_menu
def test_a_menu_that_outlives_its_offer_picks_nothing(bench, qtbot):
    bench.board.offer([Option(id, id, piece="plum") for id in "ab"])
    bench.click(piece="plum")
    bench.board.offer(())
    qtbot.keyClick(bench.board.findChild(QMenu), Key.Key_Return)
    assert not bench.picked


def test_hovering_draws_the_path(bench):
    walk = go((16, 4), preview=Preview(((16, 1), (16, 2), (16, 3), (16, 4))))
    bench.board.offer([walk])
    bench.hover((8, 8))
    plain = bench.patch((16, 2))
    bench.hover((16, 4))
    assert bench.patch((16, 2)) != plain
    bench.hover((8, 8))
    assert bench.patch((16, 2)) == plain
    assert bench.hovered == [walk, None]


def test_an_attack_shows_its_line_its_area_who_is_caught_and_its_odds(bench):
    bench.figure("gunner", (8, 5))
    bench.figure("foe", (8, 14), "plum")
    bench.figure("friend", (7, 15))
    preview = Preview(line=((8, 5), (8, 14)), squares=((8, 15),), pieces=("friend",), text="40% to kill")
    parts = [{"spot": (8, 9)}, {"spot": (8, 15)}, {"piece": "friend"}, {"piece": "foe"}]
    bench.board.select_piece("gunner")
    plain = [bench.patch(**part) for part in parts]
    bench.board.point_at(Option("fire", "Fire", piece="foe", hostile=True, preview=preview))
    assert all(bench.patch(**part) != before for part, before in zip(parts, plain, strict=True))
    assert bench.board.attention.note == "Fire\n40% to kill"
    bench.board.point_at(None)
    assert [bench.patch(**part) for part in parts] == plain


@pytest.mark.parametrize("gunner", [(6, 11), (15, 16), (7, 4)])
def test_a_stat_card_hides_neither_the_firer_nor_the_line(bench, gunner):
    bench.figure("gunner", gunner)
    bench.figure("foe", (1, 11), "plum", stats=[["Armour", "2"]] * 5)
    shot = Option("fire", "Fire " * 12, piece="foe", hostile=True, preview=Preview(line=(gunner, (1, 11))))
    bench.board.select_piece("gunner")
    bench.board.offer([shot])
    bench.board.point_at(shot._replace(label=""))
    halfway = ((gunner[0] + 1) // 2, (gunner[1] + 11) // 2)
    uncovered = bench.patch(piece="gunner"), bench.patch(halfway, radius=3)
    bench.hover(piece="foe")
    assert (bench.patch(piece="gunner"), bench.patch(halfway, radius=3)) == uncovered


def test_an_attack_on_a_group_is_picked_by_a_click_on_any_of_it(bench):
    for id, owner in (("one", "plum"), ("two", "plum"), ("other", "white")):
        bench.figure(id, "hall", owner)
    shot = Option("fire", "Fire", piece="one", hostile=True, preview=Preview(pieces=("one", "two", "other")))
    bench.board.offer([shot])
    bench.click(piece="two")
    bench.click(piece="other")
    assert (bench.picked, bench.elsewhere) == ([shot], [("hall", "other")])


def test_a_stat_card_shows_on_hover_and_follows_its_piece(bench):
    bench.figure("ogre", (8, 8), stats=[["Armour", "2"]])
    bench.hover((16, 20))
    plain = bench.picture()
    bench.hover(piece="ogre")
    card = bench.picture()
    bench.jump({"type": "update", "piece": "ogre", "fields": {"stats": [["Armour", "7"]]}, "attrs": {}})
    assert plain != card != bench.picture()
    bench.hover((16, 20))
    assert bench.picture() == plain


def test_arrows_move_the_cursor_and_enter_picks(bench):
    options = {place: go(place) for place in [(15, 7), (16, 7), (17, 7), (16, 6), (16, 8)]}
    bench.board.offer(options.values(), cursor=options[16, 7])
    bench.key(Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_Left, Key.Key_Up, Key.Key_Return)
    assert bench.picked == [options[17, 7], options[16, 6]]
    assert bench.board.accessibleDescription() == "To (16, 6)"


def test_page_down_visits_every_target(bench):
    options = [go("hall"), go((16, 1)), Option("d", "Door", wall=DOOR), Option("p", "Plum", piece="plum")]
    bench.board.offer(options, toward={"study": options[1]}, cursor=options[0])
    for _ in range(5):
        bench.key(Key.Key_PageDown, Key.Key_Return)
    assert bench.picked == [*options[1:], options[1], options[0]]


def test_the_focus_shows_when_it_comes_by_tab(bench):
    bench.board.clearFocus()
    plain = bench.picture()
    bench.board.setFocus(Qt.FocusReason.TabFocusReason)
    assert bench.picture() != plain
    bench.board.clearFocus()
    assert bench.picture() == plain


def test_enter_never_picks_a_cursor_that_is_hidden(bench):
    bench.board.offer([hall := go("hall")], cursor=hall)
    bench.hover((8, 8))
    bench.key(Key.Key_Return)
    assert not bench.picked
    bench.key(Key.Key_Return)
    assert bench.picked == [hall]


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Escape, Key.Key_A])
def test_other_keys_are_left_to_the_window(bench, key):
    bench.board.offer([hall := go("hall")], cursor=hall)
    event = QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(bench.board, event)
    assert not event.isAccepted()


def test_the_wheel_zooms_about_the_pointer_a_drag_pans_and_0_fits(bench, qtbot):
    fitted, anchor = bench.picture(), bench.point((8, 12))
    bench.wheel(anchor, 5)
    assert (bench.point((8, 12)) - anchor).manhattanLength() <= 4
    assert bench.point((9, 12)).x() - bench.point((8, 12)).x() > 70
    bench.board.offer([square := go((8, 12))])
    viewport, start, pull = bench.board.viewport(), bench.point((8, 12)), QPoint(-60, -45)
    qtbot.mousePress(viewport, LEFT, pos=start)
    qtbot.mouseMove(viewport, start + pull)
    qtbot.mouseRelease(viewport, LEFT, pos=start + pull)
    assert not bench.picked
    assert (bench.point((8, 12)) - start - pull).manhattanLength() <= 2
    bench.click((8, 12))
    assert bench.picked == [square]
    bench.board.offer(())
    bench.key(Key.Key_0)
    assert bench.picture() == fitted


def test_when_zoomed_the_cursor_and_a_moving_piece_are_kept_in_view(bench):
    window = bench.board.viewport().rect()
    bench.wheel(bench.point((16, 1)), 6)
    assert not window.contains(bench.point((7, 20)))
    bench.play(move("plum", (7, 20)), 0.02)
    assert window.contains(bench.point(piece="plum"))
    bench.board.offer([go("kitchen"), go("study")])
    bench.key(Key.Key_PageDown, Key.Key_PageDown)
    assert window.contains(bench.point("study"))


def test_a_point_tells_its_cell(bench):
    assert bench.board.square_at(bench.point((0, 24))) == (0, 24)
    assert bench.board.square_at(QPoint(2, 2)) is None
