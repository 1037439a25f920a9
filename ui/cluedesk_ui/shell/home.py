"""The first screen: go on with a game, begin one, or go elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cluedesk_ui.shell.screens import Screen

if TYPE_CHECKING:
    from cluedesk_ui.shell.window import MainWindow


class HomeScreen(Screen):
    headed = False

    def __init__(self, shell: MainWindow) -> None:
        super().__init__(shell)
