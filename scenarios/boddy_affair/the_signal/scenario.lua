-- The Crusade. It comes on the first six, or on the second if the player has the key.
local invasion = require("invasion")

return require("shared.favours").added_to({
  api = 1,
  name = "The Signal",
  extends = "crusade",
  house_rules = { sixes = { fixed = 1 } },
  on = {
    ready = function(game)
      if not game.campaign.key then return end
      game:set_rule("sixes", 2)
      invasion.show_sixes(game)
    end,
  },
}, true)
