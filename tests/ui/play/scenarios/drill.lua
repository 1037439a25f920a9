-- Asks every kind of question that the window must be able to show.
local function ready(game)
  local options = {}
  for _, id in ipairs({ "ant", "bee", "cat" }) do
    if not game.vars.acted[id] then
      options[#options + 1] = { piece = id }
    end
  end
  return options
end

local function orders(game, seat, id)
  local shot = { piece = "foe", label = "Foe", preview = { text = "50%" } }
  return {
    prompt = "Orders for " .. id,
    options = {
      { id = "move", label = "Move", inline = true, next = { prompt = "To?", reach = { piece = id, steps = 2 } } },
      { id = "fire", label = "Fire", inline = true, hostile = true, next = { prompt = "At?", options = { shot } } },
      { id = "rest", label = "Rest", confirm = "Really rest?" },
    },
  }
end

local function asks(label, step)
  return {
    label = label,
    when = function(game, seat) return seat == "scarlet" and not game.vars.acted[label] end,
    step = function() return step end,
    perform = function(game, seat, answer)
      game.vars.acted[label] = true
      game.vars.answer = answer
    end,
  }
end

return {
  api = 1,
  name = "Drill <b>&",
  extends = "classic",
  duties = { force = "Let the AI command my force", defence = "Let the AI defend" },
  on = {
    ready = function(game)
      game:spawn("ant", { name = "Ant", owner = "scarlet" }, { 7, 7 })
      game:spawn("bee", { name = "Bee", owner = "scarlet" }, { 15, 7 })
      game:spawn("cat", { name = "Cat", owner = "scarlet" }, { 15, 16 })
      game:spawn("foe", { name = "Foe" }, { 7, 16 })
      game.vars.orders = {}
    end,
    turn = function(game, event)
      game.vars.acted = {}
      if event.seat == "plum" then
        game.vars.guard = game:ask("scarlet", { prompt = "Guard?", options = { "duck", "stand" }, duty = "defence" })
      end
    end,
  },
  actions = {
    command = {
      label = "Command",
      inline = true,
      duty = "force",
      when = function(game, seat) return seat == "scarlet" end,
      step = function(game) return { prompt = "Who?", options = ready(game), next = orders } end,
      perform = function(game, seat, id, order, target)
        game.vars.acted[id] = true
        table.insert(game.vars.orders, id .. " " .. order)
        if order == "move" then game:move(id, target) end
      end,
    },
    muster = asks("Muster", {
      prompt = "Which?", kind = "several", least = 1, most = 2,
      options = { { piece = "ant" }, { piece = "bee" }, { piece = "cat" } },
    }),
    dine = asks("Dine", {
      prompt = "Menu?", kind = "each",
      options = {
        { id = "soup", group = "first" }, { id = "melon", group = "first" },
        { id = "fish", group = "main" }, { id = "fowl", group = "main" },
      },
    }),
    pay = asks("Pay", { prompt = "Who gets it?", kind = "share", total = 3, options = { "cook", "maid" } }),
  },
  advice = {
    turn = function() return { command = 1 } end,
  },
}
