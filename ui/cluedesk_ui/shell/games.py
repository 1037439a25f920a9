"""Gets a game ready on the worker, and hands its screen to the window."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt

from cluedesk_ui.shell.request import GameRequest

if TYPE_CHECKING:
    from cluedesk.scripting.scenario import Scenario
    from cluedesk_ui.play.sitting import Sitting
    from cluedesk_ui.shell.window import MainWindow

Result = TypeVar("Result")

QUICK_SCENARIO = "classic"
QUICK_LEVEL = "logician"


class Games:
    def __init__(self, shell: MainWindow) -> None:
        self.first_seed: int | None = None
        """For the next new game only."""
        self._shell = shell
        self._wanted: object = None
        """A ticket for the game that is being got ready. Meanwhile a second click starts no other."""

    def seed(self) -> int:
        seed, self.first_seed = self.first_seed, None
        return secrets.randbits(62) if seed is None else seed

    def quick(self, id_or_path: str = QUICK_SCENARIO) -> None:
        """The scenario's usual table and house rules."""
        self._shell.when_game_may_go(partial(self._load, id_or_path))

    def start(self, request: GameRequest) -> None:
        from cluedesk_ui.play.channel import Channel
        from cluedesk_ui.play.sitting import sit_down

        shell, play = self._shell, self._shell.play
        if play and request.stored and request.stored == play.sitting.stored and not play.stopped:
            shell.show_screen("play")
            return
        work = partial(sit_down, request, shell.keeper.store, Channel())
        self._get_ready(work, partial(self._seat, request))

    def cancel(self) -> None:
        """The player has gone elsewhere before the game was ready."""
        self._wanted = None
        self._shell.unsetCursor()

    def _get_ready(self, work: Callable[[], Result], done: Callable[[bool, Result], None]) -> None:
        """`done` is also told whether the game is still wanted."""
        if self._wanted:
            return
        self._wanted = ticket = object()
        self._shell.setCursor(Qt.CursorShape.BusyCursor)

        def guarded() -> Result | Exception:
            try:
                return work()
            except Exception as error:
                return error

        def deliver(result: Result | Exception) -> None:
            if wanted := ticket is self._wanted:
                self.cancel()
            if not isinstance(result, Exception):
                done(wanted, result)
            elif wanted:
                self._shell.report(result, "This game cannot be played")

        self._shell.jobs.submit(guarded, deliver)

    def _load(self, id_or_path: str) -> None:
        def work() -> Scenario:
            from cluedesk.scripting.library import load_scenario

            return load_scenario(id_or_path)

        self._get_ready(work, self._start_usual)

    def _start_usual(self, wanted: bool, scenario: Scenario) -> None:
        from cluedesk.model.plan import HUMAN
        from cluedesk.planning import plan_game

        if wanted:
            players = [HUMAN] + [QUICK_LEVEL] * (scenario.seats.default - 1)
            self.start(GameRequest(scenario, plan_game(scenario, players, self.seed())))

    def _seat(self, request: GameRequest, wanted: bool, sitting: Sitting) -> None:
        from cluedesk_ui.play.screen import PlayScreen

        if wanted:
            self._shell.seat(partial(PlayScreen, self._shell, request, sitting))
        elif recording := sitting.recording:
            self._shell.jobs.submit(recording.close)
            if not request.stored:
                self._shell.with_store(lambda store: store.delete(recording.id), failed=lambda _: None)
