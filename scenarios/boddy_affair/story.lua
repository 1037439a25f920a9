-- The words, kept apart from the workings. An empty line begins a paragraph.
local story = {}

story.intro = [[
  Mr. Boddy has left a great deal of money, a house with a locked cellar, and a will. The house goes to whoever
  looks after "the apparatus". Nobody knows what that is, but at night the floor hums.

  You are Miss Scarlet, and you came for the weekend. Colonel Mustard, Mr. Green and Professor Plum each
  believe that they are the detective of the party.
]]

story.will = {
  before = [[
    First there is the matter of who killed him. The servants know more than they say, and each of you has done
    one of them a kindness. Call in that favour when you like, or save it: it will keep, and whoever solves a
    case earns another.
  ]],
  after = [[
    The constable makes his arrest, and the culprit is out on bail in time for dinner. The house passes to a
    brother, who goes down to look at the cellar and comes up very pale.
  ]],
}

story.storm = {
  before = [[
    The second Mr. Boddy announces that in the morning he will have the thing switched off. That night a storm
    settles exactly over the roof, something below draws more current than the village, and when the lights come
    back there is a second body.
  ]],
  trusted = [[
    In his pocket is a receipt: he has sent the cellar key abroad, by diplomatic bag. Inspector Hale has seen you
    solve one murder, and has nobody else to spare. She buys you a ticket.
  ]],
  suspected = [[
    Inspector Hale observes that you have been present at two murders and of no use at either. Nobody is to leave
    the house, and you in particular are not to leave it.
  ]],
}

story.courier = {
  before = [[
    The key is with the Ambassador, aboard the Meridian Express. You travel in disguise, and so, you notice, do
    three other people. At the top of the pass the snow comes down, and the Ambassador stops answering his door.

    Nobody on this train owes you a favour. But whoever solves the case will have the first look in his bag.
  ]],
  won = "The key is sewn into the lining. It is made of no metal that you know, and it is warm.",
  lost = "By the time you get at the bag, its lining has been slit. You take the slow train home.",
}

story.arrest = {
  before = [[
    A locksmith is sent for to open the cellar. He gets as far as cutting a key.

    The Inspector now searches the house two rooms at a time, and seals them while she does. Solve this one under
    her nose, and she may let you hold the evidence.
  ]],
  won = "The Inspector apologises, briefly, and looks out of the window while you pocket the key.",
  lost = "The key is put in a labelled envelope. By morning there is only the label.",
}

story.vigil = {
  before = [[
    A third Mr. Boddy, a cousin, lasts until teatime. On the cellar door is chalked the word MIDNIGHT, and
    somebody in a hood is going from room to room.

  ]],
  key = "You lock the cellar from outside. That should delay things by ten minutes.",
  no_key = "The cellar door cannot be locked, and the hum has become a note. There is very little time.",
  caught = [[
    Under the hood is a face like a wireless set. It says that the Boddys were paid to keep the beacon lit, that
    the last of them has defaulted, and that the owners are coming to collect.
  ]],
  escaped = "On the last stroke a beam of green light goes up through the roof. Far above, something answers.",
}

story.signal = {
  before = [[
    The last heir is a Dr. Black, who changed his name to be safe. It has not helped.

    There are new stars over the lawn, and they are getting larger. Several parties want the beacon, and each has
    picked a local representative. Yours are large men in red armour. Spend what favours you have left: this case
    counts double, and there will not be another.

  ]],
  key = "With the key you turn the beacon down. They will not find the house before the second six is rolled.",
  no_key = "The beacon is at full strength. They will land on the first six.",
}

function story.verdict(case)
  local names, cards = case.names, case.envelope
  local truth = ("%s, with the %s, in the %s"):format(names[cards.suspect], names[cards.weapon], names[cards.room])
  if case.won then return "It was " .. truth .. ", just as you said. You are owed another favour." end
  for _, detective in ipairs(case.standings) do
    if detective.id == case.winner then return "It was " .. truth .. ". " .. detective.name .. " got there first, and is owed a favour." end
  end
  return "It was " .. truth .. ", though nobody proved it."
end

function story.epilogue(_, last)
  local ruins = last.won and "You walk out of what is left of the house, and the lights in the sky go home."
    or "The lights in the sky go home at last, and you are helped out of the shrubbery."
  local heir = last.player.place == 1
    and "The solicitor finds that you have the best claim to the estate. You have the cellar filled with concrete."
    or "The estate goes to " .. last.standings[1].name .. ", who means to see whether the apparatus can be mended. You move abroad."
  return ruins .. "\n\n" .. heir
end

return story
