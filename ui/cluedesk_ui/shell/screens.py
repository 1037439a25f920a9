"""What the main window shows, one at a time. A screen's code is imported when it is first opened."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from cluedesk.scripting.scenario import Scenario
    from cluedesk_ui.shell.window import MainWindow


class Screen(QWidget):
    """Built once, as `Class(shell)`, and kept."""

    title = ""
    headed = True
    """Whether the window draws a Back button and the title above it."""

    def __init__(self, shell: MainWindow) -> None:
        super().__init__(shell)
        self.shell = shell

    def enter(self, **arguments: Any) -> None:
        """It comes into view, with the arguments of `show_screen`; with none on the way back."""

    def leave(self) -> None:
        """It goes out of view."""

    def may_close(self) -> bool:
        """Asked before the window closes: the moment to ask about unsaved work."""
        return True

    def shut_down(self) -> None:
        """The window closes: stop threads and processes."""

    def scenario(self) -> Scenario | None:
        """The scenario whose rules F1 shows."""
        return None

    def view_actions(self) -> list[QAction]:
        """Its entries in the View menu."""
        return []


SCREENS = {
    "home": "cluedesk_ui.shell.home.HomeScreen",
    "new_game": "cluedesk_ui.shell.new_game.NewGameScreen",
    "history": "cluedesk_ui.history.screen.HistoryScreen",
    "campaigns": "cluedesk_ui.campaigns.screen.CampaignsScreen",
    "workshop": "cluedesk_ui.workshop.screen.WorkshopScreen",
    "replay": "cluedesk_ui.replay.screen.ReplayScreen",
}


def build_screen(name: str, shell: MainWindow) -> Screen:
    module, _, kind = SCREENS[name].rpartition(".")
    screen: Screen = getattr(import_module(module), kind)(shell)
    return screen
