"""Time and memory of certainty, odds, samples and proofs, on the positions of whole games.

The games have no board: each seat in turn suggests cards that, for all it knows, may be in the envelope,
until one seat has solved the case. Times are processor time.
"""

import argparse
import random
import statistics
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cluedesk.deduction import Knowledge

CLASSIC = (6, 6, 9)
LARGE = (9, 9, 12)
LARGEST = (12, 12, 16)


def table(deck: Sequence[int], seats: int) -> tuple[dict[str, list[str]], dict[str, int]]:
    names = ("suspect", "weapon", "room")
    categories = {name: [f"{name}{n}" for n in range(count)] for name, count in zip(names, deck, strict=True)}
    dealt = sum(deck) - len(deck)
    return categories, {f"seat{n}": len(range(n, dealt, seats)) for n in range(seats)}


def game_positions(deck: Sequence[int], seats: int, seed: int) -> Iterator[Knowledge]:
    """What one seat knows after the deal and after each suggestion, and last what the winner knows."""
    rng = random.Random(seed)
    categories, sizes = table(deck, seats)
    names = list(sizes)
    envelope = [rng.choice(cards) for cards in categories.values()]
    rest = [card for cards in categories.values() for card in cards if card not in envelope]
    rng.shuffle(rest)
    hands = {name: rest[n::seats] for n, name in enumerate(names)}
    minds = {name: Knowledge(categories, sizes) for name in names}
    for name, hand in hands.items():
        for card in hand:
            minds[name].holds(name, card)
    watched = minds[rng.choice(names)]
    while True:
        yield watched.copy()
        asker, *others = names
        names = [*others, asker]
        cards = [rng.choice(group) for group in minds[asker].candidates().values()]
        if rng.random() < 0.5:  # on a board, the room is often just the one within reach
            cards[-1] = rng.choice(categories["room"])
        _answer(cards, asker, others, hands, minds, rng)
        if all(len(group) == 1 for group in minds[asker].candidates().values()):
            yield minds[asker]
            return


def _answer(
    cards: list[str],
    asker: str,
    others: list[str],
    hands: dict[str, list[str]],
    minds: dict[str, Knowledge],
    rng: random.Random,
) -> None:
    for other in others:
        if matches := [card for card in cards if card in hands[other]]:
            for mind in minds.values():
                mind.holds_one_of(other, cards)
            minds[asker].holds(other, rng.choice(matches))
            return
        for mind in minds.values():
            for card in cards:
                mind.lacks(other, card)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def report(deck: Sequence[int], seat_counts: Sequence[int], games: int, every: int) -> None:
    rng = random.Random(0)
    times: dict[str, list[float]] = defaultdict(list)
    positions: list[Knowledge] = []
    for seats in seat_counts:
        for seed in range(games):
            *earlier, last = game_positions(deck, seats, seed)
            positions += [*earlier[seed % every :: every], last]
    exact, proofs = 0, []
    for position in positions:
        times["certainty"].append(_milliseconds(position.copy().certainty))
        times["2,000 samples"].append(_milliseconds(partial(position.copy().sample, 2000, 0)))
        known = position.copy()
        times["odds"].append(_milliseconds(known.odds))
        times["solutions, after odds"].append(_milliseconds(partial(known.odds().solutions, 5)))
        exact += known.odds().exact
        stated = {(fact.cards[0], fact.holders[0]) for fact in known.facts if fact.kind == "lacks"}
        seen = {fact.cards[0] for fact in known.facts if fact.kind == "holds"}
        cells = [(card, holder) for card in known.cards if card not in seen for holder in known.holders]
        deduced = [cell for cell in cells if cell not in stated and known.odds().chance(*cell) in (0, 1)]
        cell = rng.choice(deduced)
        times["why"].append(_milliseconds(partial(known.why, *cell)))
        if proof := known.why(*cell):
            proofs.append(proof)
        if known.certainty().solution:
            times["why_solution"].append(_milliseconds(known.why_solution))
    slowest = sorted(zip(times["odds"], range(len(positions)), strict=True))[-3:]
    peak = max(_peak_megabytes(positions[index].copy().odds) for _, index in slowest)
    searched = sum(any(step.rule == "search" for step in proof.steps) for proof in proofs)
    print(
        f"{sum(deck)} cards, seats {list(seat_counts)}: {len(positions)} positions, {exact} counted exactly"
    )
    for name, taken in times.items():
        print(f"  {name:22} median {statistics.median(taken):7.1f} ms   worst {max(taken):7.1f} ms")
    print(f"  peak memory of the three slowest odds: {peak:.1f} MB")
    print(
        f"  proofs of deduced cells: median {statistics.median(len(proof.facts) for proof in proofs):.0f} "
        f"facts; {searched} of {len(proofs)} need a search"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="Classic games for each number of seats")
    games = parser.parse_args().games
    Knowledge(*table(CLASSIC, 3)).odds().solutions(1)  # keeps the imports out of the times
    print("Target for odds on 21 cards: median 5 ms or less, worst 100 ms or less, under 100 MB")
    report(CLASSIC, (3, 4, 5, 6), games, every=1)
    print("Target for odds on larger decks: worst 1,000 ms or less")
    report(LARGE, (4, 6, 9), max(1, games // 5), every=8)
    report(LARGEST, (3, 6, 10), max(1, games // 5), every=12)


if __name__ == "__main__":
    main()
