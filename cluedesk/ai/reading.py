"""The expert's picture of the table: the facts, weighted by how the rivals have played."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cluedesk.ai.beliefs import Belief, Floats
from cluedesk.ai.rivals import Rivals, Sets
from cluedesk.casebook import Casebook
from cluedesk.deduction import Contradiction, Knowledge

_DEALS = 1600
_DEALS_FOR_EACH_THAT_FITS = 40
_TRUSTING_SHARE = 0.65
_MOST_OPEN_CARDS_TO_COUNT = 18

# The log-odds that a rival solves the case within a round: at no doubt left, and for each bit of doubt.
_FINISH_BASE, _FINISH_PER_BIT = 0.6, -0.7
_FINISH_IF_SOLVED = 0.9


class Reading:
    """Depends on the casebook alone: its deals are drawn with fixed seeds."""

    def __init__(self, casebook: Casebook) -> None:
        known = casebook.knowledge
        deals, prior = _draw(casebook)
        rivals = Rivals(casebook, deals)
        weights = prior * rivals.likelihood
        weights = weights / weights.sum() if weights.sum() > 0 else prior / prior.sum()
        self.belief = Belief(known.cards, known.holders, deals, weights)
        self._rivals = rivals
        self._seats = [seat for seat in casebook.view.seats if seat != casebook.seat]

    @cached_property
    def suspicions(self) -> Mapping[str, list[Sets]]:
        """For each rival, category and deal: the cards that it cannot rule out."""
        return {seat: self._rivals.suspicions(seat) for seat in self._seats}

    def doubt(self, seat: str) -> Floats:
        """For each deal, the bits that the rival still has to learn."""
        return np.asarray(np.log2(np.bitwise_count(self.suspicions[seat]).astype(float)).sum(axis=0))

    def finishing(self, seat: str) -> float:
        """The chance that the rival, if it is still in the game, solves the case within a round."""
        doubt = self.doubt(seat)
        chances = np.where(
            doubt, 1 / (1 + np.exp(-_FINISH_BASE - _FINISH_PER_BIT * doubt)), _FINISH_IF_SOLVED
        )
        return float((chances * self.belief.weights).sum())


def _draw(casebook: Casebook) -> tuple[NDArray[np.int8], Floats]:
    """Deals that fit the facts, with weights that make them all equally likely.

    Few deals drawn at random are ones in which nobody has bluffed, though those are the likeliest. So where
    deals can be counted, extra ones of that kind are drawn and weighted down to match.
    """
    known = casebook.knowledge
    certain = known.certainty()
    open_cards = sum(certain.holder(card) is None for card in known.cards)
    fitting = known.odds().deals if open_cards <= _MOST_OPEN_CARDS_TO_COUNT else None
    if fitting is None:
        return known.sample(_DEALS, 0), np.ones(_DEALS)
    count = min(_DEALS, fitting * _DEALS_FOR_EACH_THAT_FITS)
    named = _named_in_good_faith(casebook)
    trusting = _trusting(known, named)
    honest = trusting.odds().deals if trusting else None
    if not (trusting and honest):
        return known.sample(count, 0), np.ones(count)
    extra = int(count * _TRUSTING_SHARE)
    deals = np.concatenate([known.sample(count - extra, 0), trusting.sample(extra, 1)])
    cards = [known.cards.index(card) for _, card in named]
    bluffed = (deals[:, cards] == [known.holders.index(seat) for seat, _ in named]).any(axis=1)
    return deals, 1 / (count - extra + ~bluffed * (extra * fitting / honest))


def _named_in_good_faith(casebook: Casebook) -> list[tuple[str, str]]:
    """Who named which suspect or weapon and might yet hold it, leaving out rivals caught bluffing."""
    certain = casebook.knowledge.certainty()
    read = 2 if casebook.view.rules["summons"] else 1
    named = dict.fromkeys(
        (inquiry.seat, card)
        for inquiry in casebook.inquiries
        for card in inquiry.cards[:read]
        if inquiry.seat != casebook.seat and certain.possible(card, inquiry.seat)
    )
    bluffers = {seat for seat, card in named if certain.holder(card) == seat}
    return [(seat, card) for seat, card in named if seat not in bluffers]


def _trusting(known: Knowledge, named: list[tuple[str, str]]) -> Knowledge | None:
    """A copy of the facts in which nobody holds a card that it named, if that is possible and new."""
    supposed = known.copy()
    for seat, card in named:
        supposed.lacks(seat, card)
    try:
        supposed.candidates()
    except Contradiction:
        return None
    return supposed if named else None
