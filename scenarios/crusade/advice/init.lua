-- How the AI plays Crusade. It deduces, walks and accuses by itself; this adds the weapons and the force.
-- Advice runs apart from the rules, and has only `view`: what one seat can see and has worked out.
local casework = require("advice.casework")
local choices = require("advice.choices")
local command = require("advice.command")
local fire = require("advice.fire")
local mind_of = require("advice.mind")
local stalking = require("advice.stalking")

local LEAVE_ALONE = { weapons = -1, change_place = -1, attack = -1, command = -1 }

-- The detective goes first, and the force closes up behind.
local function next_deed(mind, offered)
  if offered.walk and offered.walk.data.resumed then return nil end
  local rearming = offered.weapons and casework.rearm(mind, offered.weapons.data)
  if rearming or offered.suggest then return rearming end
  local snatch = offered.attack and offered.weapons and stalking.disarm(mind, offered.weapons.data)
  if snatch then return snatch end
  local attack = offered.attack and fire.best(mind, mind.detective)
  if attack then return { "attack", table.unpack(attack) } end
  if offered.roll or offered.walk or not offered.command then return nil end
  local order = command(mind, offered.command.data)
  return order and { "command", table.unpack(order) }
end

local function turn(view, step)
  local offered = {}
  for _, option in ipairs(step.options) do offered[option.id] = option end
  if not (offered.weapons or offered.attack or offered.command) then return LEAVE_ALONE end
  local mind = mind_of(view)
  local plan = next_deed(mind, offered)
  local about_to_win = plan and offered.accuse and mind.solution and mind.solution.room == mind.detective.room
  return not about_to_win and plan or LEAVE_ALONE
end

local function with_a_mind(advise)
  return function(view, step) return advise(mind_of(view), step) end
end

local advice = {
  turn = turn,
  walk = with_a_mind(stalking.walk),
  destination = with_a_mind(casework.destination),
  gamble = with_a_mind(casework.gamble),
}
for topic, advise in pairs(choices) do advice[topic] = with_a_mind(advise) end
return advice
