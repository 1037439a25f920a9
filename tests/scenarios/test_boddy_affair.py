import pytest

from cluedesk.campaigns.authored import load_campaign
from cluedesk.campaigns.service import Campaigns
from cluedesk.testing import Table
from tests.campaigns.support import decide
from tests.storage.conftest import store

__all__ = ["store"]

SEATS = ["scarlet", "mustard", "green", "plum"]


def case(name, **campaign):
    scenario = load_campaign("boddy_affair").scenarios[name]
    return Table(scenario, SEATS, hands={"plum": ["rope"]}, campaign=campaign)


@pytest.mark.parametrize("name", ["the_will", "the_storm", "house_arrest", "the_vigil", "the_signal"])
def test_a_carried_favour_is_spent_to_see_a_card(name):
    with case(name, favours={"scarlet": 1, "green": 2}) as table:
        table.turn()
        table.act("favour", "plum")
        assert [event["cards"] for event in table.events("clue", seen_by="scarlet")] == [["rope"]]
        assert "favour" not in table.options()
        assert table.lua("return game.campaign.favours") == {
            "scarlet": 0,
            "mustard": 0,
            "green": 2,
            "plum": 0,
        }


def test_only_the_first_to_mend_the_fuse_earns_a_favour():
    with case("the_storm") as table:
        for seat in ("scarlet", "green"):
            table.turn(seat)
            table.lua('game:spawn("fuse_box", { solid = false }, "hall")')
            table.put(seat, "hall")
        assert table.lua("return game.campaign.favours") == {
            "scarlet": 1,
            "mustard": 0,
            "green": 0,
            "plum": 0,
        }


@pytest.mark.parametrize(("key", "minutes", "sixes"), [(False, 40, 1), (True, 50, 2)])
def test_the_key_buys_time(key, minutes, sixes):
    with case("the_vigil", key=key) as table:
        assert table.state.counters["clock"].value == minutes
    with case("the_signal", key=key) as table:
        for _ in range(sixes):
            assert table.events("invasion") == []
            table.turn()
            table.dice(6)
            table.act("roll")
        assert len(table.events("invasion")) == 1


def test_the_police_move_their_seals_each_round_and_clear_a_suspect_in_the_third():
    with case("house_arrest") as table:
        before = set()
        for _ in range(3):
            assert table.events("clue") == []
            table.turn("scarlet")
            layout = table.state.layout
            sealed = {layout.board.edges[doorway] for doorway in layout.locked}
            assert len(sealed) == 2 and not sealed & before
            before = sealed
        assert [clue["has"] for clue in table.events("clue", seen_by="green")] == [False]
        table.put("scarlet", "study")
        table.lua("game.vars.sealed = { kitchen = true }")
        assert "passage" not in table.options()


@pytest.mark.parametrize(
    ("winners", "third", "key", "favours", "ending"),
    [
        (["player", "plum", "player", "green", "player"], "courier", True, [3, 1, 2, 2], "concrete"),
        (["plum", "player", "plum", None, "plum"], "courier", False, [2, 1, 1, 3], "goes to Professor Plum"),
        ([None, "green", "player", "green", "green"], "arrest", True, [2, 1, 3, 1], "goes to Mr. Green"),
    ],
)
def test_the_story_branches_and_carries_what_was_won(store, winners, third, key, favours, ending):
    campaigns = Campaigns(store)
    campaign = campaigns.begin(load_campaign("boddy_affair"), seed=1)
    for winner in winners:
        carried = campaigns.next_case(campaign.id).plan.campaign
        campaign = decide(store, campaigns, campaign.id, winner)
    assert [each.briefing.chapter for each in campaign.cases] == ["will", "storm", third, "vigil", "signal"]
    assert (carried["key"], [carried["favours"][seat] for seat in SEATS]) == (key, favours)
    assert campaign.finished and ending in campaign.story[-1].text
