import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cluedesk_ui import theme
from cluedesk_ui.notes import Notebook
from tests.ui.conftest import PATIENCE


class Desk(QWidget):
    """A notebook with the room that it has in a 1280x720 window."""

    def __init__(self, qtbot):
        super().__init__()
        self.qtbot, self.notebook = qtbot, Notebook(self)
        self.notes, self.log = self.notebook.notes_panel, self.notebook.log_panel
        self.sheet, self.grid = self.notebook.sheet, self.notes.grid
        for panel, top, height in ((self.notes, 0, 430), (self.log, 430, 200)):
            panel.setParent(self)
            panel.setGeometry(0, top, 340, height)
        self.resize(340, 630)

    def open(self, game, level="assistant", seat="scarlet"):
        self.notebook.begin(seat, help=level)
        self._fed = 0
        self.catch_up(game)

    def catch_up(self, game):
        events = game.seen(self.notebook.seat)
        for event in events[self._fed :]:
            self.notebook.observe(event)
        self._fed = len(events)
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.notebook.busy, timeout=PATIENCE)

    def press(self, button):
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def click(self, card, holder):
        middle = self.grid.visualRect(self.sheet.index_of(card, holder)).center()
        self.qtbot.mouseClick(self.grid.viewport(), Qt.MouseButton.LeftButton, pos=middle)

    def type(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.focusWidget(), *(key if isinstance(key, tuple) else (key,)))
        self.wait()

    def said(self, card, holder):
        return self.sheet.index_of(card, holder).data(Qt.ItemDataRole.AccessibleTextRole)

    @property
    def slip(self):
        slip = self.notes.slip
        text = f"{slip.title.text()}\n{slip.text.toPlainText()}"
        return text if slip.isVisible() else ""

    @property
    def lines(self):
        return [row.text for row in self.log.log.rows if not row.heading]


@pytest.fixture
def desk(qtbot, qapp):
    theme.apply(qapp)
    desk = Desk(qtbot)
    qtbot.addWidget(desk)
    with qtbot.waitActive(desk, timeout=PATIENCE):
        desk.show()
        desk.activateWindow()
    yield desk
    desk.notebook.shutdown()
