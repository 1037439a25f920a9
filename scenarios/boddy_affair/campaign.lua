-- Five cases out of six chapters: the third depends on how the first two went.
-- Two things are carried: each detective's favours (see shared/favours.lua), and whether the player has the key.
local story = require("story")

local PLAYER = "scarlet"

local function mansion_id(detective)
  return detective == "player" and PLAYER or detective
end

-- What follows each of the first four cases: the winner is owed a favour, and the story moves on.
local function aftermath(telling)
  return function(campaign, case)
    local verdict = story.verdict(case)
    if case.winner then
      local who, favours = mansion_id(case.winner), campaign.vars.favours
      favours[who] = (favours[who] or 0) + 1
    end
    return verdict .. "\n\n" .. telling(campaign, case)
  end
end

-- Either third case is a chance to get the key, which buys time in the fourth and the fifth.
local function key_at_stake(won, lost)
  return aftermath(function(campaign, case)
    campaign.vars.key = case.won
    return case.won and won or lost
  end)
end

local function is_trusted(case)
  return case.won or case.earlier[1].won
end

return {
  api = 1,
  name = "The Boddy Affair",
  summary = "Five cases, a locked cellar and an unusual number of Boddys. It ends in the Crusade.",
  intro = story.intro,
  player = PLAYER,
  rivals = { { suspect = "mustard" }, { suspect = "green" }, { suspect = "plum" } },
  scoring = { win = 3, quick = 1, quick_rounds = 5, wrong_accusation = -1 },
  vars = { favours = { scarlet = 1, mustard = 1, green = 1, plum = 1 }, key = false },
  chapters = {
    {
      id = "will", title = "The Will", scenario = "the_will",
      before = story.will.before,
      after = aftermath(function() return story.will.after end),
    },
    {
      id = "storm", title = "The Storm", scenario = "the_storm",
      before = story.storm.before,
      after = aftermath(function(_, case) return is_trusted(case) and story.storm.trusted or story.storm.suspected end),
      next = function(_, case) return is_trusted(case) and "courier" or "arrest" end,
    },
    {
      id = "courier", title = "The Courier", scenario = "night_train",
      before = story.courier.before,
      after = key_at_stake(story.courier.won, story.courier.lost),
      next = "vigil",
    },
    {
      id = "arrest", title = "House Arrest", scenario = "house_arrest",
      before = story.arrest.before,
      after = key_at_stake(story.arrest.won, story.arrest.lost),
    },
    {
      id = "vigil", title = "The Vigil", scenario = "the_vigil",
      before = function(campaign) return story.vigil.before .. (campaign.vars.key and story.vigil.key or story.vigil.no_key) end,
      after = aftermath(function(_, case) return case.winner and story.vigil.caught or story.vigil.escaped end),
    },
    {
      id = "signal", title = "The Signal", scenario = "the_signal",
      before = function(campaign) return story.signal.before .. (campaign.vars.key and story.signal.key or story.signal.no_key) end,
      -- The last case counts double, so that the standings are open to the end.
      points = function(_, case) return case.winner and { [case.winner] = 3 } end,
    },
  },
  epilogue = story.epilogue,
}
