"""One detective's facts, and the questions that can be put to them."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Iterable, Mapping

from cluedesk.deduction.certainty import Certainty
from cluedesk.deduction.facts import Fact, FactKind
from cluedesk.deduction.layout import Layout, card_list
from cluedesk.deduction.solver import Solver

Holders = str | Iterable[str]


class Knowledge:
    """Facts about the hands as first dealt. The envelope has one card of each category.

    An unknown name raises ValueError at once and changes nothing. Facts that no deal fits raise
    `Contradiction` from every query. An answer depends on the facts alone, never on earlier queries.
    One thread at a time may use an instance; give another thread a `copy()`.
    """

    def __init__(self, categories: Mapping[str, Iterable[str]], hand_sizes: Mapping[str, int]) -> None:
        self._layout = Layout(categories, hand_sizes)
        self._solver = Solver(self._layout)
        self._facts: list[Fact] = []
        self._candidates: dict[str, tuple[str, ...]] | None = None
        self._certainty: Certainty | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        """The deck, category by category."""
        return self._layout.cards

    @property
    def holders(self) -> tuple[str, ...]:
        """The seats, then "envelope"."""
        return self._layout.holders

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Every fact stated, oldest first."""
        return tuple(self._facts)

    def copy(self) -> Knowledge:
        """An independent Knowledge with the same facts, which keeps the work done so far."""
        twin = copy.copy(self)
        twin._solver = copy.copy(self._solver)
        twin._facts = self._facts.copy()
        return twin

    def holds(self, seat: Holders, card: str, *, source: Hashable = None) -> None:
        """The seat, or one of the seats, was dealt the card."""
        self._add("holds", seat, (card,), source)

    def lacks(self, seat: Holders, card: str, *, source: Hashable = None) -> None:
        """The seat, or each of the seats, was not dealt the card."""
        self._add("lacks", seat, (card,), source)

    def holds_one_of(self, seat: Holders, cards: Iterable[str], *, source: Hashable = None) -> None:
        """The seat, or one of the seats, was dealt at least one of the cards."""
        self._add("holds_one_of", seat, card_list(cards), source)

    def not_solution(self, cards: Iterable[str], *, source: Hashable = None) -> None:
        """These cards, one of each category, are not all in the envelope."""
        self._add("not_solution", (), card_list(cards), source)

    def _add(self, kind: FactKind, seat: Holders, cards: tuple[str, ...], source: Hashable) -> None:
        fact = Fact(kind, (seat,) if isinstance(seat, str) else tuple(seat), cards, source)
        hands, mask = self._layout.encode(fact)
        self._facts.append(fact)
        self._certainty = None
        if self._solver.add(kind, hands, mask):
            self._candidates = None

    def candidates(self) -> dict[str, tuple[str, ...]]:
        """For each category, the cards that may be in the envelope. Cheaper than `certainty()`."""
        if self._candidates is None:
            layout = self._layout
            self._solver.settle(layout.slots)
            self._candidates = {
                category: layout.names(self._solver.rows[slot])
                for category, slot in zip(layout.categories, layout.slots, strict=True)
            }
        return self._candidates.copy()

    def certainty(self) -> Certainty:
        """Every certain conclusion."""
        if self._certainty is None:
            self._solver.settle(self._layout.slots + self._layout.seat_hands)
            self._certainty = Certainty(self._layout, self._solver.rows, self._facts)
        return self._certainty
