"""Choices that the person leaves to the AI while playing the rest."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from threading import Lock

from cluedesk.engine.protocols import Agent
from cluedesk.model.decisions import Answer, Branch, Choice, Decision, Option

THIS_TURN = "turn"
FOR_GOOD = "always"

_END_TURN = Option("end_turn", "End turn")


class Duties:
    """Which duties are left to the AI, and for how long. Shared by the window and the engine's thread."""

    def __init__(self, for_good: Iterable[str] = ()) -> None:
        self._lock = Lock()
        self._spans = dict.fromkeys(for_good, FOR_GOOD)
        self.everything = False
        """The person is out, and wants to be asked nothing more."""

    def left(self) -> Mapping[str, str]:
        with self._lock:
            return dict(self._spans)

    def leave(self, duty: str, span: str | None) -> None:
        """None takes it back."""
        with self._lock:
            self._spans.pop(duty, None)
            if span:
                self._spans[duty] = span

    def next_turn(self) -> None:
        with self._lock:
            self._spans = {duty: span for duty, span in self._spans.items() if span == FOR_GOOD}


def share_out(decision: Decision, left: Container[str], stand_in: Agent) -> Choice | Decision:
    """The stand-in's choice, or else what remains for the person to answer."""
    root = decision.root
    if root.duty in left:
        return stand_in.choose(decision)
    theirs = [option for option in root.options if option.duty in left]
    if root.topic != "turn" or not theirs:
        return decision
    mine = [option for option in root.options if option.duty not in left]
    if all(option.id == _END_TURN.id for option in mine):
        return stand_in.choose(decision)
    choice = stand_in.choose(_narrowed(decision, [*theirs, _END_TURN]))
    return _narrowed(decision, mine) if choice[0] == _END_TURN.id else choice


def _narrowed(decision: Decision, options: Sequence[Option]) -> Decision:
    root, ids = decision.root, [option.id for option in options]
    fallback = _END_TURN.id if _END_TURN.id in ids else None
    step = replace(
        root, options=tuple(options), preferred=root.preferred if root.preferred in ids else fallback
    )

    def below(path: list[Answer]) -> Branch | None:
        following = decision.step(path) if str(path[0]) in root.by_id else None
        return Branch(following, lambda answer: below([*path, answer])) if following else None

    return Decision(decision.seat, Branch(step, lambda answer: below([answer])))
