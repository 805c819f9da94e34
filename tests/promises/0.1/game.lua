-- A game's script. It makes every call of `fx`.
local fx = require "fx"

local function near(a, b)
  return math.abs(a - b) < 1e-3
end

fx.confine(".")
assert(#fx.load("effects.yaml") == 5 and #fx.names() > 5 and fx.looping("thrown"))
local stones = fx.start("thrown", {0, 50, 0},
                        {seed = 1, budget = "hero", floor = false, parameters = {pace = 3}})
fx.step(1.25, {0, 0, 0})
local cue = fx.events()[1]
assert(cue.name == "whistle" and cue.instance == stones and near(cue.time, 0.75))
assert(fx.is_playing(stones) and fx.alive(stones) == 3)
assert(near(fx.bounds(stones).max.x, 3 * 1.25 + 0.1))
assert(near(fx.bounds(stones).min.y, 50 - 9.81 / 2 * 1.25 ^ 2 - 0.1))

assert(fx.set(stones, "push", {x = 0, y = 1, z = 0}))
assert(fx.move(stones, {1, 0, 0}, {velocity = {1, 0, 0}, normal = {0, 1, 0}, scale = 2}))
assert(fx.teleport(stones, {2, 0, 0}) and fx.stop(stones) and fx.kill(stones))
fx.step(0.1)
assert(fx.finished()[1] == stones and not fx.stop(stones))

fx.clear()
fx.define("lantern", {layers = {{kind = "glow", count = "3 + 4", life = {1, 2}}}})
assert(fx.play("lantern"))
fx.smoke({0, 0, 0}, {0, 1, 0}, {0.5, 0.5, 0.5}, 0.3, 2, 0.5)
fx.sparks({0, 0, 0}, {0, 1, 0}, 10, 2)
fx.step(0.01)
assert(fx.counts().born == 7 + 1 + 10)
assert(not pcall(fx.play, "absent"))
