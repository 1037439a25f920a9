-- Going after somebody: a detective who must die, or a figure that menaces or blocks one's own.
local arms = require("arms")
local field = require("field")
local fire = require("advice.fire")
local movement = require("movement")

local raids = {}

local MENACE, LONG_SHOT, WORTH_THE_WALK = 7, 5, 0.4

local function blocks(piece, room)
  if not room or piece.room then return piece.spot ~= nil and piece.room == room end
  for _, edge in ipairs(field.corridor[piece.key]) do
    if field.room_at[edge] == room and not field.is_wall[edge] then return true end
  end
  return false
end

-- One piece for each post that is worth attacking, the prey first.
function raids.quarry(mind)
  local detective, posts = mind.detective, {}
  local list = field.filter(field.standing, function(piece) return piece.kind == "pawn" and mind.prey[piece.id] end)
  for _, piece in ipairs(detective.place and field.standing or {}) do
    if piece.owner ~= mind.me and piece.kind ~= "pawn" and not posts[piece.key] then
      posts[piece.key] = true
      local menaces = field.span(piece.place, detective.place) <= MENACE
      if menaces or (not field.in_middle(piece) and blocks(piece, mind.goal)) then list[#list + 1] = piece end
    end
  end
  return list
end

local function in_line(one, other)
  local across, down = math.abs(one[1] - other[1]), math.abs(one[2] - other[2])
  return across == 0 or down == 0 or across == down
end

-- A place within reach from which the weapon can be used on the target. A room is safer than a corridor.
local function firing_place(places, weapon, target)
  local squares = field.filter(places, place.is_square)
  for _, where in ipairs(weapon ~= "missile_launcher" and places or {}) do
    if where == target.room then return where end
  end
  if field.sheltered(target) then
    return weapon ~= "hand" and field.filter(squares, function(square)
      return field.rooms_open_to(square)[1] == target.room
    end)[1] or nil
  end
  if weapon == "hand" then return field.filter(squares, function(square) return field.beside(target, square) end)[1] end
  local mark = target.spot and place.outside(target.spot) or field.centre(target.place)
  return field.spots_in_sight(target, field.filter(squares, function(square)
    if weapon == "plasma_gun" then return in_line(square, mark) end
    return weapon ~= "missile_launcher" or field.span(square, mark) > 1
  end))[1]
end

-- Where a figure should go to attack some of the quarry this turn, if anywhere.
function raids.approach(mind, figure, quarry)
  local places
  for _, target in ipairs(quarry) do
    local weapon, most = nil, WORTH_THE_WALK
    if field.span(figure.place, target.place) <= figure.attrs.move + LONG_SHOT and not field.near(figure, target) then
      for _, candidate in ipairs(arms.of(figure)) do
        local gain = fire.gain(mind, figure, candidate, target)
        if gain > most then weapon, most = candidate, gain end
      end
    end
    if weapon then
      places = places or mind.view:places_in_reach(movement.of(figure))
      local where = firing_place(places, weapon, target)
      if where then return where end
    end
  end
end

return raids
