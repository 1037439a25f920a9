"""Where the rivals chose to go, and how much better each room would have been served by another choice."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluedesk.ai.travel import Atlas, clear_atlas
from cluedesk.casebook import Casebook
from cluedesk.model.pieces import PAWN
from cluedesk.model.places import Place

_FAR = 50.0


class Errand(NamedTuple):
    """One turn's move."""

    atlas: Atlas
    origin: Place
    summoned: bool
    roll: int = 0
    end: Place | None = None
    """The origin, for a suggestion made instead of moving."""


class Trail:
    def __init__(self) -> None:
        self.errands: dict[int, Errand] = {}
        """The rivals' finished moves, by the index of their `turn` event."""
        self._open: tuple[int, Errand] | None = None

    def follow(self, casebook: Casebook) -> None:
        """Takes in the casebook's latest event."""
        event, view = casebook.events[-1], casebook.view
        if "own" in event:
            return
        if event["type"] == "turn":
            self._open = self._begin(casebook)
        elif self._open and event.get("seat", event.get("piece")) == view.turn.seat:
            index, errand = self._open
            if event["type"] == "roll":
                self._open = index, errand._replace(roll=view.turn.steps)
            elif event["type"] in ("move", "suggest"):
                end = view.pieces[str(view.turn.seat)].place
                if event.get("how") != "place" and end is not None:
                    self.errands[index] = errand._replace(end=end)
                self._open = None

    def _begin(self, casebook: Casebook) -> tuple[int, Errand] | None:
        view, seat = casebook.view, str(casebook.view.turn.seat)
        origin = view.pieces[seat].place
        if seat == casebook.seat or view.seats[seat].out or origin is None:
            return None
        # Among a scenario's own pieces, a detective has more on its mind than the case.
        if any(piece.solid and piece.kind != PAWN for piece in view.pieces.values()):
            return None
        return len(casebook.events) - 1, Errand(clear_atlas(view), origin, view.turn.may_suggest)


@lru_cache(maxsize=512)
def forks(errand: Errand, rooms: tuple[str, ...]) -> NDArray[np.float32]:
    """[choice, as made or at best, room] is the turns then left to that room.

    The choices are whether to roll, and where to walk.
    """
    atlas, origin = errand.atlas, errand.origin
    assert errand.end is not None
    reached = [atlas.onward(errand.end, room) for room in rooms]
    rolled = [atlas.after_rolling(origin, room) - 1 for room in rooms]
    found = []
    if isinstance(origin, str) and (sure := (*atlas.passages[origin], *[origin] * errand.summoned)):
        best = np.min([rolled, *([atlas.onward(end, room) for room in rooms] for end in sure)], axis=0)
        found.append((rolled if errand.roll else reached, best))
    if errand.roll:
        left = {first: atlas.turns_left(origin, first, errand.roll) for first in rooms}
        walked = [min(left[first] + atlas.onward(first, room) for first in rooms) for room in rooms]
        found.append((reached, np.minimum(walked, reached)))
    return np.minimum(np.array(found, np.float32).reshape(-1, 2, len(rooms)), _FAR)
