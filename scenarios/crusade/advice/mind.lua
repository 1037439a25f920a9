-- What one AI detective makes of the table: whom it wants dead, and what each piece is worth to it.
-- A mind lasts for one question, and asks the view only for what that question needs.
local field = require("field")
local forces = require("forces")

-- `escort`: how many figures follow the detective. `raiders`: how many may go looking for a shot in one turn.
-- `alarm`: how close to the solution a rival must seem before the force is sent after them.
-- `counts_cards`: it works out what each rival holds, and so whose death would cost it nothing.
-- `stalks`: it goes looking for a rival's cards with any weapon; the others use only the Revolver for that.
local LEVELS = {
  novice = { escort = 1, raiders = 1, alarm = 2 },
  logician = { escort = 3, raiders = 3, alarm = 0.9, guards = true },
  expert = { escort = 6, raiders = 4, alarm = 0.35, guards = true, counts_cards = true, stalks = true },
}

local CATEGORIES = { "suspect", "weapon", "room" }
local FIGURE = {
  gretchin = 1, ork = 1.5, marine = 2.5, chaos_marine = 2.5, android = 3, genestealer = 3, chaos_commander = 3.5,
  commander = 6, dreadnought = 8,
}
local HEAVY_WEAPON, OWN_LOSS, MURDERERS_FIGURE = 1.5, 1.5, 2
local PREY, WITNESS, OWN_LIFE, MURDERERS_LIFE = 30, -12, -100, -15

local LIKELY, NOTHING_TO_TELL = 0.6, 0.6

local traits = {}

function traits.me(mind) return mind.view:me() end
function traits.level(mind) return LEVELS[mind.view:level()] or LEVELS.logician end
function traits.detective(mind) return field.pieces[mind.me] end
function traits.markers(mind) return mind.view:counter("markers") end
function traits.goal(mind) return mind.detective.place and mind.view:goal() or false end

function traits.solution(mind)
  local cards = {}
  for _, category in ipairs(CATEGORIES) do
    local candidates = mind.view:candidates(category)
    if #candidates ~= 1 then return false end
    cards[category] = candidates[1]
  end
  return cards
end

-- The murderer wins when nobody is left to accuse. The dead have no other hope, so they need less proof.
function traits.guilty(mind)
  local suspects = mind.view:candidates("suspect")
  for _, suspect in ipairs(suspects) do
    if suspect == mind.me then
      return #suspects == 1 or (#suspects == 2 and not mind.detective.place)
        or ((mind.level.counts_cards or mind.view:stuck()) and mind.view:chance(mind.me) > LIKELY)
    end
  end
  return false
end

-- The cards that it has yet to rule in or out.
function traits.open_cards(mind)
  local cards = {}
  for _, category in ipairs(CATEGORIES) do
    local candidates = mind.view:candidates(category)
    if #candidates > 1 then table.move(candidates, 1, #candidates, #cards + 1, cards) end
  end
  return cards
end

local methods = {}

-- How many of those cards a rival probably holds.
function methods.secrets_of(mind, seat)
  local count = 0
  for _, chance in ipairs(mind.view:chances_held(seat, mind.open_cards)) do count = count + chance end
  return count
end

-- The other detectives who may still accuse.
function traits.rivals(mind)
  return field.filter(field.standing, function(piece)
    return piece.kind == "pawn" and piece.id ~= mind.me and not mind.view:seat(piece.id).out
  end)
end

-- The detectives to kill, by seat: all for the murderer, and else the one who is about to solve the case.
function traits.prey(mind)
  local prey, keenest, most = {}, nil, mind.level.alarm
  for _, rival in ipairs((mind.guilty or mind.detective.place) and mind.rivals or {}) do
    if mind.guilty or (mind.level.counts_cards and mind:secrets_of(rival.id) < NOTHING_TO_TELL) then
      prey[rival.id] = true
    else
      local threat = mind.view:threat(rival.id)
      if threat >= most then keenest, most = rival.id, threat end
    end
  end
  if keenest then prey[keenest] = true end
  return prey
end

-- The rival whose force will sooner or later be sent after everyone.
function traits.murderer(mind)
  local suspects = mind.view:candidates("suspect")
  return #suspects == 1 and suspects[1] ~= mind.me and suspects[1]
end

-- What it gains by a piece's death. Any other detective's cards are worth more unburnt.
function methods.worth(mind, piece)
  if piece.id == mind.me then return mind.guilty and MURDERERS_LIFE or OWN_LIFE end
  if piece.kind == "pawn" then return mind.prey[piece.id] and PREY or mind.guilty and 0 or WITNESS end
  local worth = (FIGURE[piece.kind] or FIGURE.marine) + HEAVY_WEAPON * #forces.heavy_weapons(piece.attrs)
  return worth * (piece.owner == mind.me and -OWN_LOSS or piece.owner == mind.murderer and MURDERERS_FIGURE or 1)
end

local on_demand = {
  __index = function(mind, name)
    if methods[name] then return methods[name] end
    mind[name] = traits[name](mind)
    return rawget(mind, name)
  end,
}

return function(view)
  field.of(view)
  return setmetatable({ view = view }, on_demand)
end
