"""Small random positions, and their deals listed one by one as the yardstick."""

import random
from functools import cache
from itertools import combinations, product

from cluedesk.deduction import Fact, Knowledge

SHAPES = [
    ((3, 2, 3), (2, 2, 1)),
    ((3, 3, 3), (2, 2, 2)),
    ((2, 3, 3), (2, 0, 1, 2)),
    ((4, 4), (3, 2, 1)),
    ((2, 2, 2, 2), (1, 1, 2)),
    ((1, 4, 4), (3, 3)),
    ((7,), (5, 1)),
]


def table(shape):
    categories = {f"kind{k}": [f"card{k}{i}" for i in range(size)] for k, size in enumerate(shape[0])}
    return categories, {f"seat{i}": size for i, size in enumerate(shape[1])}


@cache
def all_deals(shape):
    categories, sizes = table(shape)
    deals = [dict.fromkeys(cards, "envelope") for cards in product(*categories.values())]
    deck = [card for cards in categories.values() for card in cards]
    for seat, size in sizes.items():
        deals = [
            deal | dict.fromkeys(hand, seat)
            for deal in deals
            for hand in combinations([card for card in deck if card not in deal], size)
        ]
    return deals


def fits(deal, fact):
    if fact.kind == "not_solution":
        return any(deal[card] != "envelope" for card in fact.cards)
    return any(deal[card] in fact.holders for card in fact.cards) != (fact.kind == "lacks")


def fitting(deals, facts):
    for fact in facts:
        deals = [deal for deal in deals if fits(deal, fact)]
    return deals


def state(known, fact):
    if fact.kind == "not_solution":
        known.not_solution(fact.cards, source=fact.source)
    else:
        cards = fact.cards if fact.kind == "holds_one_of" else fact.cards[0]
        getattr(known, fact.kind)(fact.holders, cards, source=fact.source)


def positions(seed, steps=14, lies=0.0):
    """One growing Knowledge, with the deals that fit it after each new fact."""
    rng = random.Random(seed)
    shape = SHAPES[seed % len(SHAPES)]
    categories, sizes = table(shape)
    known = Knowledge(categories, sizes)
    deals = all_deals(shape)
    truth = rng.choice(deals)
    while len(known.facts) < steps and deals:
        kind = rng.choices(["holds", "lacks", "holds_one_of", "not_solution"], [1, 4, 7, 1])[0]
        holders = tuple(rng.sample(known.holders, rng.choice([1, 1, 1, 2])))
        cards = tuple(rng.sample(known.cards, rng.choice([2, 2, 3]) if kind == "holds_one_of" else 1))
        if kind == "not_solution":
            holders, cards = (), tuple(rng.choice(group) for group in categories.values())
        fact = Fact(kind, holders, cards, len(known.facts))
        if fits(truth, fact) or rng.random() < lies:
            state(known, fact)
            deals = fitting(deals, [fact])
            yield known, deals
