-- An ordinary shot (X20, X23). The heavy weapons are fired the same way wherever their rules allow.
local aims = require("arms.aims")
local dice = require("dice")
local field = require("field")
local forces = require("forces")
local harm = require("harm")
local walls = require("walls")
local words = require("words")

local gun = { targets = aims.at_foes_in_sight }

-- Tells of the shot and rolls for it.
function gun.roll(game, firer, weapon, aim)
  local name = forces.GUNS[weapon].name
  game:log("attack", {
    piece = firer.id, seat = firer.owner, weapon = weapon,
    text = words.sentence(words.piece(firer), "fired the", name, "at", aim.at),
    effect = aim.blast and { kind = "blast", spots = aim.area } or { kind = "line", spots = aim.line },
  })
  return dice.roll(game, forces.GUNS[weapon].dice, { seat = firer.owner, text = name })
end

function gun.resolve(game, firer, weapon, aim)
  local victims = {}
  for index, among in ipairs(aim.hits) do victims[index] = harm.victim(game, firer, weapon, among) end
  if aim.piece and #victims == 1 and not aim.area then
    aim = { at = words.piece(victims[1]), line = aim.line, hits = aim.hits }
  end
  local roll, harmed = gun.roll(game, firer, weapon, aim), false
  for index, victim in ipairs(victims) do
    local damage = aim.hits[index].minor and roll.highest or roll.total
    harmed = harm.hit(game, victim, damage, firer) or harmed
  end
  if roll.total > 0 and aim.holes and #aim.holes > 0 then
    field.of(game)
    walls.breach(game, aim.holes)
  elseif not harmed then
    harm.miss(game, (roll.total == 0 or #victims == 0) and "The shot did no harm." or "The shot glanced off armour.")
  end
end

return gun
