"""Whatever stands on the board: pawns, weapons and a scenario's own pieces."""

from dataclasses import dataclass, field
from typing import Any

from cluedesk.model.places import Edge, Place

PAWN = "pawn"
WEAPON = "weapon"

SETTABLE = ("kind", "name", "owner", "solid", "art", "colour", "badge", "icon", "pips", "stats", "dim")
"""The fields that `spawn` and `update` events may set, besides `attrs`."""


@dataclass(slots=True)
class Piece:
    """Everything about a piece is public."""

    id: str
    kind: str = "token"
    name: str = ""
    owner: str | None = None
    """A seat. Pieces with the same owner are a side."""
    solid: bool = True
    """Whether it takes up its square or doorway and blocks sight."""
    place: Place | None = None
    spot: Edge | None = None
    """The doorway it stands in; None in a room's middle or outside rooms."""
    carrier: str | None = None
    attrs: dict[str, Any] = field(default_factory=dict)
    art: str | None = None
    """A picture among the scenario's files. `currentColor` in an SVG takes the piece's colour."""
    colour: str | None = None
    """None for its owner's colour."""
    badge: str | None = None
    icon: str | None = None
    """A small picture worn at a corner."""
    pips: list[int] | None = None
    """How many are filled, and how many there are."""
    stats: list[list[str]] | None = None
    """The rows of its stat card: label and value."""
    dim: bool | None = None

    def allied(self, other: "Piece") -> bool:
        return self.owner is not None and self.owner == other.owner
