-- The suspects, clockwise. A remark is picked from public events alone, so it never gives a card away.
return {
  scarlet = {
    order = 1, name = "Miss Scarlet", short = "Scarlet", colour = "#c0272d",
    remarks = {
      suggest = { "Indulge me, darlings.", "I only ask because it is so dull not to." },
      show = { "Just between us.", "Look quickly. I shan't show it twice." },
      no_card = { "Not a thing, I'm afraid.", "Do I look as if I would know?" },
      summoned = { "I do like to be sent for.", "Careful of the dress." },
      accuse = { "Do sit down, everyone." },
      win = { "And you thought I wasn't listening." },
      lose = { "How tiresome." },
    },
  },
  mustard = {
    order = 2, name = "Colonel Mustard", short = "Mustard", colour = "#e0a816",
    remarks = {
      suggest = { "Now then. Speak up, all of you.", "A little reconnaissance." },
      show = { "For your eyes only.", "Read it and say nothing." },
      no_card = { "Nothing to report.", "Not in my department." },
      summoned = { "Marched about like a recruit!", "This is most irregular." },
      accuse = { "Fix bayonets." },
      win = { "Sound tactics, that's all." },
      lose = { "Faulty intelligence. Heads will roll." },
    },
  },
  white = {
    order = 3, name = "Mrs. White", short = "White", colour = "#f3efe6",
    remarks = {
      suggest = { "It's not my place to ask, but I will.", "One notices things, dusting." },
      show = { "You didn't get it from me.", "Mind you don't smudge it." },
      no_card = { "I couldn't say, I'm sure.", "I was below stairs." },
      summoned = { "I've a pie in the oven.", "Up and down all night, I am." },
      accuse = { "I've held my tongue long enough." },
      win = { "Nobody ever looks at the housekeeper." },
      lose = { "I'll put the kettle on, then." },
    },
  },
  green = {
    order = 4, name = "Mr. Green", short = "Green", colour = "#2e8b4f",
    remarks = {
      suggest = { "Purely as a supposition.", "Forgive me, but one must ask." },
      show = { "In strictest confidence.", "I trust this goes no further." },
      no_card = { "My hands are clean.", "I wish that I could help." },
      summoned = { "There must be some mistake.", "Me? Again?" },
      accuse = { "It gives me no pleasure to say this." },
      win = { "The truth will out, as I always say." },
      lose = { "Oh dear. Oh dear, oh dear." },
    },
  },
  peacock = {
    order = 5, name = "Mrs. Peacock", short = "Peacock", colour = "#2566b0",
    remarks = {
      suggest = { "Somebody has to say it.", "I shall expect a straight answer." },
      show = { "If you must.", "One does not gossip. However." },
      no_card = { "Certainly not.", "What an idea." },
      summoned = { "I am not accustomed to being fetched.", "The impertinence!" },
      accuse = { "I have known for simply ages." },
      win = { "Naturally. Call my car." },
      lose = { "I was misinformed." },
    },
  },
  plum = {
    order = 6, name = "Professor Plum", short = "Plum", colour = "#7b3f98",
    remarks = {
      suggest = { "Let us test a hypothesis.", "A small experiment, if I may." },
      show = { "A counterexample.", "See the footnote." },
      no_card = { "No data.", "That is outside my field." },
      summoned = { "I was in the middle of a thought.", "Is this where I left my spectacles?" },
      accuse = { "The proof is rather elegant." },
      win = { "Which was to be demonstrated." },
      lose = { "A slip in the arithmetic." },
    },
  },
}
