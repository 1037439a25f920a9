local favours = require("shared.favours")

return favours.added_to({
  api = 1,
  name = "The Storm",
  extends = "blackout",
  victim = "the second Mr. Boddy",
  rules = "# The Storm\n\nThe servants are afraid of the dark. Whoever first mends the fuse earns a favour.",
  on = {
    -- Blackout removes the fuse box when it is mended.
    remove = function(game, event)
      if event.piece ~= "fuse_box" or game.vars.thanked then return end
      local seat = game:turn().seat
      game.vars.thanked = true
      game:announce("The servants are grateful. " .. game:name(seat) .. " is owed a favour.")
      favours.add(game, seat, 1)
    end,
  },
})
