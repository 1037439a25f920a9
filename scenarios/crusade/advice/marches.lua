-- Where figures go when they have nothing to shoot: after the prey, beside the detective, or out of the corridors.
local field = require("field")
local forces = require("forces")
local movement = require("movement")
local walls = require("walls")

local marches = {}

local HUNTERS, MOST_GUARDS, MARKERS_TO_SPARE, WITHIN_BLASTING_RANGE = 8, 2, 8, 4

local function is_sealed(room)
  local standing = field.rooms[room]
  return not standing.open and #standing.doorways == field.doors[room]
end

local function is_caged(figure)
  return figure.kind == "dreadnought" and figure.room ~= nil and is_sealed(figure.room)
end

function marches.nearest(figures, goal, count)
  local sorted = { table.unpack(figures) }
  table.sort(sorted, function(one, other) return field.span(one.place, goal) < field.span(other.place, goal) end)
  return { table.unpack(sorted, 1, math.max(math.min(count, #sorted), 0)) }
end

-- The order that sends figures toward a room or a detective. The last figure to act has no group to go in.
local function send(mind, force, figures, goal)
  if #figures == 0 then return nil end
  if force.group then return { "group", "pick", field.ids(figures), goal } end
  local move = movement.of(figures[1])
  local to = field.pieces[goal] and field.pieces[goal].place or goal
  local steps = mind.view:distances(to, { diagonal = move.diagonal })
  local best, least = "hold", steps[place.key(figures[1].place)] or 0
  for _, where in ipairs(mind.view:places_in_reach(move)) do
    local left = (where == to or place.is_square(where)) and steps[place.key(where)]
    if left and left < least then best, least = place.key(where), left end
  end
  return { figures[1].id, "move", best }
end

local function leader(mind, from)
  local prey = field.filter(field.standing, function(piece) return piece.kind == "pawn" and mind.prey[piece.id] end)
  return marches.nearest(prey, from, 1)[1]
end

-- X15: the Dreadnought shoots its way out of its room, and into the one that it is making for.
function marches.blast_a_way(mind, figure, weapons)
  local weapon = forces.heavy_weapons({ guns = field.filter(weapons, function(id) return id ~= "hand" end) })[1]
  local target = weapon and (leader(mind, figure.place) or mind.detective)
  if not (target and target.place) or target.room and target.room == figure.room then return nil end
  if mind.markers < MARKERS_TO_SPARE and not mind.guilty then return nil end
  local room = is_caged(figure) and figure.room or target.room and is_sealed(target.room) and target.room
  if not room then return nil end
  local toward = room == figure.room and target.place or figure.place
  local best, least = nil, room == figure.room and math.huge or WITHIN_BLASTING_RANGE
  for _, wall in ipairs(walls.in_sight(figure)) do
    local span = field.span(place.outside(wall), toward)
    if field.room_at[wall] == room and span < least then best, least = wall, span end
  end
  return best and { figure.id, weapon .. ":elsewhere", "wall:" .. best }
end

local function is_with(figure, piece)
  if piece.room then return figure.room == piece.room end
  return not figure.room and field.span(figure.place, piece.place) <= 1
end

local function apart_from(piece, figures)
  return field.filter(figures, function(figure) return not (is_with(figure, piece) or is_caged(figure)) end)
end

local function at_large(mind)
  return field.filter(field.force(mind.me), function(figure) return figure.place and not is_caged(figure) end)
end

-- The figure that stays by the detective whatever happens. The murderer wins alive or dead, and needs none.
function marches.minder(mind)
  local where = not mind.guilty and mind.detective.place
  return where and marches.nearest(at_large(mind), where, 1)[1]
end

function marches.hunt(mind, force)
  local prey = force.spare[1] and leader(mind, force.spare[1].place)
  if not prey or force.spent >= HUNTERS then return nil end
  return send(mind, force, marches.nearest(apart_from(prey, force.spare), prey.place, HUNTERS - force.spent), prey.id)
end

-- With foes about, a doorway of the detective's room gets a guard.
function marches.post_guard(mind, force, quarry)
  local room = mind.detective.room
  local doorway = room and mind.level.guards and #quarry > 0 and field.free_doorways(room)[1]
  if not doorway or #field.rooms[room].doorways > MOST_GUARDS then return nil end
  local near = field.filter(force.spare, function(figure)
    return figure.kind ~= "dreadnought" and not (figure.spot and figure.room == room)
      and field.span(figure.place, room) <= figure.attrs.move
  end)
  local guard = marches.nearest(near, room, 1)[1]
  if not guard then return nil end
  for _, where in ipairs(guard.room == room and { room } or mind.view:places_in_reach(movement.of(guard))) do
    if where == room then return { guard.id, "move", doorway } end
  end
end

function marches.escort(mind, force)
  local detective = mind.detective
  if not detective.place then return nil end
  local escort = {}
  for _, figure in ipairs(marches.nearest(at_large(mind), detective.place, mind.level.escort)) do
    escort[figure.id] = true
  end
  return send(mind, force, field.filter(apart_from(detective, force.movers), function(figure)
    return escort[figure.id] or figure.kind == "dreadnought"
  end), mind.me)
end

-- Whoever is left standing in a corridor or a doorway for no reason goes into a room.
function marches.take_cover(mind, force)
  local detective = mind.detective
  local strays = field.filter(force.movers, function(figure)
    return not field.in_middle(figure) and not (detective.place and is_with(figure, detective))
  end)
  local first = strays[1]
  if not first then return nil end
  if first.spot then return { first.id, "move", first.room } end
  local room, least = nil, math.huge
  for _, id in ipairs(field.room_ids) do
    local span = field.span(first.place, id) + (#field.foes(first, field.at(id)) > 0 and 5 or 0)
    if span < least and not (first.kind == "dreadnought" and is_sealed(id)) then room, least = id, span end
  end
  return room and send(mind, force, field.filter(strays, function(figure)
    return not figure.room and field.span(figure.place, first.place) <= figure.attrs.move
  end), room)
end

return marches
