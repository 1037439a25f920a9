"""What is offered once a game has ended or has been stopped."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cluedesk.model.errors import CluedeskError, ScenarioError
from cluedesk.planning import plan_game
from cluedesk_ui.play.buttons import Command
from cluedesk_ui.play.ending import Ending, solution
from cluedesk_ui.play.runner import Over
from cluedesk_ui.shell.request import GameRequest

if TYPE_CHECKING:
    from cluedesk_ui.play.screen import PlayScreen


class Aftermath:
    def __init__(self, play: PlayScreen, request: GameRequest, over: Over) -> None:
        self._play = play
        self._request = request
        self._over = over

    def show(self, duration: float) -> None:
        if self._over.error:
            self._show_fault(self._over.error)
        else:
            self._play.table.bar.say(solution(self._play.view))
            self._show_ending(duration)

    def _show_ending(self, duration: float = 0.0) -> None:
        play = self._play
        play.table.lay_over_board(Ending(play.view, play.sitting.seat, play.art, duration))
        self._offer_ways_on(
            Command("Board", self._show_board, detail="Look at the board as the game left it.")
        )

    def _show_board(self) -> None:
        self._play.table.lay_over_board(None)
        self._offer_ways_on(Command("Envelope", self._show_ending))

    def _offer_ways_on(self, other_view: Command) -> None:
        replay = Command("Replay", self._replay, detail="Watch it again, through anybody’s eyes.")
        review = Command("Review", partial(self._replay, review=True), detail="See how close everybody was.")
        onward = self._onward()
        if self._request.afterwards or self._campaign:
            self._offer([other_view, replay, review, onward])
        else:
            again = Command("Play again", self._play_again, detail="The same table, with a new deal.")
            # The review is the default because a stray Space there loses nothing.
            self._offer(
                [other_view, replace(onward, default=False), again, replay, replace(review, default=True)]
            )

    def _show_fault(self, error: Exception) -> None:
        play, commands = self._play, []
        if isinstance(error, ScenarioError):
            play.table.bar.say("A fault in the scenario has stopped this game.")
            play.table.warn(str(error).split("\n  ")[0])
            # It shows every card, and a stopped game of the player's can still be resumed.
            if self._over.events and self._request.kind == "workshop":
                commands.append(Command("Replay", partial(self._replay_log, fault=str(error))))
        else:
            play.table.bar.say("The game was interrupted.")
        commands.insert(0, Command("Details", partial(play.shell.report, error)))
        onward = self._onward()
        if not isinstance(error, ScenarioError) and (stored := play.sitting.stored):
            go_on = partial(play.shell.start_game, replace(self._request, stored=stored, dice=()))
            commands += [replace(onward, default=False), Command("Go on from the last choice", go_on, True)]
        else:
            commands.append(onward)
        self._offer(commands)
        if isinstance(error, CluedeskError) and self._request.on_fault:
            self._request.on_fault(error)
        elif not isinstance(error, ScenarioError):
            play.shell.report(error)

    @property
    def _campaign(self) -> str | None:
        recording = self._play.sitting.recording
        return recording.case.campaign if recording and recording.case else None

    def _onward(self) -> Command:
        request, shell = self._request, self._play.shell
        if request.afterwards:
            return Command(request.afterwards_label, request.afterwards, True)
        if campaign := self._campaign:
            return Command(
                "Back to the campaign", partial(shell.show_screen, "campaigns", campaign=campaign), True
            )
        return Command("Home", partial(shell.show_screen, "home"), True)

    def _offer(self, commands: list[Command]) -> None:
        table = self._play.table
        table.bar.offer(commands)
        if table.isVisible():
            (table.bar.default or table).setFocus()

    def _replay(self, **arguments: Any) -> None:
        if stored := self._play.sitting.stored:
            self._play.shell.show_screen("replay", game=stored, **arguments)
        else:
            self._replay_log(**arguments)

    def _replay_log(self, **arguments: Any) -> None:
        sitting = self._play.sitting
        game = {"events": self._over.events, "bundle": sitting.scenario.bundle, "plan": sitting.plan}
        self._play.shell.show_screen("replay", **game, **arguments)

    def _play_again(self) -> None:
        shell, sitting = self._play.shell, self._play.sitting
        last = sitting.plan
        seats = dict(enumerate(last.seats))
        plan = plan_game(sitting.scenario, last.players, shell.games.seed(), last.rules, seats)
        shell.start_game(GameRequest(sitting.scenario, plan, help_level=self._play.notebook.help.value))
