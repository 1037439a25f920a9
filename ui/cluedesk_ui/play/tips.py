"""A few tips for the first game, each at the moment it is of use."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from cluedesk_ui import theme
from cluedesk_ui.play.side_panel import SidePanel
from cluedesk_ui.shell.flow import FlowLayout
from cluedesk_ui.shell.preferences import Preferences

TIPS = {
    "turn": "Find the three cards in the envelope. Space presses the gold button; F1 has the rules.",
    "walk": "Click a lit square or room. Click a far room to walk as far toward it as the roll allows.",
    "suggest": "The first player who holds one of your three cards must show you one. That card is innocent.",
    "show": "Showing a card that this player has already seen tells them nothing new.",
    "accuse": "You get one accusation. Cards that your notes have proven are already picked.",
    "pieces": "Click one of your pieces, or press Tab, to see where it can go and what it can hit.",
}
_WIDTH = 176


class TipNote(QFrame):
    """Pinned to the desk, so that the board does not move to make room for it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        theme.styled(self, "panel")
        self.label = theme.label(wrap=True)
        self.got_it, self.no_more = QPushButton("Got it"), QPushButton("No more")
        self.no_more.setAccessibleName("No more tips")
        self._area = QRect()
        self._floats = True
        row = FlowLayout(spacing=3)
        for button in (self.got_it, self.no_more):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(*[theme.GAP] * 4)
        column.addWidget(self.label)
        column.addLayout(row)

    def say(self, text: str) -> None:
        self.label.setText(text)
        self.setVisible(bool(text))
        self.place(self._area)
        self.raise_()

    def move_into(self, side: SidePanel) -> None:
        """Beside that panel the desk has no room to spare."""
        if self._floats:
            self._floats = False
            side.hold(self)
            self.setVisible(bool(self.label.text()))

    def place(self, area: QRect) -> None:
        self._area, width = area, theme.px(_WIDTH)
        if self._floats:
            self.setGeometry(area.left() + 6, area.top() + theme.px(100), width, self.heightForWidth(width))


class Tips(QObject):
    def __init__(self, note: TipNote, preferences: Preferences) -> None:
        super().__init__(note)
        self._note = note
        self._preferences = preferences
        self._showing = ""
        note.got_it.clicked.connect(self.dismiss)
        note.no_more.clicked.connect(self._stop)

    def consider(self, *occasions: str) -> None:
        """Shows the first of these tips that is new."""
        given = self._preferences.recall("tips_given")
        new = next((each for each in occasions if each in TIPS and each not in given), None)
        if new and self._preferences.tips:
            self._showing = new
            self._preferences.remember("tips_given", given | {new: True})
            self._note.say(TIPS[new])
        elif self._showing not in occasions:
            self.dismiss()

    def dismiss(self) -> None:
        self._showing = ""
        self._note.say("")

    def _stop(self) -> None:
        self._preferences.tips = False
        self.dismiss()
