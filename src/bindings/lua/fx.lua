---@meta fx
-- Type annotations of the `fx` module, for the Lua language server.

---@class fx.Xyz
---@field x number
---@field y number
---@field z number

---`{1, 2, 3}`, or any table or userdata with the fields x, y and z.
---@alias fx.Vector number[]|fx.Xyz

---One playing of an effect. One that has finished is harmless.
---@alias fx.Instance integer

---@class fx.SpotOptions
---@field normal? fx.Vector Away from the surface; up unless given.
---@field velocity? fx.Vector In m/s, for layers that `inherit` it.
---@field scale? number Multiplies sizes, speeds and the effect's own accelerations.
---@field floor? number|false The height of the ground, or false for none.

---@class fx.PlayOptions: fx.SpotOptions
---@field seed? integer From 0 to 4294967295. With none, each instance gets another.
---@field budget? "ambient"|"combat"|"hero"
---@field parameters? table<string, number|fx.Vector>

---An effect, with the keys that it has in a file.
---@class fx.Effect
---@field layers? table<string, any>[]
---@field description? string
---@field parameters? table<string, number|number[]>
---@field [string] any

---@class fx.Bounds
---@field min fx.Xyz
---@field max fx.Xyz

---@class fx.Counts
---@field alive integer
---@field born integer
---@field died integer
---@field dropped integer Births refused by a capacity or the world's limit.
---@field thinned integer Births left out for quality, detail or the budget.
---@field instances integer
---@field refused_plays integer
---@field lost_events integer

---@class fx.Event
---@field name string
---@field type "birth"|"collide"|"death"|"timed"
---@field instance fx.Instance
---@field time number Seconds on the instance's clock.
---@field position fx.Xyz
---@field velocity fx.Xyz
---@field normal fx.Xyz

---@class fx
local fx = {}

---Plays an effect once. It gives nil and a reason if the world is full.
---@param name string
---@param position? fx.Vector
---@param options? fx.PlayOptions
---@return fx.Instance? instance
---@return string? reason
function fx.play(name, position, options) end

---As `play`, but streams run and a `loop` repeats until `stop`.
---@param name string
---@param position? fx.Vector
---@param options? fx.PlayOptions
---@return fx.Instance? instance
---@return string? reason
function fx.start(name, position, options) end

---It travels there during the next step, and leaves its births along the way.
---@param instance fx.Instance?
---@param position fx.Vector
---@param options? fx.SpotOptions Those left out stay as they were.
---@return boolean done
---@return string? reason
function fx.move(instance, position, options) end

---It is there at once, with nothing born on the way.
---@param instance fx.Instance?
---@param position fx.Vector
---@param options? fx.SpotOptions Those left out stay as they were.
---@return boolean done
---@return string? reason
function fx.teleport(instance, position, options) end

---Changes one of the effect's `parameters`.
---@param instance fx.Instance?
---@param name string
---@param value number|fx.Vector
---@return boolean done
---@return string? reason
function fx.set(instance, name, value) end

---Ends its births. What is in the air lives on.
---@param instance fx.Instance?
---@return boolean done
---@return string? reason
function fx.stop(instance) end

---Ends it, and removes its particles at once.
---@param instance fx.Instance?
---@return boolean done
---@return string? reason
function fx.kill(instance) end

---@param instance fx.Instance?
---@return boolean
function fx.is_playing(instance) end

---The particles alive in its own layers.
---@param instance fx.Instance?
---@return integer
function fx.alive(instance) end

---A box around its particles, or nil while it has none.
---@param instance fx.Instance?
---@return fx.Bounds?
function fx.bounds(instance) end

---Adds or replaces one effect, a table of effects by name, or those in YAML text.
---@param name string
---@param effect fx.Effect
---@return string[] names
---@overload fun(effects: table<string, fx.Effect>|string): string[]
function fx.define(name, effect) end

---Adds or replaces the effects of a YAML or JSON file.
---@param path string
---@return string[] names
function fx.load(path) end

---From now on, `load` and `define` read only files in this folder or below. It works once, and
---not in a game that lends its own library, which confines that itself.
---@param folder string
function fx.confine(folder) end

---The library's effects, in alphabetical order.
---@return string[]
function fx.names() end

---Whether the effect goes on until stopped when it is started.
---@param name string
---@return boolean
function fx.looping(name) end

---One puff that swells, rises and drifts with the wind.
---@param position fx.Vector
---@param velocity? fx.Vector
---@param color? number[] sRGB.
---@param radius? number
---@param life? number
---@param opacity? number
---@return boolean done
---@return string? reason
function fx.smoke(position, velocity, color, radius, life, opacity) end

---Sparks that leave a surface.
---@param position fx.Vector
---@param normal fx.Vector
---@param count integer
---@param speed number
---@param along? fx.Vector A velocity that they also take on.
---@param floor? number
---@return boolean done
---@return string? reason
function fx.sparks(position, normal, count, speed, along, floor) end

---Moves time on.
---@param seconds number
---@param wind? fx.Vector In m/s.
---@return boolean done
---@return string? reason
function fx.step(seconds, wind) end

---The cues of the last step.
---@return fx.Event[]
function fx.events() end

---The instances that finished in the last step.
---@return fx.Instance[]
function fx.finished() end

---@return fx.Counts
function fx.counts() end

---Removes every instance and particle, and zeroes the counts.
function fx.clear() end

return fx
