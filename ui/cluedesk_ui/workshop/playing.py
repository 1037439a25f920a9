"""Starts a game from the Workshop, with the author's panel beside it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDockWidget

from cluedesk.model.errors import CluedeskError
from cluedesk.model.plan import Plan
from cluedesk.scripting.scenario import Scenario
from cluedesk_ui.shell.request import GameRequest
from cluedesk_ui.workshop.author_dock import AuthorDock

if TYPE_CHECKING:
    from cluedesk_ui.play.screen import PlayScreen
    from cluedesk_ui.shell.window import MainWindow


def play(
    shell: MainWindow,
    scenario: Scenario,
    plan: Plan,
    dice: tuple[int, ...],
    on_fault: Callable[[CluedeskError], None],
) -> None:
    back = partial(shell.show_screen, "workshop")
    dock: AuthorDock

    def docks(screen: PlayScreen) -> list[QDockWidget]:
        nonlocal dock
        dock = AuthorDock(screen, plan.seed, back)
        return [dock]

    request = GameRequest(
        scenario,
        plan,
        kind="workshop",
        dice=dice,
        docks=docks,
        watch=lambda event: dock.show_event(event),
        on_print=lambda text: dock.show_print(text),
        on_variables=lambda variables: dock.show_variables(variables),
        on_fault=on_fault,
        afterwards=back,
        afterwards_label="Back to the Workshop",
    )
    shell.start_game(request)
