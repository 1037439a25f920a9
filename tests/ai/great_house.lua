-- The largest game there can be: 40 cards and 10 seats. Sixteen rooms stand in a grid of corridors.
local grid, rooms, doors, starts, suspects, weapons = {}, {}, {}, {}, {}, {}
for row = 0, 16 do
  local line = {}
  for column = 0, 16 do
    local letter = string.char(65 + row // 4 * 4 + column // 4)
    line[#line + 1] = (row % 4 == 0 or column % 4 == 0) and "." or letter
    if row % 4 == 1 and column % 4 == 2 then
      rooms[letter] = "room_" .. letter:lower()
      doors[#doors + 1] = ("%d,%d>%d,%d"):format(column, row, column, row - 1)
    end
  end
  grid[#grid + 1] = table.concat(line)
end
for number = 1, 12 do
  suspects["guest_" .. number], weapons["tool_" .. number] = "Guest " .. number, "Tool " .. number
  starts["guest_" .. number] = { number % 2 * 16, number }
end

return {
  api = 1,
  seats = { least = 2, most = 10 },
  board = { grid = grid, rooms = rooms, doors = doors, starts = starts },
  suspects = suspects,
  weapons = weapons,
}
