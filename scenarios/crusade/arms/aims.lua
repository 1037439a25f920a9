-- An aim is one way to use a weapon, worked out before any dice are rolled. The rules carry it out, the window
-- draws it and the advice weighs it.
--
--   id      stable, since saves keep it
--   at      what it is aimed at, in words
--   piece, place or wall   what is clicked to choose it
--   line, area             the spots that are drawn
--   hits    each is a list of pieces of which one takes the total, or the higher die if the list is `minor`
--   holes   the walls that it would open
local field = require("field")
local harm = require("harm")
local walls = require("walls")
local words = require("words")

local aims = {}

-- One aim for each piece, but for each side where they stand in a middle (X27).
function aims.at_pieces(attacker, pieces)
  local list, middles = {}, {}
  local function add(among)
    local first, several = among[1], #among > 1
    list[#list + 1] = {
      id = several and first.room .. ":" .. first.owner or first.id,
      at = several and field.pieces[first.owner].name .. "'s side in " .. words.room(first.room) or words.piece(first),
      piece = first.id, line = { attacker.post, first.post }, hits = { among },
    }
  end
  for _, piece in ipairs(pieces) do
    if not field.in_middle(piece) then
      add({ piece })
    elseif not middles[piece.room] then
      middles[piece.room] = true
      local there = field.filter(pieces, function(other) return other.post == piece.room end)
      for _, side in ipairs(harm.by_side(there)) do add(side) end
    end
  end
  return list
end

function aims.at_foes_in_sight(attacker)
  return aims.at_pieces(attacker, field.foes_in_sight(attacker))
end

-- X33: a shot that is aimed at a wall harms only that wall.
function aims.at_walls(attacker)
  local list = {}
  for index, wall in ipairs(walls.in_sight(attacker)) do
    list[index] = {
      id = "wall:" .. wall, at = "a wall of " .. words.room(field.room_at[wall]), wall = wall,
      line = { attacker.post, wall }, area = { wall }, hits = {}, holes = { wall },
    }
  end
  return list
end

return aims
