-- Checks a table such as game.vars and writes it in the stored format that memory.py describes.
local runtime = ...
local sorted_keys, quote, float = runtime.order.keys, runtime.encoding.quote, runtime.encoding.float
local type, error, math_type, huge, metatable_of = type, error, math.type, math.huge, debug.getmetatable
local concat, format, find, gsub, byte = table.concat, string.format, string.find, string.gsub, string.byte
local is_utf8 = utf8.len

local memory = {}
local ALLOWED = " It can hold only booleans, numbers, strings and plain tables of them."

local function hex(character) return format("%02x", byte(character)) end

local function step_name(key)
  if type(key) ~= "string" then return "[" .. key .. "]" end
  return find(key, "^[%a_][%w_]*$") and "." .. key or format("[%q]", key)
end

-- `seen` is shared by the fields of one save. A refusal is raised as { kind, message }.
function memory.save(root, name, seen, most_bytes, deepest)
  local out, size, bytes = {}, 0, 0

  -- A place is { parent place, key }: its name is spelt out only for a refusal.
  local function name_of(place)
    return place[1] and name_of(place[1]) .. step_name(place[2]) or place[2]
  end

  local function refuse(place, fault, kind)
    error({ kind or "error", name_of(place) .. fault })
  end

  local function add(text)
    size, bytes = size + 1, bytes + #text
    out[size] = text
  end

  local put_table

  local function put(value, parent, key, depth)
    local kind = type(value)
    if kind == "string" then
      if #value > most_bytes then
        bytes = bytes + #value
      else
        add(is_utf8(value) and quote(value) or '{"$bytes":"' .. gsub(value, ".", hex) .. '"}')
      end
    elseif kind == "number" then
      if math_type(value) == "integer" then
        add(value .. "")
      elseif value > -huge and value < huge then
        add(float(value))
      else
        add('{"$float":"' .. float(value) .. '"}')
      end
    elseif kind == "boolean" then
      add(value and "true" or "false")
    elseif kind == "table" then
      put_table(value, { parent, key }, depth + 1)
    else
      local what = kind == "thread" and "coroutine" or kind
      refuse({ parent, key }, " is a " .. what .. ", which " .. name .. " cannot save." .. ALLOWED)
    end
    if bytes > most_bytes then
      refuse({ parent, key }, " takes " .. name .. " past its size limit of {size}.", "vars")
    end
  end

  local function shape_of(keys, count, place)
    local is_list, is_record = true, true
    for index = 1, count do
      local key = keys[index]
      if type(key) == "string" then
        is_list, is_record = false, is_record and byte(key) ~= 36 and byte(key) ~= 0 and is_utf8(key)
      elseif type(key) == "number" and math_type(key) == "integer" then
        is_list, is_record = is_list and key == index, false
      else
        refuse(place, format(" has the key %s. Keys must be strings or integers.", key))
      end
    end
    return is_list, is_record
  end

  function put_table(t, place, depth)
    if seen[t] then
      refuse(place, " is the same table as " .. name_of(seen[t]) .. ". Store a copy of it, or an id.")
    end
    seen[t] = place
    if depth > deepest then refuse(place, " is past the depth limit of " .. deepest .. " levels.", "vars") end
    if metatable_of(t) then refuse(place, " has a metatable, which " .. name .. " cannot save." .. ALLOWED) end
    local keys, count = sorted_keys(t)
    if not keys then refuse(place, " has a " .. count .. " as a key. Keys must be strings or integers.") end
    local is_list, is_record = shape_of(keys, count, place)
    add(is_list and "[" or is_record and "{" or '{"$pairs":[')
    for index = 1, count do
      local key = keys[index]
      if index > 1 then add(",") end
      if not is_list then
        put(key, place[1], place[2], depth)
        add(is_record and ":" or ",")
      end
      put(t[key], place, key, depth)
    end
    add(is_list and "]" or is_record and "}" or "]}")
  end

  if type(root) ~= "table" then refuse({ nil, name }, " must be a table, but is " .. type(root) .. ".") end
  put_table(root, { nil, name }, 1)
  return concat(out)
end

return memory
