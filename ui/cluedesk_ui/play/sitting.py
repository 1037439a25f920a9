"""A game that is ready to be played: its scenario, its plan, and where it is kept."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from cluedesk.model.errors import UsageError
from cluedesk.model.plan import Plan
from cluedesk.scripting.library import from_bundle
from cluedesk.scripting.scenario import Scenario
from cluedesk.storage import StorageError
from cluedesk_ui.play.channel import Channel
from cluedesk_ui.shell.request import GameRequest

if TYPE_CHECKING:
    from cluedesk.storage.recording import Recording
    from cluedesk.storage.store import Store


@dataclass(eq=False)
class Sitting:
    scenario: Scenario
    plan: Plan
    seat: str
    recording: Recording | None
    """None for a game that is played unsaved."""
    channel: Channel
    trouble: StorageError | None = None
    """Why there is no recording."""

    @property
    def notes(self) -> Mapping[str, Any]:
        return self.recording.notes if self.recording else {}

    @property
    def stored(self) -> str | None:
        """Its id, while all of it is saved."""
        return self.recording.id if self.recording and not self.recording.trouble else None


@dataclass(frozen=True)
class SavingChanged:
    trouble: StorageError | None


def sit_down(request: GameRequest, open_store: Callable[[], Store], channel: Channel) -> Sitting:
    """Not for the window's thread. A new game goes unsaved if the store fails. Raises a CluedeskError."""
    on_trouble = partial(_tell, channel)
    if request.stored:
        recording = open_store().resume(request.stored, on_trouble=on_trouble)
        try:
            plan = recording.plan
            return Sitting(from_bundle(recording.bundle), plan, _seat(plan), recording, channel)
        except BaseException:
            recording.close()
            raise
    assert request.scenario and request.plan
    sitting = Sitting(request.scenario, request.plan, _seat(request.plan), None, channel)
    try:
        store = open_store()
    except StorageError as trouble:
        sitting.trouble = trouble
    else:
        sitting.recording = store.record(
            request.scenario.bundle, request.plan, request.kind, on_trouble=on_trouble, case=request.case
        )
    return sitting


def _seat(plan: Plan) -> str:
    if plan.human is None:
        raise UsageError("This game has no seat for you: all its players are AI detectives.")
    return plan.human


def _tell(channel: Channel, trouble: StorageError | None) -> None:
    channel.send(SavingChanged(trouble))
