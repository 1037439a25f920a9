-- Killing for the cards: catch a rival without a minder, take their weapon so that the fight is safe, and strike.
local field = require("field")
local fire = require("advice.fire")

local stalking = {}

local WORTH_A_DETOUR = 1.2

local function is_easy_prey(mind, rival)
  local side = field.filter(field.at(rival.post), function(piece) return piece.owner == rival.id end)
  return #side == 1 and fire.has_no_other_heir(mind, rival)
end

-- A plan to snatch the weapon of a rival who could then be fought without risk.
function stalking.disarm(mind, deeds)
  if not mind.level.stalks or field.pieces.revolver.carrier == mind.me then return nil end
  for _, deed in ipairs(deeds) do
    local weapon = field.pieces[deed:match("^snatch:(.*)") or ""]
    local rival = weapon and field.pieces[weapon.carrier]
    if rival and field.can_fight(mind.detective, rival) and is_easy_prey(mind, rival) then
      return { "weapons", deed }
    end
  end
end

-- Urges a walk that ends by a rival with cards worth having. A room is never given up for a corridor.
function stalking.walk(mind, step)
  if not (mind.level.stalks and mind.markers) or mind.solution then return nil end
  local scores, may_enter = {}, place.is_room(step.options[1].place)
  for _, rival in ipairs(mind.rivals) do
    for _, option in ipairs(step.options) do
      local reaches = option.place == rival.post
        or (not may_enter and place.is_square(option.place) and field.beside(rival, option.place))
      if reaches and is_easy_prey(mind, rival) and mind:secrets_of(rival.id) > WORTH_A_DETOUR then
        scores[option.id] = mind:secrets_of(rival.id)
      end
    end
  end
  return scores
end

return stalking
