"""The novice and the logician, clause by clause of their definitions."""

import pytest

from tests.ai.parlour import SOLUTION

both = pytest.mark.parametrize("level", ["novice", "logician"])


@both
def test_crosses_off_its_own_cards_and_those_shown_to_it(parlour, level):
    table = parlour()
    table.ask("scarlet", "mustard", "knife", "hall", shown="knife")
    detective = table.detective(level)
    assert set(detective.candidates("weapon")) == {"lead_pipe", "revolver", "rope", "wrench"}
    assert set(detective.candidates("suspect")) == {"mustard", "white", "green", "peacock", "plum"}


@both
def test_takes_an_unanswered_card_that_it_does_not_hold_as_solved(parlour, level):
    table = parlour()
    table.ask("scarlet", "plum", "candlestick", "hall")
    detective = table.detective(level)
    assert list(detective.candidates("suspect")) == ["plum"]
    assert [len(detective.candidates(name)) for name in ("weapon", "room")] == [5, 6]


def test_only_the_logician_learns_from_the_questions_of_others(parlour):
    table = parlour()
    table.ask("mustard", "scarlet", "lead_pipe", "hall")
    assert "lead_pipe" in table.detective("novice").candidates("weapon")
    assert "lead_pipe" not in table.detective("logician").candidates("weapon")


def test_only_the_logician_reasons_from_the_size_of_a_hand(parlour):
    table = parlour()
    table.tell("green", "peacock", "revolver", "rope", "billiard_room")
    table.tell("mustard", "mustard", "knife", "dining_room", "kitchen", "ballroom")
    table.ask("mustard", "plum", "revolver", "hall")
    assert len(table.detective("novice").candidates("suspect")) == 3
    assert list(table.detective("logician").candidates("suspect")) == ["plum"]


@pytest.mark.parametrize(("level", "also"), [("novice", {"lead_pipe"}), ("logician", set())])
def test_suggests_at_random_among_all_that_it_suspects(parlour, level, also):
    table = parlour()
    table.ask("mustard", "scarlet", "lead_pipe", "hall")
    table.tell("mustard", "mustard")
    table.enter("scarlet", "library")
    assert table.named(level) == (
        {"white", "green", "peacock", "plum"},
        {"knife", "revolver", "rope", "wrench"} | also,
    )


@both
def test_heads_for_the_nearest_room_that_it_suspects(parlour, level):
    table = parlour()
    table.roll_from((7, 5), 4)
    assert {"hall", "study"} < set(table.options("walk"))
    assert table.choice(level) == ["walk", "library"]
    table.tell("mustard", "kitchen")
    table.roll_from((17, 16), 4)
    assert "kitchen" in table.options("walk")
    assert table.choice(level) == ["walk", "ballroom"]


@both
def test_walks_towards_a_room_that_is_out_of_reach(parlour, level):
    table = parlour()
    table.tell("mustard", "kitchen")
    table.roll_from((7, 3), 3)
    assert table.choice(level) == ["walk", "7,6"]


def test_with_the_room_solved_only_the_logician_makes_do_with_one_of_its_own(parlour):
    table = parlour()
    table.ask("scarlet", "scarlet", "candlestick", "library")
    table.roll_from((17, 7), 2)
    assert {"lounge", "dining_room"} < set(table.options("walk"))
    assert table.choice("logician") == ["walk", "lounge"]
    assert table.detective("novice").goal() == "library"
    table.roll_from((7, 7), 2)
    assert table.choice("logician") == ["walk", "library"]


@both
def test_takes_a_passage_only_to_some_purpose(parlour, level):
    table = parlour()
    table.begin_at("study")
    assert table.choice(level) == ["passage", "kitchen"]
    table.tell("mustard", "kitchen")
    table.begin_at("kitchen")
    assert table.choice(level) == ["roll"]


@both
def test_when_summoned_suggests_only_in_a_room_that_it_suspects(parlour, level):
    table = parlour()
    table.ask("mustard", "scarlet", "rope", "library")
    table.turn("scarlet")
    assert table.choice(level)[0] == "suggest"
    table.ask("mustard", "scarlet", "rope", "hall")
    table.turn("scarlet")
    assert table.choice(level) == ["roll"]


def test_only_the_logician_shows_the_same_card_again(parlour):
    table = parlour()
    table.ask("green", "plum", "candlestick", "hall", shown="hall")
    assert table.shows("logician", "green", "candlestick", "hall") == {"hall"}
    assert table.shows("logician", "white", "candlestick", "hall") == {"candlestick", "hall"}
    assert table.shows("novice", "green", "candlestick", "hall") == {"candlestick", "hall"}


@both
def test_accuses_as_soon_as_it_is_certain_and_never_before(parlour, level):
    table = parlour()
    table.tell_all_but("knife")
    table.ask("scarlet", "scarlet", "candlestick", "hall")
    assert table.choice(level) == ["end_turn"]
    table.ask("scarlet", "plum", "knife", "library")
    assert table.choice(level) == ["accuse", SOLUTION]


@both
def test_does_not_guess_after_many_fruitless_suggestions(parlour, level):
    table = parlour()
    for _ in range(25):
        table.ask("scarlet", "scarlet", "candlestick", "hall")
    assert table.choice(level) == ["end_turn"]
