"""Finds the walk that gets nearest to a room that is out of reach."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedesk.model.layout import Layout
from cluedesk_ui.play.pages import Offer


class Heading(NamedTuple):
    room: str
    offer: Offer
    steps_left: int


def headings(walks: Sequence[Offer], layout: Layout) -> list[Heading]:
    """One for each room that the walks lead to at all, the nearest first."""
    found = (_toward(room, walks, layout) for room in layout.board.rooms)
    return sorted(filter(None, found), key=lambda heading: heading.steps_left)


def _toward(room: str, walks: Sequence[Offer], layout: Layout) -> Heading | None:
    for through_rooms in (False, True):
        steps = layout.distances(room, through_rooms=through_rooms)
        ways = [
            Heading(room, walk, steps[place])
            for walk in walks
            if (place := walk.option.place) is not None and place in steps
        ]
        if ways:
            return min(ways, key=lambda heading: heading.steps_left)
    return None
