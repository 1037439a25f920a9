-- Every way to attack. Each has `targets`, its aims at other sides' pieces; `resolve`, which carries an aim out;
-- and for a heavy weapon `elsewhere`, its aims at walls and at the floor.
local dice = require("dice")
local field = require("field")
local forces = require("forces")
local gun = require("arms.gun")

local SPECIAL = {
  hand = require("arms.hand"),
  assault_cannon = require("arms.assault_cannon"),
  missile_launcher = require("arms.missile_launcher"),
  plasma_gun = require("arms.plasma_gun"),
}

local arms = {}

function arms.rules_for(weapon)
  return SPECIAL[weapon] or gun
end

-- A piece's guns, then its hands. Only the Revolver fires for a detective (X16, X20).
function arms.of(piece)
  local weapons = { table.unpack(piece.attrs.guns) }
  if field.pieces.revolver.carrier == piece.id then weapons[#weapons + 1] = "revolver" end
  weapons[#weapons + 1] = "hand"
  return weapons
end

-- `which` is "targets" or "elsewhere".
function arms.aims(piece, weapon, which)
  local find = arms.rules_for(weapon)[which]
  return find and field.remember(piece.id .. " " .. weapon .. " " .. which, find, piece) or {}
end

-- The chance that an attack takes some of a victim's lives, or all of them.
function arms.chance(attacker, weapon, victim, minor, lives)
  if weapon == "hand" then return SPECIAL.hand.chance(attacker, victim, lives) end
  local needed = victim.attrs.armour + (lives or victim.attrs.life)
  return dice.at_least(forces.GUNS[weapon].dice, needed, minor and "highest" or "total")
end

return arms
