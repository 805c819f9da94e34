# Small effects that use every behaviour between them, for the fuzzers to start from. Each paragraph
# is a file of its own, and specimens.cpp makes the assets that they name.
a: {layers: [{kind: sprite, count: 2}]}

a:
  parameters: {knob: 1, lean: [0, 1, 0]}
  loop: 0.1
  prewarm: 0.1
  cues: [{at: 0.05, name: bang}]
  layers: [{kind: glow, rate: 40 * knob, life: 0.1, capacity: 3, whenFull: drop, force: lean}]

a:
  bounds: 2
  detail: {distance: [1, 20], screenSize: [0.5, 0.1]}
  sleep: true
  budget: ambient
  clock: real
  preview: {normal: [0, 1, 1], move: [1, 0, 0]}
  layers: [{kind: sprite, bursts: [{at: 0, count: 2, repeat: 3, every: 0.04}], perMeter: 4, cohort: 2}]

a:
  layers:
    - {kind: spark, count: 3, life: 0.1, velocity: [0, -3, 0], onCollide: {cue: tick}, onDeath: b}
b: {layers: [{kind: sprite, count: 2, life: 0.05, space: local}]}

a:
  parameters: {knob: 1}
  layers:
    - {play: b, offset: [0, 1, 0]}
    - {kind: sprite, count: 1, onBirth: {layers: [{count: knob}], chance: 0.9, inherit: 1, set: {knob: id}, nest: true}}
b: {parameters: {knob: 2}, layers: [{kind: sprite, rate: 20 * knob, inheritColor: 1}]}

a: {layers: [{kind: flake, count: 4, speed: 2, spread: 180, flip: 2, collide: {radius: 0.01}}]}

a: {layers: [{kind: sprite, count: 3, velocity: [0, -2, 0], collide: {die: true, floor: -0.1}}]}

a: {layers: [{kind: sprite, rate: 50, wrap: {size: [2, 2, 2]}, box: 1, gravity: 1, delay: 0.01}]}

a: {layers: [{kind: sprite, count: 2, turbulence: 1, vortex: 1, attract: 1, maxSpeed: 3, braking: 1}]}

a: {layers: [{kind: sprite, count: 2, field: flow.fga, from: {mesh: wedge.obj}}]}

a:
  layers:
    - {kind: sprite, count: 2, sizeOverLife: [1, 3, 2], colors: ["#ff0000", "#00ff00"],
       let: {k: random()}, path: "vec(k, age, 0)", enlarge: {beyond: 2, spacing: true}}

a: {layers: [{kind: sprite, count: 2, speed: 2, trail: {length: 0.1, segments: 3, tile: 1}}]}

a: {layers: [{kind: ribbon, rate: 60, ribbon: {strands: 2, tip: [0, 1, 0], width: [1, 0]}}]}

a: {layers: [{kind: beam, count: 1, beam: {to: [1, 2, 0], jag: 0.3, branches: 2, segments: 4, flicker: 9}}]}

a: {layers: [{kind: mesh, count: 2, mesh: wedge.obj, turn: [1, 2, 3], fresnel: true, blend: opaque}]}

a:
  layers:
    - {kind: sprite, count: 2, texture: dot.tga, flipbook: {grid: [2, 2], fps: 9, motion: dot.tga},
       gradient: ["#000000", "#ff8000"], dissolve: {texture: dot.tga}}

a: {layers: [{kind: sprite, count: 1, texture: dot.tga, tiling: 2, scroll: [1, 0], facing: velocity, stretch: 0.1}]}

a: {layers: [{kind: decal, count: 1, fadeFar: [5, 12]}, {kind: light, count: 1}]}

a: {layers: [{kind: smoke, count: 2, heatOverLife: [2, 0], halfResolution: true, quality: low}]}

a:
  layers:
    - {kind: sprite, count: 1, shade: {color: uv * alpha}, displace: normal * 0.1, distortion: true}
