"""Questions put to a seat: trees of steps whose branches are worked out when opened."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from cluedesk.model.errors import IllegalChoice, did_you_mean
from cluedesk.model.places import Edge, Place, Spot

Answer = str | list[str] | dict[str, int]
"""To one step: an option's id (`one`), ids (`several`, `each`), or amounts by id (`share`)."""

Choice = list[Answer]
"""To a whole Decision: an answer for each step down one branch, such as ["walk", "hall"]."""

StepKind = Literal["one", "several", "each", "share"]

MOST_STEPS = 32


class Preview(NamedTuple):
    """What to draw while an option is pointed at."""

    path: tuple[Place, ...] = ()
    line: tuple[Spot, ...] = ()
    squares: tuple[Spot, ...] = ()
    pieces: tuple[str, ...] = ()
    """Pieces that it would touch."""
    text: str = ""


class Option(NamedTuple):
    id: str
    label: str
    place: Place | None = None
    wall: Edge | None = None
    """A wall or a doorway."""
    piece: str | None = None
    cards: tuple[str, ...] = ()
    seat: str | None = None
    detail: str = ""
    preview: Preview | None = None
    group: str = ""
    """In an `each` step, the group that it belongs to; elsewhere a heading."""
    inline: bool = False
    """The window shows the next step's options in place of this one."""
    duty: str = ""
    """The duty that choosing this falls under."""
    hostile: bool = False
    """Drawn as an attack."""
    confirm: str = ""
    """A question that a person must say yes to before the choice is made."""
    data: Any = None
    """The scenario's own, for its advice."""


@dataclass(frozen=True)
class Step:
    """Immutable, so it may be handed to another thread."""

    topic: str
    """What kind of question it is. The engine's are turn, walk, passage, suggest, accuse and show."""
    prompt: str
    options: tuple[Option, ...]
    kind: StepKind = "one"
    least: int = 1
    most: int = 1
    """With `least`, how many a `several` step takes."""
    total: int = 0
    """What a `share` step shares out."""
    preferred: Answer | None = None
    duty: str = ""
    data: Any = None

    @cached_property
    def by_id(self) -> dict[str, Option]:
        return {option.id: option for option in self.options}

    @cached_property
    def groups(self) -> dict[str, list[Option]]:
        groups: dict[str, list[Option]] = {}
        for option in self.options:
            groups.setdefault(option.group, []).append(option)
        return groups

    @property
    def default(self) -> Answer:
        """A legal answer: the preferred one, or else the first."""
        if self.preferred is not None:
            return self.preferred
        if self.kind == "one":
            return self.options[0].id
        if self.kind == "several":
            return [option.id for option in self.options[: self.least]]
        if self.kind == "each":
            return [options[0].id for options in self.groups.values()]
        return {self.options[0].id: self.total} if self.total else {}

    def checked(self, answer: object) -> Answer:
        """The answer in its one stored form. Raises IllegalChoice."""
        if self.kind == "one":
            return self._offered(answer).id
        if self.kind == "share":
            return self._shares(answer)
        if not isinstance(answer, list | tuple):
            raise IllegalChoice(f"The '{self.topic}' step takes a list of option ids, not {answer!r}.")
        picked = [self._offered(each) for each in answer]
        if self.kind == "each":
            by_group = {option.group: option.id for option in picked}
            if not len(picked) == len(by_group) == len(self.groups):
                raise IllegalChoice(f"The '{self.topic}' step takes one from each of {list(self.groups)}.")
            return [by_group[group] for group in self.groups]
        ids = [option.id for option in picked]
        if len(set(ids)) < len(ids) or not self.least <= len(ids) <= self.most:
            raise IllegalChoice(f"The '{self.topic}' step takes {self.least} to {self.most} different ids.")
        return [option.id for option in self.options if option.id in ids]

    def _offered(self, answer: object) -> Option:
        if not isinstance(answer, str) or answer not in self.by_id:
            hint = did_you_mean(answer, self.by_id)
            raise IllegalChoice(f"The '{self.topic}' step does not offer {answer!r}.{hint}")
        return self.by_id[answer]

    def _shares(self, answer: object) -> dict[str, int]:
        if (
            not isinstance(answer, Mapping)
            or not all(type(amount) is int and amount >= 0 for amount in answer.values())
            or sum(answer.values()) != self.total
        ):
            raise IllegalChoice(f"The '{self.topic}' step takes amounts by id that add up to {self.total}.")
        for key in answer:
            self._offered(key)
        return {option.id: answer[option.id] for option in self.options if answer.get(option.id)}


class Branch(NamedTuple):
    """A step, and how to find what follows each answer to it."""

    step: Step
    follow: Callable[[Answer], "Branch | None"] | None = None


class Decision:
    """Opening a branch changes nothing. Use it only within `choose`, on the thread that called it."""

    def __init__(self, seat: str, root: Branch) -> None:
        self.seat = seat
        self.root = root.step
        self._branches: dict[str, Branch | None] = {"": root}

    def step(self, path: Sequence[Answer] = ()) -> Step | None:
        """The step that follows these answers, or None if they are a whole choice."""
        branch, _ = self._descend(path)
        return branch.step if branch else None

    def complete(self, path: Sequence[Answer] = ()) -> Choice:
        """These answers, followed by each remaining step's default."""
        choice = list(path)
        while step := self.step(choice):
            choice.append(step.default)
        return choice

    def checked(self, choice: object) -> Choice:
        """A whole choice in its one stored form. Raises IllegalChoice."""
        if not isinstance(choice, list | tuple):
            raise IllegalChoice(f"A choice is a list with one answer for each step, not {choice!r}.")
        branch, answers = self._descend(choice)
        if branch:
            raise IllegalChoice(f"The choice {answers} stops before the '{branch.step.topic}' step.")
        return answers

    def _descend(self, path: Sequence[object]) -> tuple[Branch | None, Choice]:
        key = ""
        branch = self._branches[key]
        answers: Choice = []
        for given in path:
            if branch is None:
                raise IllegalChoice(f"The choice was complete at {answers}, but goes on with {given!r}.")
            answer = branch.step.checked(given)
            answers.append(answer)
            if branch.follow is None:
                branch = None
                continue
            key += "\0" + (answer if isinstance(answer, str) else json.dumps(answer))
            if key not in self._branches:
                self._branches[key] = branch.follow(answer)
            branch = self._branches[key]
        return branch, answers
