"""What follows from facts about who was dealt which card: certainty, odds and proofs."""

from cluedesk.deduction.certainty import Certainty, OpenFact
from cluedesk.deduction.facts import ENVELOPE, Contradiction, Fact
from cluedesk.deduction.knowledge import Knowledge
from cluedesk.deduction.odds import Odds
from cluedesk.deduction.proof import Proof, Step

__all__ = ["ENVELOPE", "Certainty", "Contradiction", "Fact", "Knowledge", "Odds", "OpenFact", "Proof", "Step"]
