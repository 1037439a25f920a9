-- Moving several figures with one order. Each makes an ordinary move, one after another.
local field = require("field")
local forces = require("forces")
local movement = require("movement")
local turns = require("turns")
local words = require("words")

local groups = {}

local function square_step(game)
  local options = {}
  for index, square in ipairs(game:squares()) do options[index] = { place = square } end
  return { topic = "march", prompt = "Toward which square?", options = options }
end

local function goal_step()
  local options = {}
  for _, room in ipairs(field.room_ids) do options[#options + 1] = { place = room } end
  for _, piece in ipairs(field.standing) do
    if piece.kind == "pawn" then options[#options + 1] = { piece = piece.id, value = piece.place } end
  end
  options[#options + 1] = { id = "square", inline = true, next = square_step }
  local prompt = "Toward which room, square or detective? Each goes as far as it can."
  return { topic = "march", prompt = prompt, options = options }
end

-- Ready-made groups: everyone, each kind, and those in each room.
local function presets(movers)
  local options = {}
  local function add(id, label, wanted)
    local ids = field.ids(field.filter(movers, wanted))
    if #ids > 1 and (#ids < #movers or id == "all") then
      options[#options + 1] = { id = id, label = label .. " (" .. #ids .. ")", value = ids, preview = { pieces = ids } }
    end
  end
  add("all", "Everyone", function() return true end)
  for kind, base in pairs(forces.KINDS) do
    add(kind, "Every " .. base.name, function(figure) return figure.kind == kind end)
  end
  for _, room in ipairs(field.room_ids) do
    add(room, "All in " .. words.room(room), function(figure) return figure.room == room end)
  end
  add("corridors", "All in the corridors", function(figure) return not figure.room end)
  return options
end

function groups.step(movers)
  local options = presets(movers)
  options[#options + 1] = {
    id = "pick", label = "Pick them one by one…",
    next = function()
      local figures = {}
      for index, figure in ipairs(movers) do figures[index] = { piece = figure.id } end
      return { topic = "group", prompt = "Who goes?", kind = "several", least = 1, options = figures, next = goal_step }
    end,
  }
  return { topic = "group", prompt = "Who goes?", options = options, next = goal_step }
end

-- The nearest go first, so that they do not take the squares that those behind can reach.
function groups.march(game, seat, ...)
  local answers = field.filter({ ... }, function(answer) return answer ~= "pick" and answer ~= "square" end)
  local ids, goal = answers[1], answers[2]
  local function remoteness(id)
    return id == game.vars.turn.piece and -1 or field.span(field.pieces[id].place, goal)
  end
  table.sort(ids, function(one, other) return remoteness(one) < remoteness(other) end)
  for _, id in ipairs(ids) do
    turns.spend_move(game, seat, id)
    game:walk_toward(movement.of(field.pieces[id]), goal)
  end
  return ids[#ids]
end

return groups
