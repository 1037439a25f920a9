"""What a handler costs: Thunder's speed as a share of Classic's, in elapsed time."""

from statistics import median
from time import perf_counter

from cluedesk.planning import plan_game
from cluedesk.scripting.files import files_from
from cluedesk.scripting.library import from_files, load_scenario
from cluedesk.scripting.scenario import Scenario
from cluedesk.session import Session

GAMES, BATCHES = 40, 5
THUNDER = b"""return {
  api = 1,
  name = "Thunder",
  extends = "classic",
  on = {
    roll = function(game, event)
      if event.dice[1] == 6 then
        game.vars.sixes = (game.vars.sixes or 0) + 1
        if game.vars.sixes == 3 then
          game:announce("Thunder shakes the house " .. game:random(2, 5) .. " times.")
        end
      end
    end,
  },
}"""


def turns_a_second(scenario: Scenario, level: str) -> float:
    """Turns rather than games, since Thunder's draw changes the later dice and so a game's length."""
    started, turns = perf_counter(), 0
    for seed in range(GAMES):
        session = Session(scenario, plan_game(scenario, [level] * 4, seed))
        session.play()
        turns += sum(event["type"] == "turn" for event in session.game.events)
    return turns / (perf_counter() - started)


def main() -> None:
    classic = load_scenario("classic")
    thunder = from_files(files_from("thunder", {"scenario.lua": THUNDER}))
    for level in ("novice", "logician"):
        pairs = [(turns_a_second(classic, level), turns_a_second(thunder, level)) for _ in range(BATCHES)]
        plain, scripted = map(median, zip(*pairs, strict=True))
        print(
            f"four {level}s: Classic {plain:,.0f} turns/s, Thunder {scripted:,.0f} turns/s,"
            f" {scripted / plain:.2f} of Classic's speed (target: at least 0.50)"
        )


if __name__ == "__main__":
    main()
