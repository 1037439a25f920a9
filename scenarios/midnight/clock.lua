-- The clock is a counter, so that players and advice can both read it.
local TICK = 5

local clock = {}

function clock.minutes(game_or_view)
  return game_or_view:counter("clock")
end

function clock.set(game, minutes)
  game:set_counter("clock", { label = "Minutes to midnight", value = minutes })
end

function clock.wind(game)
  clock.set(game, game:rule("minutes"))
end

function clock.is_last_round(game_or_view)
  return clock.minutes(game_or_view) <= TICK
end

function clock.tick(game)
  clock.set(game, clock.minutes(game) - TICK)
  if clock.minutes(game) <= 0 then
    game:finish(nil, "midnight", "The clock strikes twelve, and the killer walks out into the night.")
  elseif clock.is_last_round(game) then
    game:announce("This is the last round. Accuse now, or never.", { title = "Five to Midnight", picture = "art/clock.svg" })
  end
end

-- In the last round a guess is better than silence, once the turn has nothing more to tell.
function clock.advise_turn(view)
  local turn = view:turn()
  if clock.is_last_round(view) and turn.moved and turn.steps == 0 and not turn.may_suggest then
    return { accuse = 1 }
  end
end

return clock
