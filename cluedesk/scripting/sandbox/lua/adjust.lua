-- Makes two changes to a freshly compiled chunk, whose layout is that of ldump.c in Lua 5.5.
--
-- Tail calls become ordinary calls. A tail call drops its caller's frame, so a fault in
-- `return game:move(...)` would have no line. A RETURN of all results already follows each one.
--
-- `global x = 1` no longer reads x to check that it is nil, since reading an unset global is an error here.
local byte, sub, pack, unpack, concat = string.byte, string.sub, string.pack, string.unpack, table.concat

local SIGNATURE, HEADER_BYTES = "\27Lua\x55\0", 41
local OPCODE, OPERAND_A, OPERAND_B = 0x7F, 0x7F80, 0xFF0000
local LOADNIL, CALL, TAILCALL, ERRNNIL = 0x08, 0x44, 0x45, 0x52
local INTEGER, FLOAT, SHORT_STRING, LONG_STRING = 0x03, 0x13, 0x04, 0x14

return function(bytecode)
  if sub(bytecode, 1, #SIGNATURE) ~= SIGNATURE then return bytecode end
  local at, pieces, copied = HEADER_BYTES + 1, {}, 0

  local function number()
    local value = 0
    repeat
      local part = byte(bytecode, at) or 0
      at, value = at + 1, value << 7 | part & 0x7F
    until part < 0x80
    return value
  end

  local function skip(bytes) at = at + bytes end

  local function align() skip((1 - at) % 4) end

  local function skip_string()
    local size = number()
    if size == 0 then number() else skip(size) end
  end

  local function replace(position, instruction)
    pieces[#pieces + 1] = sub(bytecode, copied + 1, position - 1)
    pieces[#pieces + 1] = pack("=I4", instruction)
    copied = position + 3
  end

  local function patch_code()
    local count = number()
    align()
    for position = at, at + 4 * count - 1, 4 do
      local instruction = unpack("=I4", bytecode, position)
      if instruction & OPCODE == TAILCALL then
        replace(position, instruction & (OPERAND_A | OPERAND_B) | CALL)
      elseif instruction & OPCODE == ERRNNIL then
        replace(position - 4, instruction & OPERAND_A | LOADNIL)
      end
    end
    skip(4 * count)
  end

  local function skip_constants()
    for _ = 1, number() do
      local tag = byte(bytecode, at)
      skip(1)
      if tag == INTEGER then
        number()
      elseif tag == FLOAT then
        skip(8)
      elseif tag == SHORT_STRING or tag == LONG_STRING then
        skip_string()
      end
    end
  end

  local function skip_debug_information()
    skip_string() -- source
    skip(number()) -- relative lines
    local absolute_lines = number()
    if absolute_lines > 0 then align() end
    skip(8 * absolute_lines)
    for _ = 1, number() do -- locals
      skip_string()
      number()
      number()
    end
    for _ = 1, number() do skip_string() end -- names of upvalues
  end

  local function patch_function()
    number() -- first line
    number() -- last line
    skip(3) -- parameters, flags, stack size
    patch_code()
    skip_constants()
    skip(3 * number()) -- upvalues
    for _ = 1, number() do patch_function() end
    skip_debug_information()
  end

  patch_function()
  -- Anything but an exact fit means a layout that is not the expected one.
  if at ~= #bytecode + 1 then return bytecode end
  return concat(pieces) .. sub(bytecode, copied + 1)
end
