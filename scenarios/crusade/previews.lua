-- What a person sees before committing to an attack: the line, the area, who is caught in it, and the odds.
local arms = require("arms")
local dice = require("dice")
local field = require("field")
local forces = require("forces")
local walls = require("walls")
local words = require("words")

local previews = {}

local MOST_NAMED = 3

-- "28%", or "8% to 28%" where the defender chooses among unlike pieces.
local function span(pieces, chance_of)
  local least, most = 1, 0
  for _, piece in ipairs(pieces) do
    local chance = chance_of(piece)
    least, most = math.min(least, chance), math.max(most, chance)
  end
  return words.percent(least) .. (words.percent(most) ~= words.percent(least) and " to " .. words.percent(most) or "")
end

local function odds(attacker, weapon, among, named)
  local first = among[1]
  local text = span(among, function(victim) return arms.chance(attacker, weapon, victim, among.minor) end) .. " to kill"
  if named then text = text .. " " .. (#among > 1 and "one in " .. words.room(first.room) or words.piece(first)) end
  if #among == 1 and first.attrs.life > 1 then
    text = text .. ", " .. words.percent(arms.chance(attacker, weapon, first, among.minor, 1)) .. " to wound"
  end
  if weapon == "hand" then
    text = text .. "; " .. span(among, function(victim) return arms.chance(victim, weapon, attacker) end) .. " to die"
  end
  return text
end

function previews.option(attacker, weapon, aim, markers)
  local lines, marked, own = {}, {}, 0
  for index, among in ipairs(aim.hits) do
    if index <= MOST_NAMED then lines[index] = odds(attacker, weapon, among, #aim.hits > 1 or aim.area) end
    if among[1].owner == attacker.owner then own = own + 1 end
    for _, piece in ipairs(among) do marked[#marked + 1] = piece.id end
  end
  if #aim.hits > MOST_NAMED then lines[#lines + 1] = "and " .. #aim.hits - MOST_NAMED .. " more" end
  if own > 0 then lines[#lines + 1] = "Hits " .. own .. " of your own!" end
  -- A beam that can end only in walls is sure to strike one of them.
  local exits = aim.exits or {}
  local cornered = #field.filter(exits, function(edge) return field.is_wall[edge] end) == #exits
  local holes = aim.holes or cornered and { exits[1] } or {}
  if #holes > 0 then
    local chance = dice.at_least(forces.GUNS[weapon].dice, 1)
    lines[#lines + 1] = words.percent(chance) .. " to blow " .. words.count(#holes, "hole")
  end
  local danger = walls.danger_of(holes, markers)
  for _, id in ipairs(marked) do
    if id == attacker.owner then danger = danger or "Your own detective would be hit." end
  end
  return {
    id = aim.id, value = aim.id, piece = aim.piece, place = aim.place, wall = aim.wall, hostile = true,
    label = (weapon == "hand" and "Fight " or "Fire the " .. forces.GUNS[weapon].name .. " at ") .. aim.at,
    confirm = danger and danger .. " Fire?",
    preview = { line = aim.line, squares = aim.area, pieces = marked, text = table.concat(lines, "\n") },
  }
end

return previews
