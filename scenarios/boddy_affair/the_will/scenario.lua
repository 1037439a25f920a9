return require("shared.favours").added_to({
  api = 1,
  name = "The Will",
  extends = "classic",
  house_rules = { dice = { fixed = 2 } },
})
