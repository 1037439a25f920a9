import random
from itertools import product

import pytest

from benchmarks.deduction import LARGE, game_positions, table
from cluedesk.deduction import Fact, Knowledge
from tests.deduction.brute import SHAPES, all_deals, fitting, positions, state
from tests.deduction.test_certainty import DECK, SIZES


def as_fact(step):
    return step.fact or Fact("holds" if step.held else "lacks", (step.holder,), (step.card,))


def assert_sound_and_minimal(proof, conclusions, everything):
    def follows(facts, wanted):
        deals = fitting(everything, facts)
        return len(fitting(deals, wanted)) == len(deals)

    assert follows(proof.facts, conclusions)
    for spared in proof.facts:
        assert not follows([fact for fact in proof.facts if fact is not spared], conclusions)
    assert sorted((step.fact for step in proof.steps if step.fact), key=lambda f: f.source) == list(
        proof.facts
    )
    for number, step in enumerate(proof.steps):
        if step.rule != "fact":
            assert all(earlier < number for earlier in step.because)
            assert follows([as_fact(proof.steps[earlier]) for earlier in step.because], [as_fact(step)])


def test_proofs_are_sufficient_minimal_and_valid_step_by_step():
    rules = set()
    for seed in range(70):
        rng = random.Random(seed)
        *_, (known, deals) = positions(seed, steps=rng.randint(6, 22))
        everything = all_deals(SHAPES[seed % len(SHAPES)])
        for card, holder in rng.sample(list(product(known.cards, known.holders)), 10):
            outcomes = {deal[card] == holder for deal in deals}
            proof = known.why(card, holder)
            assert (proof is None) == (len(outcomes) == 2)
            if proof:
                conclusion = Fact("holds" if True in outcomes else "lacks", (holder,), (card,))
                assert_sound_and_minimal(proof, [conclusion], everything)
                assert proof.steps[-1].fact or as_fact(proof.steps[-1]) == conclusion
                rules |= {step.rule for step in proof.steps}
        solution, proof = known.certainty().solution, known.why_solution()
        assert (proof is None) == (solution is None)
        if proof:
            assert_sound_and_minimal(
                proof, [Fact("holds", ("envelope",), (c,)) for c in solution], everything
            )
    assert len(rules) >= 10


def test_a_shown_card_is_worked_out_in_reading_order():
    known = Knowledge(DECK, SIZES)
    known.holds("ann", "knife", source="mine")
    known.lacks("cy", "rope", source="beside the point")
    known.holds_one_of("bob", ["knife", "hall", "white"], source="shown")
    known.lacks("bob", "hall", source="passed")
    *facts, last = known.why("white", "bob").steps
    assert [step.fact.source for step in facts] == ["shown", "mine", "passed"]
    assert (last.rule, last.card, last.holder, last.held) == ("one_of", "white", "bob", True)
    assert last.because == (0, 1, 2)


def test_a_later_direct_fact_replaces_a_longer_argument():
    known = Knowledge(DECK, SIZES)
    known.holds_one_of("bob", ["hall", "white"])
    known.lacks("bob", "hall")
    known.holds("bob", "white", source="seen")
    assert [step.fact.source for step in known.why("white", "bob").steps] == ["seen"]


@pytest.mark.parametrize(
    ("facts", "cell", "rule"),
    [
        ([("holds", "ann", "rope")], ("rope", "bob"), "held_elsewhere"),
        ([("lacks", ("ann", "bob", "cy"), "rope")], ("rope", "envelope"), "only_place"),
        ([("holds", "ann", "rope"), ("holds", "ann", "hall")], ("plum", "ann"), "hand_full"),
        (
            [("lacks", "ann", card) for card in [*DECK["suspect"], *DECK["weapon"], "hall"]],
            ("study", "ann"),
            "hand_needs",
        ),
        ([("holds", "envelope", "rope")], ("knife", "envelope"), "category_solved"),
        ([("holds", "ann", "rope"), ("holds", "bob", "knife")], ("wrench", "envelope"), "last_of_category"),
        (
            [
                ("holds", "envelope", "plum"),
                ("holds", "envelope", "rope"),
                ("not_solution", ["plum", "rope", "hall"]),
            ],
            ("hall", "envelope"),
            "wrong_accusation",
        ),
        ([("holds", "ann", "rope"), ("holds_one_of", "ann", ["plum", "hall"])], ("knife", "ann"), "no_room"),
        (
            [("lacks", ("cy", "envelope"), card) for card in ["plum", "green", "rope", "hall"]],
            ("study", "ann"),
            "search",
        ),
    ],
)
def test_each_rule_names_its_kind_of_argument(facts, cell, rule):
    known = Knowledge(DECK, SIZES)
    for method, *arguments in facts:
        getattr(known, method)(*arguments)
    proof = known.why(*cell)
    assert (proof.steps[-1].rule, proof.facts) == (rule, known.facts)


def test_the_solution_of_a_large_game_has_a_minimal_proof():
    *_, known = game_positions(LARGE, 6, 0)
    facts = known.why_solution().facts

    def solution_from(some):
        fresh = Knowledge(*table(LARGE, 6))
        for fact in some:
            state(fresh, fact)
        return fresh.certainty().solution

    assert solution_from(facts) == known.certainty().solution
    assert not any(solution_from([fact for fact in facts if fact is not spared]) for spared in facts)
