-- Exercises the interpreter and its libraries. The output is the same for every correct build.

local function show(label, ...) print(label, ...) end

show("integers", math.maxinteger + 1 == math.mininteger, 7 // -2, 7 % -2, 1 << 63, -1 >> 1, 0xff ~ 0x0f)
show("floats", 2 ^ 0.5, 1e308 * 10, -7.5 // 2, math.fmod(-7.5, 2), math.tointeger(2 ^ 53), ("%a %.17g"):format(0.1, 1 / 3))
show("conversions", tonumber("0x1p4"), tonumber("z", 36), 10 + "5", math.ult(1, -1), 2 ^ 63 > math.maxinteger)

local text = ("the quick brown fox "):rep(3)
show("patterns", text:gsub("(%w+) (%w+)", "%2 %1"), text:find("b%a-n"), ("f(a(b)c)"):match("%b()"))
show("packing", string.unpack("<i3dz", string.pack("<i3dz", -2, 0.25, "end")))
show("utf8", utf8.char(960, 0x1F600), utf8.len("añb"), utf8.codepoint("π"))

local numbers, seed = {}, 1
for index = 1, 300000 do
  seed = (seed * 1103515245 + 12345) % 2147483648
  numbers[index] = seed
end
table.sort(numbers, function(a, b) return a > b end)
show("sorting", numbers[1], numbers[#numbers // 2], table.concat(table.move(numbers, 1, 3, 1, {}), ","))

local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
show("calls", fibonacci(31), select("#", table.unpack(numbers, 1, 200)))

local Vector = {}
Vector.__add = function(a, b) return setmetatable({ x = a.x + b.x }, Vector) end
Vector.__tostring = function(v) return "<" .. v.x .. ">" end
Vector.__index = function(_, key) return key:upper() end
local unit = setmetatable({ x = 1 }, Vector)
show("metatables", tostring(unit + unit), unit.missing)

local squares = coroutine.wrap(function() for n = 1, 3 do coroutine.yield(n * n) end end)
show("coroutines", squares(), squares(), squares())
show("errors", select(2, pcall(error, { code = 7 })).code, pcall(string.rep), load("return +"))
show("overflow", (pcall(function() local function deep() return 1 + deep() end return deep() end)))
do
  local guard <close> = setmetatable({}, { __close = function() show("closed") end })
end
show("bytecode", load(string.dump(function(a) return a * 6 end))(7))

local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
for _, mode in ipairs { "generational", "incremental" } do
  collectgarbage(mode)
  local weak = setmetatable({}, { __mode = "v" })
  for index = 1, 20 do weak[index] = tree(13) end
  collectgarbage()
  show(mode, next(weak))
end

local file = io.tmpfile()
file:write(12, " ", 0.5, "\nrest"):seek("set")
show("files", file:read("n", "n", "a"))
