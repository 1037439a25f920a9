import pytest

from cluedesk.model.decisions import Branch, Decision, Option, Step
from cluedesk.model.errors import IllegalChoice

OPTIONS = (Option("a", "A", group="x"), Option("b", "B", group="x"), Option("c", "C", group="y"))
ONE = Step("one", "?", OPTIONS)
SEVERAL = Step("several", "?", OPTIONS, "several", least=1, most=2)
EACH = Step("each", "?", OPTIONS, "each")
SHARE = Step("share", "?", OPTIONS, "share", total=3)


@pytest.mark.parametrize(
    ("step", "answer", "stored"),
    [
        (ONE, "b", "b"),
        (SEVERAL, ("c", "a"), ["a", "c"]),
        (EACH, ["c", "b"], ["b", "c"]),
        (SHARE, {"c": 2, "b": 0, "a": 1}, {"a": 1, "c": 2}),
    ],
)
def test_an_answer_has_one_stored_form(step, answer, stored):
    assert step.checked(answer) == stored
    assert step.checked(step.default) == step.default


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        *((ONE, answer) for answer in ("z", ["a"], None, 0)),
        *((SEVERAL, answer) for answer in ([], ["a", "a"], ["a", "b", "c"], "a", [["a"]])),
        *((EACH, answer) for answer in (["a", "b"], ["a"], ["a", "b", "c"])),
        *((SHARE, answer) for answer in ({"a": 2}, {"a": 4, "b": -1}, {"z": 3}, {"a": 3.0}, ["a"])),
    ],
)
def test_other_answers_are_refused(step, answer):
    with pytest.raises(IllegalChoice):
        step.checked(answer)


def test_a_branch_is_worked_out_once_and_only_when_opened():
    opened = []

    def follow(answer):
        opened.append(answer)
        return Branch(SHARE) if answer == "b" else None

    decision = Decision("plum", Branch(ONE, follow))
    assert opened == []
    assert decision.checked(decision.complete(["b"])) == ["b", {"a": 3}]
    assert opened == ["b"]
    for choice in (["b"], ["a", {"a": 3}], "a", []):
        with pytest.raises(IllegalChoice):
            decision.checked(choice)
