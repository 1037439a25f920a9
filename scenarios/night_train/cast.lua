-- The passengers and crew, in turn order. Each one's portrait is art/cards/ID.svg.
return {
  countess = {
    order = 1, name = "Countess Orlova", short = "Orlova", colour = "#b8233f",
    remarks = {
      suggest = { "One hears such things in exile.", "Answer me. I am not used to waiting." },
      show = { "You may look. You may not touch.", "A trifle. I have lost better." },
      no_card = { "I carry nothing. I have people for that.", "Certainly not." },
      summoned = { "I have been sent for by emperors.", "Mind the furs." },
      accuse = { "I have seen one revolution. I know a guilty face." },
      win = { "Breeding tells." },
      lose = { "I shall be in my compartment." },
    },
  },
  conductor = {
    order = 2, name = "Conductor Brandt", short = "Brandt", colour = "#27408b",
    remarks = {
      suggest = { "Tickets, please. And alibis.", "A routine enquiry, ladies and gentlemen." },
      show = { "Found under a seat.", "For inspection only." },
      no_card = { "Nothing has been handed in.", "Not on my list." },
      summoned = { "Passengers are asked not to pull the staff.", "I was just coming this way." },
      accuse = { "This is the end of the line." },
      win = { "And on time, too." },
      lose = { "The company regrets the error." },
    },
  },
  novelist = {
    order = 3, name = "Miss Quill", short = "Quill", colour = "#e58bb0",
    remarks = {
      suggest = { "If I were writing this...", "Let us try it as a first draft." },
      show = { "A small spoiler.", "Page ninety. Don't tell." },
      no_card = { "A blank page, I fear.", "Not in my plot." },
      summoned = { "What marvellous material.", "Wait, I've dropped my pencil." },
      accuse = { "And so to the last chapter." },
      win = { "I knew by the second paragraph." },
      lose = { "My ending was better." },
    },
  },
  banker = {
    order = 4, name = "Sir Hector Sterling", short = "Sterling", colour = "#7d838c",
    remarks = {
      suggest = { "Let us go through the books.", "A modest speculation." },
      show = { "Strictly a loan.", "In confidence, and at no interest." },
      no_card = { "No funds, I'm afraid.", "That account is empty." },
      summoned = { "I see people by appointment.", "My time is extremely dear." },
      accuse = { "I am calling in the debt." },
      win = { "A handsome return." },
      lose = { "Values can go down as well as up." },
    },
  },
  chef = {
    order = 5, name = "Chef Anatole", short = "Anatole", colour = "#efe6cf",
    remarks = {
      suggest = { "Something here smells burnt.", "Taste this, and be honest." },
      show = { "A morsel, no more.", "The recipe stays between us." },
      no_card = { "That is off tonight.", "The cupboard is bare." },
      summoned = { "My soufflé! It will fall!", "I do not wait at table." },
      accuse = { "And now I lift the lid." },
      win = { "Done to a turn." },
      lose = { "Too much salt. I knew it." },
    },
  },
  aviator = {
    order = 6, name = "Captain Swift", short = "Swift", colour = "#e07b28",
    remarks = {
      suggest = { "Let's take her up for a look.", "Just getting my bearings." },
      show = { "Spotted this on the way down.", "Quick look, then eyes front." },
      no_card = { "Clear skies here.", "Nothing on my chart." },
      summoned = { "I'd have been there by now, flying.", "Bumpy landing." },
      accuse = { "Chocks away." },
      win = { "Three-point landing." },
      lose = { "Any crash you can walk away from." },
    },
  },
  magician = {
    order = 7, name = "The Great Marvello", short = "Marvello", colour = "#7b3f98",
    remarks = {
      suggest = { "Think of a card. Any card.", "I shall need a volunteer." },
      show = { "Is this your card?", "Now you see it." },
      no_card = { "Nothing up my sleeve.", "Empty, as you observe." },
      summoned = { "Usually I do the vanishing.", "And here I am!" },
      accuse = { "For my final trick..." },
      win = { "No applause, please. Oh, very well." },
      lose = { "The rabbit was meant to be in there." },
    },
  },
  doctor = {
    order = 8, name = "Dr. Okafor", short = "Okafor", colour = "#1f9ea3",
    remarks = {
      suggest = { "Tell me where it hurts.", "Let us rule something out." },
      show = { "Take this, and tell nobody.", "In strict medical confidence." },
      no_card = { "No symptoms.", "I find nothing." },
      summoned = { "Is somebody else dead?", "I don't make house calls." },
      accuse = { "I have my diagnosis." },
      win = { "A textbook case." },
      lose = { "I should like a second opinion." },
    },
  },
}
