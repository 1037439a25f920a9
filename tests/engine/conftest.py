import pytest

from cluedesk.testing import Table

SEATS = ("scarlet", "mustard", "white", "green")
SOLUTION = ["plum", "wrench", "library"]
HANDS = {
    "scarlet": ["scarlet", "candlestick", "study", "hall", "lounge"],
    "mustard": ["mustard", "knife", "dining_room", "kitchen", "ballroom"],
    "white": ["white", "green", "lead_pipe", "conservatory"],
    "green": ["peacock", "revolver", "rope", "billiard_room"],
}


@pytest.fixture
def table():
    """Makes four-seat Classic games with a known deal."""
    tables = []

    def make(**rules):
        tables.append(Table("classic", SEATS, rules=rules, envelope=SOLUTION, hands=HANDS))
        return tables[-1]

    yield make
    for each in tables:
        each.close()


def rolled(table, origin, *dice, seat="scarlet"):
    """Where the seat may walk from there with those dice."""
    table.put(seat, origin)
    table.turn(seat)
    table.dice(*dice)
    table.act("roll")
    return set(table.options("walk")) if "walk" in table.options() else set()


def enter_hall(table, seat="scarlet"):
    rolled(table, (11, 7), 1, seat=seat)
    table.act("walk", "hall")
