"""A few tips for the first game, each at the moment it is of use."""

from PySide6.QtCore import QObject

from cluedesk_ui.play.notices import NoticeBar
from cluedesk_ui.shell.preferences import Preferences

TIPS = {
    "turn": "Find the suspect, weapon and room in the envelope. Space presses the gold button; F1 has the rules.",
    "walk": "Click a lit square or room. Click a far room to walk as far toward it as the roll allows.",
    "suggest": "The first player who holds one of your three cards shows you one, and your notes cross it off.",
    "show": "Showing a card that this player has already seen tells them nothing new.",
    "accuse": "You get one accusation. Cards that your notes have proven are already picked.",
    "pieces": "Click one of your pieces, or press Tab, to see where it can go and what it can hit.",
}


class Tips(QObject):
    def __init__(self, bar: NoticeBar, preferences: Preferences) -> None:
        super().__init__(bar)
        self._bar = bar
        self._preferences = preferences
        self._given = preferences.recall("tips_given")
        self._showing = ""
        bar.add_button("Got it", self._dismiss)
        bar.add_button("No more tips", self._stop)

    def consider(self, *occasions: str) -> None:
        """Shows the first of these tips that is new."""
        new = next((each for each in occasions if each in TIPS and each not in self._given), None)
        if new and self._preferences.tips:
            self._showing, self._given[new] = new, True
            self._preferences.remember("tips_given", self._given)
            self._bar.say(TIPS[new])
        elif self._showing not in occasions:
            self._dismiss()

    def _dismiss(self) -> None:
        self._showing = ""
        self._bar.say("")

    def _stop(self) -> None:
        self._preferences.tips = False
        self._dismiss()
