import re
from pathlib import Path
from typing import get_args

from cluedesk.deduction.derivation import Rule

PAGE = (Path(__file__).parents[2] / "docs" / "deduction.md").read_text(encoding="utf-8")


def test_the_example_runs_and_its_assertions_hold():
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(example, {})


def test_every_rule_of_a_proof_is_explained():
    assert re.findall(r"^\| `(\w+)` \|", PAGE.split("| `rule` |")[1], re.MULTILINE) == list(
        get_args(Rule)[1:]
    )
