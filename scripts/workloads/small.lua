-- A little of everything, for a Lua that is itself being interpreted.
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
print(fibonacci(20), 2^53, 7 // 2, -7 % 3, math.maxinteger + 1 == math.mininteger)

local numbers = {}
for i = 1, 2000 do numbers[i] = (i * 7919) % 2003 end
table.sort(numbers, function(a, b) return a > b end)
print(table.concat(numbers, " ", 1, 8))

local counts = {}
for word in ("the cat and the hat and the bat"):rep(50, " "):gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
print(counts.the, counts["and"], (("hello"):gsub("l+", string.upper)))
print(("%5.2f|%-6s|%x|%q|%g"):format(math.pi, "ab", 255, "a\nb", 1e100), tonumber("0x1p4"), string.unpack("<i2", "\1\2"))

local squares = coroutine.wrap(function() for i = 1, 3 do coroutine.yield(i * i) end end)
print(squares(), squares(), squares(), select(2, pcall(error, "caught", 0)))

local vector = setmetatable({x = 1}, {__add = function(a, b) return a.x + b end, __index = function(_, key) return key end})
print(vector + 2, vector.missing, load("return 6 * 7")(), utf8.char(955), os.date("!%Y-%m-%d", 86400))

local finalized = 0
for _ = 1, 5000 do setmetatable({{}, "garbage"}, {__gc = function() finalized = finalized + 1 end}) end
collectgarbage()
print(finalized)

local file = io.tmpfile()
file:write("12 apples\nsecond line\n")
file:seek("set")
print(file:read("n", "l", "a"))
file:close()
