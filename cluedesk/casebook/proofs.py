"""Why a card is, or is not, in a hand: a short proof in plain sentences, each fact tied to its event."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cluedesk.casebook.casebook import Casebook
from cluedesk.casebook.wording import Words, counted, listed, sentence
from cluedesk.deduction import Fact, Knowledge, Proof, Step
from cluedesk.model.events import Event
from cluedesk.model.setting import DISCARD, ENVELOPE, PILES
from cluedesk.model.state import State

_OPEN_HANDS = ("deal", "face_up", "pass_hand")


class Sentence(NamedTuple):
    claim: str
    """Without a full stop."""
    source: int | None = None
    """For a fact, the index of its event among those that the viewer saw."""
    when: str = ""
    """For a fact, such as "round 3"."""

    @property
    def text(self) -> str:
        return sentence(f"{self.claim} ({self.when})" if self.when else self.claim)


class Explanation(NamedTuple):
    title: str
    sentences: tuple[Sentence, ...]

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.sentences)


class Explainer:
    """Facts are about the hands as dealt; the questions are about the hands as they are now."""

    def __init__(self, book: Casebook) -> None:
        self._book = book
        self._events = book.events
        self._view = book.view
        self._words = Words(book.view.setting, book.seat)

    def explain(self, card: str, holder: str) -> Explanation:
        """The proof of a settled cell, or why it is open."""
        places = self._book.holders_now(card)
        if holder in places and len(places) > 1:
            return self._why_open(card)
        return self._why(self._book.knowledge, card, holder, holder in places)

    def _why(self, known: Knowledge, card: str, holder: str, held: bool) -> Explanation:
        claim = self._words.holding(holder, [card], held)
        title = f"Why {claim}"
        lots = self._view.hands[holder].lots
        if card in self._view.loose:
            moves = [index for index, event in self._of_type("pass_card") if event["card"] == card]
            trail = self._handovers((self._events[moves[-1]].get("to") or DISCARD,), after=moves[-1])
            return Explanation(title, (self._handover(moves[-1]), *trail, Sentence(f"so {claim}")))
        if not lots:
            trail = self._handovers((holder,))[:1]
            return Explanation(title, (*trail, Sentence(f"so {claim}")))
        dealt_to = known.certainty().holder(card)
        if not held:
            asked = lots
        elif dealt_to:
            asked = lots = (dealt_to,)
        else:
            asked = tuple(other for other in known.holders if other not in lots)
        argument = self._argue(_proofs(known, self._view, card, asked), whole=len(asked) == 1)
        if lots == (holder,) and (self._unchanged(holder) or not held):
            return Explanation(title, tuple(argument))
        return Explanation(title, (*argument, *self._handovers(lots), Sentence(f"so {claim}")))

    def why_solution(self) -> Explanation | None:
        known = self._book.knowledge
        proof, solution = known.why_solution(), known.certainty().solution
        if proof is None or solution is None:
            return None
        return Explanation(f"Why it was {self._words.theory(solution)}", tuple(self._argue([proof])))

    def seen_openly(self, card: str, holder: str) -> Explanation:
        """For a viewer who sees every hand."""
        true_holder = next(name for name, hand in self._view.hands.items() if card in hand.cards)
        seen = f"every card is open to you, and {self._words.holding(true_holder, [card])}"
        source = max(
            index
            for kind in ("envelope", "deal", "face_up", "pass_hand", "pass_card")
            for index, event in self._of_type(kind)
            if card in event.get("cards", (event.get("card"),))
        )
        claim = self._words.holding(holder, [card], holder == true_holder)
        return Explanation(f"Why {claim}", (self._cite(seen, source),))

    def _why_open(self, card: str) -> Explanation:
        """Where an unsettled card may be, and whether a suggestion can still find out."""
        book = self._book
        words, certainty, places = self._words, book.knowledge.certainty(), book.holders_now(card)
        silent = [place for place in book.silent_holders() if place in places]
        where = (f"{'in' if place in PILES else 'with'} {words.who(place)}" for place in places)
        told = [Sentence(f"{words.card(card)} may be {listed(where, 'or')}")]
        told += (self.fact(fact.fact) for fact in certainty.open_facts if card in fact.cards)
        lost = (lot for place in silent for lot in self._view.hands[place].lots)
        told += self._handovers(lot for lot in lost if certainty.possible(card, lot))
        for index, event in self._of_type("out"):
            if event["seat"] in silent and not event["answers"]:
                told.append(self._cite(f"{words.who(event['seat'])} stopped answering suggestions", index))
        unanswerable = book.unanswerable()
        if card not in unanswerable:
            if ENVELOPE not in places:
                told.append(Sentence("wherever it is, it is not in the envelope"))
            elif silent:
                told.append(Sentence("if nobody shows it, that will not prove that it is in the envelope"))
            else:
                told.append(Sentence("suggest it to find out more"))
            return Explanation(f"Why {words.card(card)} is still open", tuple(told))
        told.append(Sentence("nobody who still answers can hold it, so nobody will ever show it"))
        kin = self._view.setting.categories[self._view.setting.cards[card].category]
        if rivals := [other for other in kin if other != card and other in unanswerable]:
            told.append(Sentence(f"the same goes for {words.cards(rivals)}"))
        if book.stuck:
            told.append(
                Sentence("no suggestion can tell you more: your best chance is the likeliest solution")
            )
        else:
            told.append(Sentence("only what you learn of other cards can still settle it"))
        return Explanation(f"Why no answer can settle {words.card(card)}", tuple(told))

    def fact(self, fact: Fact) -> Sentence:
        return self._facts([fact])

    def _argue(self, proofs: Iterable[Proof], whole: bool = True) -> list[Sentence]:
        """Without `whole`, the proofs share one conclusion, which makes their obvious last steps idle."""
        steps: dict[object, Step] = {}
        for proof in proofs:
            for step in self._shortened(proof):
                if whole or step.rule != "held_elsewhere":
                    steps.setdefault(step.fact or (step.card, step.holder), step)
        told: list[Sentence] = []
        for is_fact, run in groupby(steps.values(), key=lambda step: step.fact is not None):
            if is_fact:
                alike: dict[object, list[Fact]] = {}
                for fact in (step.fact for step in run if step.fact):
                    alike.setdefault((fact.source, fact.kind, fact.holders), []).append(fact)
                told += map(self._facts, alike.values())
            else:
                told += map(self._conclusion, run)
        return told

    def _shortened(self, proof: Proof) -> list[Step]:
        """Nobody needs a hand that they can see counted out to know that a card is not in it."""
        steps = list(proof.steps)
        counted_out: set[int] = set()
        for number, step in enumerate(steps):
            hand = [fact for each in step.because if (fact := proof.steps[each].fact)]
            sources = {fact.source for fact in hand}
            if step.rule == "hand_full" and len(hand) == len(step.because) and self._one_sight(sources):
                counted_out.update(step.because)
                steps[number] = Step("fact", Fact("lacks", (step.holder,), (step.card,), hand[0].source))
        idle = counted_out.difference(*(step.because for step in steps))
        return [step for number, step in enumerate(steps) if number not in idle]

    def _one_sight(self, sources: set[Hashable]) -> bool:
        """Whether the sources are one event that laid a whole hand open."""
        first = next(iter(sources), None)
        return len(sources) == 1 and isinstance(first, int) and self._events[first]["type"] in _OPEN_HANDS

    def _facts(self, facts: list[Fact]) -> Sentence:
        """Facts of one kind, from one event, about the same hands."""
        first, words = facts[0], self._words
        assert isinstance(first.source, int)
        event = self._events[first.source]
        cards = [card for fact in facts for card in fact.cards]
        held, kind = first.kind != "lacks", event["type"]
        names = words.cards(cards, "and" if held else "or")
        if first.kind == "holds_one_of" and len(cards) > 1:
            names = f"{'one' if kind == 'show' else 'at least one'} of {names}"
        actor = event.get("holder") or event.get("seat") or ""
        if first.kind == "not_solution":
            return self._cite(f"{words.who(actor)} wrongly accused {words.theory(cards)}", first.source)
        if kind == "show":
            claim = f"{words.who(actor)} showed {words.who(event['to'])} {names}"
        elif kind == "no_card":
            claim = f"{words.who(actor)} could not show {names}"
        elif kind == "clue":
            claim = f"a clue said that {words.who(actor)} {'had' if held else 'did not have'} {names}"
        elif kind == "pass_card":
            claim = f"{words.who(actor)} gave up {names} face up"
        elif kind == "pass_hand":
            claim = (
                f"the cards that {words.who(actor)} left {'included' if held else 'did not include'} {names}"
            )
        elif kind == "peek":
            claim = f"{words.who(actor)} {'saw' if held else 'did not see'} {names} in the envelope"
        else:
            claim = self._dealt(first.holders[0], cards, held)
            if kind in ("accuse", "end"):
                claim = f"the {'accusation' if kind == 'accuse' else 'end of the game'} showed that {claim}"
            return self._cite(claim, first.source)
        if kind != "peek" and first.holders != (actor,):
            claim += f", from the cards dealt to {listed(map(words.who, first.holders))}"
        return self._cite(claim, first.source)

    def _conclusion(self, step: Step) -> Sentence:
        words, size = self._words, self._view.dealt.get(step.holder, 0)
        category = self._view.setting.cards[step.card].category
        hand = words.who(step.holder) if step.holder in PILES else f"{words.whose(step.holder)} hand"
        reason = {
            "only_place": "no other place is left for it",
            "hand_full": f"that accounts for the whole of {hand}" if size else f"{hand} is empty",
            "hand_needs": f"that leaves just {counted(size, 'card')} to fill {hand} of {size}",
            "category_solved": f"the envelope holds only one {category}",
            "last_of_category": f"no other {category} is left",
            "wrong_accusation": "the rest of that accusation was right",
            "no_room": f"that fills {hand} of {size}",
            "search": "no other deal fits these facts",
        }.get(step.rule)
        claim = f"so {self._dealt(step.holder, [step.card], step.held)}"
        return Sentence(f"{reason}, {claim}" if reason else claim)

    def _dealt(self, holder: str, cards: Sequence[str], held: bool) -> str:
        """In the present tense for as long as that is true."""
        words = self._words
        if holder in PILES or (self._unchanged(holder) and self._view.loose.keys().isdisjoint(cards)):
            return words.holding(holder, cards, held)
        names = words.cards(cards, "and" if held else "or")
        return f"{words.does(holder, 'were', 'was')} {'' if held else 'not '}dealt {names}"

    def _unchanged(self, holder: str) -> bool:
        return self._view.hands[holder].lots == (holder,)

    def _handovers(self, givers: Iterable[str], after: int = -1) -> list[Sentence]:
        """How these hands came to be where they are."""
        holders, told = set(givers), []
        for index, event in self._of_type("pass_hand"):
            if index > after and event["seat"] in holders:
                holders ^= {event["seat"]}
                holders.add(event.get("to") or DISCARD)
                told.append(self._handover(index))
        return told

    def _handover(self, index: int) -> Sentence:
        words, event = self._words, self._events[index]
        seat, to = event["seat"], event.get("to")
        if event["type"] == "pass_card":
            deed = f"gave {words.who(to)}" if to else "discarded"
            return self._cite(f"{words.who(seat)} {deed} {words.card(event['card'])} face up", index)
        fate = f"passed to {words.who(to)}" if to else "were discarded"
        return self._cite(f"{words.whose(seat)} cards {fate}", index)

    def _cite(self, claim: str, index: int) -> Sentence:
        earlier = map(self._events.__getitem__, range(index, -1, -1))
        turn = next((event for event in earlier if event["type"] == "turn" and "own" not in event), None)
        return Sentence(claim, index, f"round {turn['round']}" if turn else "the deal")

    def _of_type(self, kind: str) -> Iterator[tuple[int, Event]]:
        return (
            (i, event) for i, event in enumerate(self._events) if event["type"] == kind and "own" not in event
        )


def holders_now(view: State, lots: Iterable[str]) -> tuple[str, ...]:
    """Who now has any of these hands as dealt."""
    wanted = set(lots)
    return tuple(holder for holder, hand in view.hands.items() if wanted.intersection(hand.lots))


def _proofs(known: Knowledge, view: State, card: str, holders: Sequence[str]) -> list[Proof]:
    """A proof about the card for each holder, from facts that are minimal for all of them together."""
    proofs = [proof for holder in holders if (proof := known.why(card, holder))]
    if len(proofs) < 2:
        return proofs
    used = {fact for proof in proofs for fact in proof.facts}
    facts = [fact for fact in known.facts if fact in used]
    for spare in reversed(facts):
        rest = [fact for fact in facts if fact is not spare]
        if set(_knowing(view, rest).certainty().holders(card)).isdisjoint(holders):
            facts = rest
    least = _knowing(view, facts)
    return [proof for holder in holders if (proof := least.why(card, holder))]


def _knowing(view: State, facts: Iterable[Fact]) -> Knowledge:
    known = Knowledge(view.setting.categories, view.dealt)
    for fact in facts:
        if fact.kind == "not_solution":
            known.not_solution(fact.cards, source=fact.source)
        elif fact.kind == "holds_one_of":
            known.holds_one_of(fact.holders, fact.cards, source=fact.source)
        else:
            getattr(known, fact.kind)(fact.holders, fact.cards[0], source=fact.source)
    return known
