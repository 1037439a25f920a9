-- Twelve carriages on four sidings. Squares are { column, row } from 0, top left first.
return {
  -- A letter is a carriage, "." a platform or a gangway, and "#" the snow.
  grid = [[
    EEEEEEE##TTTTTTT##BBBBBBB
    EEEEEEE..TTTTTTT..BBBBBBB
    EEEEEEE..TTTTTTT..BBBBBBB
    EEEEEEE..TTTTTTT..BBBBBBB
    .........................
    .........................
    GGGGGGG..MMMMMMM..SSSSSSS
    GGGGGGG..MMMMMMM..SSSSSSS
    GGGGGGG..MMMMMMM..SSSSSSS
    GGGGGGG..MMMMMMM..SSSSSSS
    .........................
    .........................
    DDDDDDD..AAAAAAA..RRRRRRR
    DDDDDDD..AAAAAAA..RRRRRRR
    DDDDDDD..AAAAAAA..RRRRRRR
    DDDDDDD..AAAAAAA..RRRRRRR
    .........................
    .........................
    OOOOOOO..KKKKKKK..VVVVVVV
    OOOOOOO..KKKKKKK..VVVVVVV
    OOOOOOO..KKKKKKK..VVVVVVV
    OOOOOOO##KKKKKKK##VVVVVVV
  ]],
  rooms = {
    E = "engine", T = "tender", B = "baggage_car",
    G = "galley", M = "mail_van", S = "sleeper",
    D = "dining_car", A = "bar", R = "royal_suite",
    O = "observation_car", K = "smoking_room", V = "guards_van",
  },
  -- The carriage's cell, then the square that the door opens on.
  doors = {
    "6,2>7,2", "4,3>4,4", -- engine
    "9,1>8,1", "15,1>16,1", -- tender
    "18,2>17,2", "21,3>21,4", -- baggage car
    "3,6>3,5", "6,7>7,7", "3,9>3,10", -- galley
    "12,6>12,5", "9,7>8,7", "15,7>16,7", "12,9>12,10", -- mail van
    "21,6>21,5", "18,7>17,7", "21,9>21,10", -- sleeper
    "3,12>3,11", "6,13>7,13", -- dining car
    "12,12>12,11", "9,13>8,13", "15,13>16,13", -- bar
    "21,12>21,11", "18,13>17,13", -- royal suite
    "3,18>3,17", "6,19>7,19", -- observation car
    "12,18>12,17", "9,19>8,19", "15,19>16,19", -- smoking room
    "21,18>21,17", "18,19>17,19", -- guard's van
  },
  -- Under the wheels, from corner to corner.
  passages = { { "engine", "guards_van" }, { "baggage_car", "observation_car" } },
  starts = {
    countess = { 24, 16 }, conductor = { 16, 17 }, novelist = { 8, 17 }, banker = { 0, 16 },
    chef = { 0, 5 }, aviator = { 8, 4 }, magician = { 16, 4 }, doctor = { 24, 5 },
  },
}
