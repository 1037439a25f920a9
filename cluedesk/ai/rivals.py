"""What each rival would know in each possible deal, and how well that explains the way it has played.

Nothing here is certain, and none of it reaches the facts. A set of cards is an integer with a bit for each
card, and an array holds one set for each deal.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluedesk.ai.beliefs import Floats
from cluedesk.casebook import Casebook
from cluedesk.model.events import Event
from cluedesk.model.setting import DISCARD, ENVELOPE, FACE_UP

Sets = NDArray[np.int64]


class Style(NamedTuple):
    """A way of choosing the cards of a suggestion. Nobody is told a rival's style: its play shows it."""

    prior: float
    suspected: float
    """The share of its cards that it draws from those that it still suspects."""
    unseen: float
    own: float
    any: float
    stray: float
    """How readily it suggests in a room that it has no need of, against 1 for one that it needs."""


_STYLES = (
    Style(prior=0.62, suspected=0.93, unseen=0.06, own=0.004, any=0.006, stray=0.2),
    Style(prior=0.15, suspected=0.2, unseen=0.78, own=0.01, any=0.01, stray=0.3),
    Style(prior=0.17, suspected=0.52, unseen=0.08, own=0.35, any=0.05, stray=0.7),
    Style(prior=0.06, suspected=0.15, unseen=0.05, own=0.4, any=0.4, stray=1.0),
)
_TABLE = np.array(_STYLES, np.float32)
_PRIORS, _SOURCES, _STRAY = _TABLE[:, :1], _TABLE[:, 1:5], _TABLE[:, 5:]

_OVERSIGHT = 0.1
"""The chance that a rival who could have named the solution let its turn go by."""

# These bound the work in a very long game.
_SUGGESTIONS_READ = 48
_SHOWS_REMEMBERED = 24


class Rivals:
    def __init__(self, casebook: Casebook, deals: NDArray[np.int8]) -> None:
        known, view = casebook.knowledge, casebook.view
        self._me = casebook.seat
        self._rules = view.rules
        self._bit = {card: 1 << index for index, card in enumerate(known.cards)}
        self._deck = self._set(known.cards)
        self._categories = [self._set(cards) for cards in view.setting.categories.values()]
        self._nothing = np.zeros(len(deals), np.int64)
        bits = np.array(list(self._bit.values()))
        self._hands = {holder: (deals == index) @ bits for index, holder in enumerate(known.holders)}
        self._envelope = self._hands.pop(ENVELOPE)
        face_up = self._hands.pop(FACE_UP, self._nothing)
        self._denied = dict.fromkeys(self._hands, 0) | {DISCARD: self._deck}
        self._hands[DISCARD] = self._nothing
        self._seen = {seat: self._hands[seat] | face_up for seat in view.seats if seat != self._me}
        self._placed = self._seen.copy()
        self._shows: dict[tuple[str, int], Sets] = {}
        """Each card shown at the table, as who showed it and the cards asked, with that hand at the time."""
        self._fit = {seat: np.repeat(_PRIORS, len(deals), axis=1) for seat in self._seen}
        self._luck = np.random.default_rng(0)
        self.likelihood: Floats = np.ones(len(deals))
        """For each deal, how likely all that the rivals did would be in it, up to a common factor."""
        self._follow(casebook)

    def suspicions(self, seat: str) -> list[Sets]:
        """For each category, the cards that the rival cannot yet rule out of the envelope."""
        placed = self._placed[seat] | self._seen[seat]
        for (holder, asked), hand in list(self._shows.items())[-_SHOWS_REMEMBERED:]:
            if holder != seat:
                live = asked & (hand | ~(placed | self._denied[holder]))
                placed |= live * (np.bitwise_count(live) == 1)
        self._placed[seat] = placed
        proven = self._envelope.copy()
        for holder, hand in self._hands.items():
            if holder != seat and self._denied[holder] != self._deck:
                proven &= np.where(hand & ~placed, self._denied[holder], self._deck)
        return [np.where(proven & cards, proven & cards, cards & ~placed) for cards in self._categories]

    def _set(self, cards: Iterable[str]) -> int:
        return sum({self._bit[card] for card in cards})

    def _follow(self, casebook: Casebook) -> None:
        first_read = min((inquiry.event for inquiry in casebook.inquiries[-_SUGGESTIONS_READ:]), default=0)
        asked, unanswered = 0, None
        for index, event in enumerate(casebook.events):
            if "own" in event:
                continue
            match event["type"]:
                case "suggest":
                    asked, unanswered = self._set(event["cards"]), None
                    if index >= first_read and event["seat"] != self._me:
                        self._read_suggestion(event["seat"], event["cards"])
                        unanswered = event["seat"]
                case "no_card":
                    self._denied[event["seat"]] |= asked
                case "show":
                    self._show(event, asked)
                    unanswered = None
                case "pass_hand" | "pass_card":
                    self._pass(event)
                case "turn" if unanswered:
                    self._read_hesitation(unanswered)
                    unanswered = None
        for fit in self._fit.values():
            self.likelihood *= fit.sum(axis=0)

    def _read_suggestion(self, seat: str, cards: list[str]) -> None:
        *named, rooms = self.suspicions(seat)
        hand, fit = self._hands[seat], self._fit[seat]
        # Where weapons are not fetched, a player may have to name whichever is at hand.
        for category, suspected in enumerate(named if self._rules["summons"] else named[:1]):
            card, every = self._bit[cards[category]], self._categories[category]
            own = np.where(hand & every, hand & every, suspected)
            sources = np.stack([suspected, every & ~self._seen[seat], own, self._nothing | every])
            chances = (sources & card != 0) / np.bitwise_count(sources).astype(np.float32)
            fit *= np.einsum("sk,kd->sd", _SOURCES, chances)
        every = self._categories[-1]
        needed = np.where(np.bitwise_count(rooms) == 1, rooms | hand & every, rooms)
        share = np.bitwise_count(needed) / np.float32(every.bit_count())
        fit *= np.where(needed & self._bit[cards[-1]], 1, _STRAY) / (share + (1 - share) * _STRAY)
        fit /= fit.max()

    def _read_hesitation(self, seat: str) -> None:
        suspected = np.bitwise_or.reduce(self.suspicions(seat))
        if not self._rules["accuse_in_room"]:
            self.likelihood *= np.where(suspected == self._envelope, _OVERSIGHT, 1)

    def _show(self, event: Event, asked: int) -> None:
        holder, asker = event["seat"], event["to"]
        self._shows[holder, asked] = self._hands[holder]
        held = self._hands[holder] & asked
        if asker == self._me:
            self.likelihood /= np.maximum(np.bitwise_count(held), 1)
        elif "card" in event:
            self._seen[asker] = self._seen[asker] | self._bit[event["card"]]
        else:
            seen = self._seen[asker]
            others = held & (held - 1)
            held = np.where((others != 0) & (self._luck.random(len(held)) < 0.5), others, held)
            self._seen[asker] = seen | held & -held

    def _pass(self, event: Event) -> None:
        giver, taker = event["seat"], event["to"] or DISCARD
        hands, denied = self._hands, self._denied
        if event["type"] == "pass_card":
            card = self._bit[event["card"]]
            hands[giver], hands[taker] = hands[giver] & ~card, hands[taker] | card
            denied[taker] &= ~card
            self._seen = {seat: seen | card for seat, seen in self._seen.items()}
        else:
            hands[giver], hands[taker] = self._nothing, hands[taker] | hands[giver]
            denied[giver], denied[taker] = self._deck, denied[taker] & denied[giver]
            if taker in self._seen:
                self._seen[taker] = self._seen[taker] | hands[taker]
