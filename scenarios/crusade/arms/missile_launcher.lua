-- The Missile Launcher: the total on the spot, the higher die around it, and nobody spared (X29).
local aims = require("arms.aims")
local field = require("field")
local gun = require("arms.gun")
local words = require("words")

local missile = { resolve = gun.resolve }

-- The spots that take minor damage from a missile on this one, and the walls that do (X33).
local function surroundings(spot)
  if place.is_room(spot) then return field.rooms[spot].doorways, {} end
  if not place.is_square(spot) then return { field.room_at[spot], place.outside(spot) }, {} end
  local around, holes, rubble = {}, {}, {}
  for column = spot[1] - 1, spot[1] + 1 do
    for row = spot[2] - 1, spot[2] + 1 do
      local cell = { column, row }
      local room = field.room_at[place.key(cell)]
      if field.corridor[place.key(cell)] and not place.same(cell, spot) then
        around[#around + 1] = cell
      elseif room and field.rooms[room].open and not rubble[room] then
        around[#around + 1], rubble[room] = room, true
      end
    end
  end
  for _, edge in ipairs(field.corridor[place.key(spot)]) do
    if field.is_wall[edge] then
      holes[#holes + 1] = edge
    elseif not rubble[field.room_at[edge]] then
      around[#around + 1] = edge
    end
  end
  return around, holes
end

local function aim_at(firer, spot)
  local around, holes = surroundings(spot)
  local aim = {
    id = place.key(spot), line = { firer.post, spot }, area = { spot, table.unpack(around) }, blast = true,
    hits = {}, holes = holes,
  }
  for _, piece in ipairs(field.at(spot)) do aim.hits[#aim.hits + 1] = { piece } end
  for _, near in ipairs(around) do
    for _, piece in ipairs(field.at(near)) do aim.hits[#aim.hits + 1] = { piece, minor = true } end
  end
  local occupant = field.at(spot)[1]
  if place.is_room(spot) then
    aim.at = "the middle of " .. words.room(spot)
  elseif occupant then
    aim.at = words.piece(occupant)
  else
    aim.at = place.is_square(spot) and "the corridor floor" or "a doorway of " .. words.room(field.room_at[spot])
  end
  return aim
end

function missile.targets(firer)
  local list, aimed = {}, {}
  for _, foe in ipairs(field.foes_in_sight(firer)) do
    if not aimed[foe.key] then
      aimed[foe.key] = true
      list[#list + 1] = aim_at(firer, foe.post)
      list[#list].piece = foe.id
    end
  end
  return list
end

function missile.elsewhere(firer)
  local list, spots = aims.at_walls(firer), {}
  local function add(spot)
    local aim = aim_at(firer, spot)
    aim[(place.is_square(spot) or place.is_room(spot)) and "place" or "wall"] = spot
    list[#list + 1] = aim
  end
  for _, room in ipairs(field.room_ids) do
    spots[#spots + 1] = room
    for _, doorway in ipairs(field.rooms[room].doorways) do spots[#spots + 1] = doorway end
  end
  local seen = {}
  for _, spot in ipairs(field.spots_in_sight(firer, spots)) do seen[spot] = true end
  for _, room in ipairs(firer.room and {} or field.rooms_open_to(firer.place)) do seen[room] = true end
  for _, spot in ipairs(spots) do
    if seen[spot] then add(spot) end
  end
  for _, square in ipairs(field.squares_in_sight(firer)) do add(square) end
  return list
end

return missile
