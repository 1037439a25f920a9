"""Short games between AI detectives, for the faults that only show in play."""

from contextlib import suppress
from threading import Event as Flag

from cluedesk.checking.resuming import Tape, TapeEnds, check_resumes
from cluedesk.checking.stray_state import WatchedSession
from cluedesk.model.errors import ScenarioError
from cluedesk.model.events import Event
from cluedesk.model.plan import Plan
from cluedesk.planning import plan_game
from cluedesk.scripting.scenario import Scenario
from cluedesk.session import Session
from cluedesk_ui.workshop.checks.problem import Problem

_ROUNDS = 20
_RESUMED_ROUNDS = 5


def opening(scenario: Scenario) -> list[Event]:
    """The events before the first turn; none if the script fails that early."""
    events: list[Event] = []

    def watch(event: Event) -> None:
        if event["type"] == "turn":
            raise TapeEnds
        events.append(event)

    try:
        with suppress(TapeEnds):
            Session(scenario, _plan(scenario), watch=watch).play()
    except ScenarioError:
        return []
    return events


def trial(scenario: Scenario, unwanted: Flag) -> Problem | None:
    """Its first turns are also resumed from their saves, which shows state kept outside `game.vars`."""

    def watch(_: Event) -> None:
        if unwanted.is_set():
            raise TapeEnds

    plan, tape = _plan(scenario), Tape(_ROUNDS)
    try:
        tape.record(WatchedSession(scenario, plan, recorder=tape, watch=watch))
        if not unwanted.is_set():
            check_resumes(scenario, plan, tape, _RESUMED_ROUNDS)
    except ScenarioError as error:
        return Problem.of(error, "in a trial game")
    return None


def _plan(scenario: Scenario) -> Plan:
    return plan_game(scenario, ["novice"] * scenario.seats.default, seed=1)
