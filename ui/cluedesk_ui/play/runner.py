"""The thread on which one game's engine runs."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from threading import Thread
from typing import NamedTuple, TypeVar

from cluedesk.ai import LEVELS
from cluedesk.model.errors import CluedeskError, ScenarioError
from cluedesk.model.events import Event
from cluedesk.scripting.sandbox import Aborted
from cluedesk.session import Session
from cluedesk_ui.play.duties import Duties
from cluedesk_ui.play.person import Person
from cluedesk_ui.play.sitting import Sitting
from cluedesk_ui.shell.request import GameRequest

Result = TypeVar("Result")

_LONGEST_GOODBYE = 5.0


class Call(NamedTuple):
    """To be made when the events before it have been shown."""

    call: Callable[[], object]


class Restarted(NamedTuple):
    """The kept choices no longer fitted, so the last turn begins again."""


class Over(NamedTuple):
    """The game has ended, or was stopped by an error."""

    events: list[Event]
    """The whole log. It has secrets, so it is only for a replay."""
    error: Exception | None = None


class Runner:
    def __init__(self, sitting: Sitting, request: GameRequest, duties: Duties) -> None:
        self._sitting = sitting
        self._request = request
        self._duties = duties
        self._channel = sitting.channel
        self._session: Session | None = None
        self._caught_up = False
        self._thread = Thread(target=self._run, name="cluedesk-engine", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Returns at once; the thread ends at the engine's next step."""
        self._channel.close()
        if session := self._session:
            session.abort()

    def join(self) -> None:
        self._thread.join(_LONGEST_GOODBYE)

    def with_session(
        self, work: Callable[[Session], Result], done: Callable[[Result], object] | None
    ) -> None:
        def errand() -> None:
            assert self._session
            result = work(self._session)
            if done:
                self._channel.reply(partial(done, result))

        self._channel.run(errand)

    def _run(self) -> None:
        try:
            self._play()
        except Aborted:
            pass
        except Exception as error:
            if not self._channel.closed:
                self._stop_on(error)
        finally:
            self._session = None
            self._close_recording()

    def _close_recording(self) -> None:
        if recording := self._sitting.recording:
            with suppress(CluedeskError):
                recording.close()

    def _play(self) -> None:
        sitting, recording = self._sitting, self._sitting.recording
        self._session = session = Session(
            sitting.scenario,
            sitting.plan,
            human=self._person,
            recorder=recording,
            progress=recording.progress if recording else None,
            watch=self._in_step(self._request.watch),
            on_print=self._in_step(self._request.on_print),
        )
        if self._channel.closed:
            session.close()
            return
        session.load_dice(*self._request.dice)
        session.play()
        self._channel.send(Over(session.game.events))

    def _stop_on(self, error: Exception) -> None:
        events = self._session.game.events if self._session else []
        if isinstance(error, ScenarioError) and (recording := self._sitting.recording):
            recording.failed(events, str(error))
        # Freed first, since the player may go straight on with it.
        self._close_recording()
        self._channel.send(Over(events, error))

    def _tell_variables(self) -> None:
        if self._session and (hook := self._in_step(self._request.on_variables)):
            hook(self._session.variables())

    def _in_step(self, hook: Callable[[Result], None] | None) -> Callable[[Result], None] | None:
        return (lambda value: self._channel.send(Call(partial(hook, value)))) if hook else None

    def _person(self, session: Session, seat: str, rng: Random) -> Person:
        stand_in = partial(session.detective, LEVELS[-1]) if session.scenario.setting.duties else None
        return Person(
            seat, rng, self._channel, self._duties, stand_in, self._catching_up, self._tell_variables
        )

    def _catching_up(self) -> bool:
        session, recording = self._session, self._sitting.recording
        if self._caught_up or not (session and recording and recording.progress):
            return False
        checkpoint = recording.progress.checkpoint
        if session.game.repeating or (checkpoint and len(session.game.events) <= checkpoint.events):
            return True
        self._caught_up = True
        if session.restarted_turn:
            self._channel.send(Restarted())
        return False
