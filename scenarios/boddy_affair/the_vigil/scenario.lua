-- Midnight, with ten minutes more if the player has the key. `require` finds the parent's modules too.
local clock = require("clock")

return require("shared.favours").added_to({
  api = 1,
  name = "The Vigil",
  extends = "midnight",
  victim = "the third Mr. Boddy",
  house_rules = { minutes = { fixed = 40 } },
  on = {
    ready = function(game)
      if not game.campaign.key then return end
      game:announce("The cellar is locked, which gains you ten minutes.")
      clock.set(game, clock.minutes(game) + 10)
    end,
  },
})
