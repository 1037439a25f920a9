"""A Classic table with a known deal, at which a detective can be asked what it would do."""

from random import Random

from cluedesk.ai import make_detective
from cluedesk.model.decisions import Branch, Decision, Option, Step
from cluedesk.testing import Table

SEATS = ("scarlet", "mustard", "white", "green")
SOLUTION = ["plum", "wrench", "library"]
HANDS = {
    "scarlet": ["scarlet", "candlestick", "study", "hall", "lounge"],
    "mustard": ["mustard", "knife", "dining_room", "kitchen", "ballroom"],
    "white": ["white", "green", "lead_pipe", "conservatory"],
    "green": ["peacock", "revolver", "rope", "billiard_room"],
}
DOORSTEPS = {
    "study": (6, 4),
    "hall": (11, 7),
    "lounge": (17, 6),
    "dining_room": (17, 8),
    "kitchen": (19, 17),
    "ballroom": (9, 16),
    "conservatory": (5, 19),
    "billiard_room": (6, 15),
    "library": (7, 8),
}


class Advice:
    """Fixed scores by topic."""

    def __init__(self, **scores):
        self.topics = scores

    def advise(self, step, outlook):
        return self.topics[step.topic]


class Parlour(Table):
    """The detective under test is Scarlet."""

    def __init__(self, scenario="classic", **rules):
        super().__init__(scenario, SEATS, rules=rules, envelope=SOLUTION, hands=HANDS)

    def enter(self, seat, room):
        self.roll_from(DOORSTEPS[room], 1, seat)
        self.act("walk", room)

    def roll_from(self, place, die, seat="scarlet"):
        self.begin_at(place, seat)
        self.dice(die)
        self.act("roll")

    def begin_at(self, place, seat="scarlet"):
        self.put(seat, place)
        self.turn(seat)

    def ask(self, seat, *cards, shown=None):
        """The seat walks into the room and suggests."""
        self.enter(seat, cards[-1])
        if shown:
            self.answer(shown)
        self.act("suggest", list(cards))

    def tell(self, holder, *cards):
        """Scarlet is shown these cards, with nothing else to be learnt."""
        for card in cards:
            clue = {"type": "clue", "holder": holder, "cards": [card], "has": True, "only": ["scarlet"]}
            self._game.emit(clue)

    def tell_all_but(self, *hidden):
        for seat in SEATS[1:]:
            self.tell(seat, *(card for card in HANDS[seat] if card not in hidden))

    def discard(self, seat):
        self._game.emit({"type": "pass_hand", "seat": seat, "to": None, "cards": HANDS[seat]})
        self._game.emit({"type": "out", "seat": seat, "reason": "gone", "plays": False, "answers": False})

    def detective(self, level, advice=None):
        detective = make_detective(level, "scarlet", Random(0), advice)
        for event in self.events(seen_by="scarlet"):
            detective.observe(event)
        return detective

    def choices(self, level, tries=1, advice=None):
        """What the level does now, with each of so many generators."""
        return choices(self.detective(level, advice), self._decision(), tries)

    def choice(self, level, advice=None):
        return self.choices(level, 1, advice)[0]

    def shows(self, level, asker, *cards):
        step = Step("show", "", tuple(Option(card, card, cards=(card,), seat=asker) for card in cards))
        return {card for (card,) in choices(self.detective(level), Decision("scarlet", Branch(step)), 20)}

    def named(self, level):
        """The suspects and the weapons that the level may suggest here."""
        suggestions = [cards for _, cards in self.choices(level, 60)]
        return {cards[0] for cards in suggestions}, {cards[1] for cards in suggestions}


def choices(detective, decision, tries):
    found = []
    for seed in range(tries):
        detective.rng.seed(seed)
        found.append(decision.checked(detective.choose(decision)))
    return found
