-- The next order for a force, or nil when it has done all that is worth doing this turn.
local arms = require("arms")
local field = require("field")
local fire = require("advice.fire")
local marches = require("advice.marches")
local raids = require("advice.raids")

-- `data` is that of the first step of the `command` action.
local function muster(mind, data)
  local force = { ready = {}, movers = {}, weapons = {}, group = data.group, spent = -#data.ready }
  for _, id in ipairs(data.ready) do
    local figure, acting = field.pieces[id], data.acting and data.acting.id == id and data.acting
    -- The figure that is acting comes first, since any other order ends its turn.
    table.insert(force.ready, acting and 1 or #force.ready + 1, figure)
    if not acting or acting.moves then force.movers[#force.movers + 1] = figure end
    force.weapons[id] = acting and acting.weapons or arms.of(figure)
  end
  for _, figure in ipairs(field.force(mind.me)) do
    if figure.place then force.spent = force.spent + 1 end
  end
  return force
end

local function shoot(mind, force)
  for _, figure in ipairs(force.ready) do
    local weapons = force.weapons[figure.id]
    local attack = #weapons > 0 and #field.foes_in_sight(figure) > 0 and fire.best(mind, figure, weapons)
    if attack then return { figure.id, table.unpack(attack) } end
    local blast = figure.kind == "dreadnought" and marches.blast_a_way(mind, figure, weapons)
    if blast then return blast end
  end
end

local function raid(mind, force, quarry)
  local raiders = mind.level.raiders * (next(mind.prey) and 2 or 1) - force.spent
  if #quarry == 0 then return nil end
  local armed = field.filter(force.spare, function(figure) return #force.weapons[figure.id] > 0 end)
  for _, figure in ipairs(marches.nearest(armed, quarry[1].place, raiders)) do
    local where = raids.approach(mind, figure, quarry)
    if where then return { figure.id, "move", place.key(where) } end
  end
end

return function(mind, data)
  local force = muster(mind, data)
  local order = shoot(mind, force)
  if order or #force.movers == 0 then return order end
  local quarry, minder = raids.quarry(mind), marches.minder(mind)
  force.spare = field.filter(force.movers, function(figure) return figure ~= minder end)
  return minder and marches.post_guard(mind, force, quarry) or raid(mind, force, quarry) or marches.hunt(mind, force)
    or marches.escort(mind, force) or marches.take_cover(mind, force)
end
