import pytest

from cluedesk.ai.advice import advised, cleaned
from cluedesk.model.decisions import Option, Step

OPTIONS = tuple(Option(key, key) for key in "abcd")


def answer(scores, kind, **shape):
    step = Step("own", "", OPTIONS, kind, **shape)
    return step.checked(advised(step, cleaned(step, scores), lambda narrowed: narrowed.default))


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({}, "b"),
        ({"c": 1, "d": 2}, "d"),
        ({"b": -1}, "a"),
        ({"a": -3, "b": -2, "c": -1, "d": -4}, "c"),
        ({"a": float("nan"), "unknown": 5}, "b"),
        ({"c": float("inf")}, "c"),
    ],
)
def test_one(scores, expected):
    assert answer(scores, "one", preferred="b") == expected


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"d": 1}, ["a", "d"]),
        ({"a": 1, "b": 2, "c": 3, "d": 4}, ["b", "c", "d"]),
        ({"a": -1}, ["b", "c"]),
    ],
)
def test_several_stays_within_its_bounds(scores, expected):
    assert answer(scores, "several", least=2, most=3) == expected


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"a": 2, "c": 3}, {"a": 2, "c": 3}),
        ({"a": 1, "b": 1, "c": 1}, {"a": 2, "b": 2, "c": 1}),
        ({"a": -1}, {"b": 5}),
        ({"d": float("inf"), "b": 1}, {"d": 5}),
    ],
)
def test_shares_add_up(scores, expected):
    assert answer(scores, "share", total=5) == expected
