-- Compiles and runs the scenario's files. The parent decides what a module's name means.
local runtime = ...
local guard, globals, ask = runtime.guard, runtime.globals, runtime.channel.ask
local load, dump, error, type, setmetatable = load, string.dump, error, type, setmetatable

local modules = {
  -- Bytecode that this process compiled from text for earlier states, by a hash of that text.
  compiled = {},
  newly_compiled = {},
}

local results, under_way = {}, {}

function modules.compile(source, chunk_name, environment)
  local chunk, problem = load(source, chunk_name, "t", environment)
  if not chunk then error(problem, 0) end
  return chunk
end

-- `file` is { key, chunk name, layer, path }.
function modules.chunk_of(file, environment)
  local key, chunk_name = file[1], file[2]
  if modules.compiled[key] then
    local chunk, problem = load(modules.compiled[key], chunk_name, "b", environment)
    return chunk or error(problem, 0)
  end
  local _, source = ask("S", file[3], file[4])
  local chunk = modules.compile(source, chunk_name, environment)
  modules.newly_compiled[key] = dump(chunk)
  return chunk
end

local environments = {}

-- The shared globals, with a `require` that starts its search in the given layer.
function modules.environment_of(layer)
  if environments[layer] then return environments[layer] end
  local found = {}

  local function require(name)
    if type(name) ~= "string" then error('require needs the name of a module, such as "rules.combat".', 2) end
    if not found[name] then
      local granted, file = ask("M", layer, name)
      if not granted then error(file, 2) end
      found[name] = file
    end
    local key = found[name][1]
    if results[key] == nil then
      if under_way[key] then error("The module '" .. name .. "' requires itself, directly or through others.", 2) end
      under_way[key] = true
      local _ <close> = setmetatable({}, { __close = function() under_way[key] = nil end })
      local result = modules.run(found[name], name)
      results[key] = result == nil or result
    end
    return results[key]
  end

  environments[layer] = globals.new_environment(require)
  return environments[layer]
end

function modules.run(file, ...)
  guard.authored[file[2]] = true
  return (modules.chunk_of(file, modules.environment_of(file[3]))(...))
end

return modules
