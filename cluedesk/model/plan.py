"""What is settled before a game begins, and what is needed to pick it up again."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from cluedesk.model.decisions import Choice
from cluedesk.model.events import Event

RuleValue = bool | int | str

HUMAN = "human"
MOST_DICE = 6
LEVELS = ("novice", "logician", "expert")
"""Of the AI, weakest first."""

ENGINE_RULES: dict[str, RuleValue] = {
    "dice": 1,
    "exact_roll": False,
    "summoned_may_suggest": True,
    "accuse_in_room": False,
    "leftovers_face_up": False,
    "summons": True,
    "must_move": True,
}
"""The switches that the engine itself obeys, with their values where a scenario says nothing."""


@dataclass(frozen=True)
class HouseRule:
    id: str
    label: str
    help: str
    values: tuple[RuleValue, ...]
    default: RuleValue
    fixed: bool = False
    """A fixed rule has its default and is not offered."""


@dataclass(frozen=True)
class Plan:
    seed: int
    seats: tuple[str, ...]
    """In turn order."""
    players: tuple[str, ...]
    """For each seat: a level, `module:Class`, or HUMAN."""
    entries: tuple[int, ...]
    """For each seat, its index in the list of players as first given."""
    rules: Mapping[str, RuleValue]
    campaign: Mapping[str, Any] = field(default_factory=dict)
    """The variables carried in from earlier cases, as plain JSON data."""

    @property
    def human(self) -> str | None:
        return self.seats[self.players.index(HUMAN)] if HUMAN in self.players else None

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Plan":
        seats, players, entries = (tuple(data[name]) for name in ("seats", "players", "entries"))
        return Plan(data["seed"], seats, players, entries, data["rules"], data["campaign"])


@dataclass(frozen=True)
class Checkpoint:
    """A game between two turns. Its state is the fold of its first `events` events."""

    events: int
    draws: int
    """How many numbers the game's generator has given."""
    decisions: Mapping[str, int]
    """How many each seat has answered."""
    memory: Mapping[str, Any]
    """The script's variables, as JSON data."""

    @property
    def choices(self) -> int:
        return sum(self.decisions.values())

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Checkpoint":
        return Checkpoint(data["events"], data["draws"], data["decisions"], data["memory"])


@dataclass(frozen=True)
class Progress:
    """An unfinished game as it was kept."""

    checkpoint: Checkpoint | None
    """None if the first turn never began."""
    events: Sequence[Event]
    """At least those up to the checkpoint."""
    choices: Sequence[tuple[str, Choice]]
    """Those made since the checkpoint, each with its seat."""
