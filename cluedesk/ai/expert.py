"""The strongest level."""

from cluedesk.ai.logician import Logician


class Expert(Logician):
    level = "expert"
