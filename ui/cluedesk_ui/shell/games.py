"""Gets a game ready on the worker, and hands its screen to the window."""

from __future__ import annotations

import secrets
from functools import partial
from typing import TYPE_CHECKING

from cluedesk.model.errors import CluedeskError
from cluedesk.storage import StorageError
from cluedesk_ui.shell.request import GameRequest

if TYPE_CHECKING:
    from cluedesk.scripting.scenario import Scenario
    from cluedesk_ui.play.sitting import Sitting
    from cluedesk_ui.shell.window import MainWindow

QUICK_SCENARIO = "classic"
QUICK_LEVEL = "logician"


class Games:
    def __init__(self, shell: MainWindow) -> None:
        self.first_seed: int | None = None
        """For the next new game only."""
        self._shell = shell
        self._wanted: object = None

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
        self._wanted = ticket = object()
        work = partial(sit_down, request, shell.keeper.store, Channel())
        shell.jobs.submit(work, partial(self._seat, ticket, request), self._refused)

    def cancel(self) -> None:
        """The player has gone elsewhere before the game was ready."""
        self._wanted = None

    def _load(self, id_or_path: str) -> None:
        def work() -> Scenario:
            from cluedesk.scripting.library import load_scenario

            return load_scenario(id_or_path)

        self._wanted = ticket = object()
        self._shell.jobs.submit(work, partial(self._start_usual, ticket), key=self)

    def _start_usual(self, ticket: object, scenario: Scenario) -> None:
        from cluedesk.model.plan import HUMAN
        from cluedesk.planning import plan_game

        if ticket is self._wanted:
            players = [HUMAN] + [QUICK_LEVEL] * (scenario.seats.default - 1)
            self.start(GameRequest(scenario, plan_game(scenario, players, self.seed())))

    def _seat(self, ticket: object, request: GameRequest, sitting: Sitting) -> None:
        from cluedesk_ui.play.screen import PlayScreen

        if ticket is self._wanted:
            self._shell.seat(PlayScreen(self._shell, request, sitting))
        elif recording := sitting.recording:
            self._shell.jobs.submit(recording.close)
            if not request.stored:
                self._shell.with_store(lambda store: store.delete(recording.id), failed=lambda _: None)

    def _refused(self, error: CluedeskError) -> None:
        self._shell.report(error, "This game cannot be played now" if isinstance(error, StorageError) else "")
