-- The mansion. Squares are { column, row } from 0, top left first.
return {
  -- A letter is a room, "." a corridor, "X" the staircase and "#" the outside.
  grid = [[
    SSSSSS#.#HHHHHH#.#OOOOOO
    SSSSSSS..HHHHHH..OOOOOOO
    SSSSSSS..HHHHHH..OOOOOOO
    SSSSSSS..HHHHHH..OOOOOOO
    #........HHHHHH..OOOOOOO
    .........HHHHHH..OOOOOOO
    #LLLLL...HHHHHH........#
    LLLLLLL.................
    LLLLLLL..XXXXX.........#
    LLLLLLL..XXXXX..DDDDDDDD
    #LLLLL...XXXXX..DDDDDDDD
    #........XXXXX..DDDDDDDD
    BBBBBB...XXXXX..DDDDDDDD
    BBBBBB...XXXXX..DDDDDDDD
    BBBBBB...XXXXX..DDDDDDDD
    BBBBBB.............DDDDD
    BBBBBB.................#
    #.......AAAAAAAA........
    ........AAAAAAAA..KKKKK#
    #CCCC...AAAAAAAA..KKKKKK
    CCCCCC..AAAAAAAA..KKKKKK
    CCCCCC..AAAAAAAA..KKKKKK
    CCCCCC..AAAAAAAA..KKKKKK
    CCCCCC#...AAAA...#KKKKKK
    #########.####.#########
  ]],
  rooms = {
    S = "study", H = "hall", O = "lounge", D = "dining_room", K = "kitchen",
    A = "ballroom", C = "conservatory", B = "billiard_room", L = "library",
  },
  -- A door is one edge: the room's cell, then the corridor square that it opens on.
  doors = {
    "6,3>6,4", -- study
    "9,4>8,4", "11,6>11,7", "12,6>12,7", -- hall
    "17,5>17,6", -- lounge
    "17,9>17,8", "16,12>15,12", -- dining room
    "19,18>19,17", -- kitchen
    "8,19>7,19", "9,17>9,16", "14,17>14,16", "15,19>16,19", -- ballroom
    "4,19>5,19", -- conservatory
    "1,12>1,11", "5,15>6,15", -- billiard room
    "6,8>7,8", "3,10>3,11", -- library
  },
  passages = { { "study", "kitchen" }, { "lounge", "conservatory" } },
  starts = {
    scarlet = { 16, 0 },
    mustard = { 23, 7 },
    white = { 14, 24 },
    green = { 9, 24 },
    peacock = { 0, 18 },
    plum = { 0, 5 },
  },
}
