import json
import random
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from cluedesk.casebook.findings import findings
from cluedesk.model.decisions import Option, Step
from cluedesk_ui.notes import notebook
from tests.casebook.parlour import CLASSIC, Parlour, four_at_table, large_deck
from tests.ui.notes.links import click_link

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def game():
    """Scarlet can work out that Plum holds Mrs. White."""
    game = four_at_table()
    game.suggest("green", "white", "knife", "lounge")
    game.suggest("green", "peacock", "wrench", "lounge")
    game.suggest("scarlet", "scarlet", "lead_pipe", "hall")
    return game


def test_each_level_of_help_shows_what_it_promises(desk, game):
    game.suggest("mustard", "green", "revolver", "hall")
    desk.open(game, "pad")
    assert desk.said("knife", "scarlet") == "You hold the Knife."
    assert desk.said("white", "plum") == "Not settled whether Plum holds Mrs. White."
    assert desk.notebook.card_note("lead_pipe").status == "open"
    assert not desk.notes.why_button.isEnabled()
    desk.notes.help_box.setFocus()
    desk.type(Key.Key_Down)
    assert desk.said("white", "plum") == "Plum holds Mrs. White."
    assert desk.said("revolver", "green") == (
        "Not settled whether Green holds the Revolver.\n"
        "1: Green showed Mustard one of Mr. Green, the Revolver and the Hall (round 4)."
    )
    desk.type(Key.Key_Down)
    chance = game.book("scarlet").knowledge.odds().chance("rope", "envelope")
    assert desk.said("rope", "envelope") == f"Chance that the Rope is in the envelope: {chance:.0%}."
    desk.press(desk.notes.summary_button)
    assert desk.slip.startswith("The likeliest solutions")
    assert "Counted exactly" in desk.slip
    desk.notes.help_box.setFocus()
    desk.type(Key.Key_Home)
    assert desk.said("white", "plum").startswith("Not settled")
    assert not desk.slip


def test_marks_by_click_and_key_can_be_undone(desk, game):
    desk.open(game, "pad")
    marks = []
    for _ in range(4):
        desk.click("rope", "green")
        marks.append(desk.sheet.entry("rope", "green").mark)
    assert marks == ["lacks", "has", "maybe", None]
    desk.type("v", Key.Key_Right, "3", Key.Key_Down, "x")
    cells = {("rope", "green"): "has", ("rope", "plum"): "3", ("wrench", "plum"): "lacks"}
    assert desk.sheet.marks.cells == cells
    assert desk.notebook.card_note("rope").status == "cleared"
    desk.type((Key.Key_Z, CTRL))
    desk.press(desk.notes.undo_button)
    assert desk.sheet.marks.cells == {("rope", "green"): "has"}
    desk.press(desk.notes.redo_button)
    assert desk.sheet.entry("rope", "plum").mark == "3"


def test_a_mark_that_the_facts_refute_is_flagged_and_kept(desk, game):
    desk.open(game)
    desk.click("revolver", "green")
    assert not desk.sheet.entry("revolver", "green").flagged
    game.suggest("scarlet", "scarlet", "revolver", "hall")
    desk.catch_up(game)
    assert desk.said("revolver", "green") == (
        "Green holds the Revolver.\nYour mark is a cross, which contradicts the facts."
    )


def test_jottings_marks_and_level_come_back_from_a_save(desk, game, qtbot):
    desk.open(game, "analyst")
    desk.click("rope", "green")
    desk.press(desk.notes.jot_button)
    with qtbot.waitSignal(desk.notebook.edited):
        qtbot.keyClicks(desk.focusWidget(), "<b>Plum</b> bluffs")
    saved = json.loads(json.dumps(desk.notebook.save()))
    desk.type((Key.Key_Z, CTRL))
    assert desk.notes.jottings.toPlainText() == ""
    assert desk.sheet.marks.cells
    desk.open(game, "pad")
    desk.notebook.restore(saved)
    assert desk.notebook.save() == {
        "help": "analyst",
        "marks": [["rope", "green", "lacks"]],
        "text": "<b>Plum</b> bluffs",
    }


@pytest.mark.parametrize("damage", [None, [], {"help": [], "marks": [["rope"], 3, [1, 2, 3]], "text": 4}])
def test_damaged_notes_leave_a_blank_pad(desk, game, damage):
    desk.open(game)
    desk.notebook.restore(damage)
    assert desk.notebook.save() == {"help": "assistant", "marks": [], "text": ""}


def test_why_gives_a_proof_whose_links_find_their_lines_through_a_filter(desk, game, qtbot):
    desk.open(game)
    desk.log.show_only("card", "lead_pipe")
    desk.click("white", "plum")
    desk.type("w")
    assert desk.slip.startswith("Why Plum holds Mrs. White\nPlum showed Green one of")
    click_link(qtbot, desk.notes.slip.text, "could not show")
    (chosen,) = desk.log.view.selectedIndexes()
    assert chosen.data() == "Plum had no card to show."
    assert desk.log.log.rows[chosen.row()].line.round == 2
    assert desk.log.view.viewport().rect().contains(desk.log.view.visualRect(chosen).center())
    desk.type(Key.Key_Escape)
    assert not desk.slip
    assert desk.grid.hasFocus()


def test_an_explanation_on_show_keeps_up_with_the_facts(desk, game):
    desk.open(game)
    desk.click("revolver", "green")
    desk.press(desk.notes.why_button)
    assert desk.slip.startswith("Why the Revolver is still open")
    game.suggest("scarlet", "scarlet", "revolver", "hall")
    desk.catch_up(game)
    assert desk.slip.startswith("Why Green holds the Revolver")


def test_the_log_is_filtered_by_card_and_by_player(desk, game, qtbot):
    desk.open(game)
    qtbot.keyClicks(desk.log.card_box, "Lead")
    assert desk.lines == [
        "You suggested Miss Scarlet with the Lead Pipe in the Hall.",
        "Mustard had no card to show.",
        "Green had no card to show.",
        "Plum showed you the Lead Pipe.",
    ]
    qtbot.keyClicks(desk.log.seat_box, "Green")
    assert desk.lines == ["Green had no card to show."]


def test_the_log_can_keep_to_the_case(desk, game, qtbot):
    game.log("announce", text="Thunder.")
    game.pass_hand("plum", None)
    desk.open(game)
    everything = desk.lines
    qtbot.keyClicks(desk.log.card_box, "Only")
    assert desk.lines == [line for line in everything if line != "Thunder."] != everything


def test_the_hint_answers_the_step_on_offer_and_goes_with_the_turn(desk, game, qtbot):
    desk.open(game)
    assert not desk.notes.hint_button.isEnabled()
    desk.notebook.offer_hint(Step("show", "", (Option("knife", "Knife", seat="plum"),)))
    with qtbot.waitSignal(desk.notebook.hinted) as hinted:
        desk.press(desk.notes.hint_button)
    assert hinted.args[0].cards == ("knife",)
    assert desk.slip.startswith("Hint\nShow the Knife.")
    game.turn("mustard")
    desk.catch_up(game)
    assert not desk.slip


def test_discards_get_a_column_and_the_notes_say_why_the_case_is_stuck(desk, game):
    desk.open(game)
    for seat in ("mustard", "green", "plum"):
        game.pass_hand(seat, None)
    desk.catch_up(game)
    assert desk.said("white", "discard") == "Mrs. White is among the discards."
    assert "Nobody can show this card any more." in desk.said("rope", "envelope")
    desk.press(desk.notes.summary_button)
    assert desk.slip.startswith("Why no answer can settle")
    assert "No suggestion can tell you more" in desk.slip


def test_a_solved_case_offers_its_proof(desk, game):
    game.suggest("scarlet", "peacock", "rope", "kitchen")
    desk.open(game)
    assert desk.notebook.proven() == ("peacock", "rope", "kitchen")
    desk.press(desk.notes.summary_button)
    assert desk.slip.startswith("Why it was Mrs. Peacock with the Rope in the Kitchen")


def test_estimates_are_marked_wherever_they_are_shown(desk, game):
    desk.open(game, "analyst")
    desk.sheet.show(desk.sheet.findings, replace(desk.sheet.chances, deals=None))
    desk.notes.summarise(True)
    assert "(estimate)" in desk.said("rope", "envelope")
    assert "(estimate)" in desk.notebook.card_note("rope").text
    assert "(estimate)" in desk.notes.summary_button.accessibleName()
    desk.press(desk.notes.summary_button)
    assert desk.slip.count("(estimate)") == len(desk.sheet.chances.solutions)


@pytest.mark.parametrize(("deck", "seats"), [(CLASSIC, 6), (large_deck(9, 9, 12), 8)])
def test_every_row_and_column_is_in_view(desk, deck, seats):
    desk.open(Parlour.shuffled(random.Random(1), deck, seats))
    if deck is not CLASSIC:
        desk.notes.resize(desk.notes.sizeHint())
    assert desk.notes.height() < 540
    last = desk.sheet.index(len(deck.cards) - 1, seats + 1)
    assert desk.grid.viewport().rect().contains(desk.grid.visualRect(last))
    assert not desk.grid.verticalScrollBar().isVisible()
    assert not desk.grid.horizontalScrollBar().isVisible()


def test_facts_that_no_deal_fits_are_reported(desk, game):
    game.log("clue", holder="plum", cards=["knife"], has=True)
    desk.open(game)
    assert desk.slip.startswith("The facts contradict one another")
    assert desk.said("knife", "scarlet") == "You hold the Knife."


def test_deduction_stays_off_the_windows_thread(desk, game, monkeypatch):
    threads = []

    def watched(book, you):
        threads.append(threading.current_thread())
        return findings(book, you)

    monkeypatch.setattr(notebook, "findings", watched)
    desk.open(game)
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
