# yaml-language-server: $schema=effect.schema.json
# The examples of techniques.md, but for those that need image files.
textures:
  layers:
    - &card {kind: sprite, count: 1, radius: 0.7, offset: [-1.4, 1, 0], texture: runes,
             color: "#ffc040"}
    - {<<: *card, offset: [0, 1, 0], texture: swirl, color: "#60d0ff"}
    - {<<: *card, offset: [1.4, 1, 0], texture: splat, color: "#70e040"}

blend_modes:
  layers:
    - &pair {kind: sprite, count: 3, box: [0.1, 0.5, 0], radius: 0.55, texture: smoke,
             color: "#ff9040", offset: [-1.7, 1, 0], blend: alpha}
    - {<<: *pair, offset: [-0.85, 1, 0], blend: additive}
    - {<<: *pair, offset: [0, 1, 0], blend: softAdditive}
    - {<<: *pair, offset: [0.85, 1, 0], blend: multiply}
    - {<<: *pair, offset: [1.7, 1, 0], blend: masked}

soft_particles:
  layers:
    - &puff {kind: sprite, count: 1, radius: 1.2, texture: smoke, offset: [-1, 0.3, 0]}
    - {<<: *puff, offset: [1, 0.3, 0], soft: 0.6}

fades:
  layers:
    - kind: sprite
      shape: disc
      count: 9
      offset: vec(-0.5 + 0.45 * id, 1.5 - 0.1 * id, 3 - id)
      radius: 0.22
      color: "#ffc040"
      fadeNear: [1.5, 5]
      fadeFar: [5, 12]

dissolve_edge:
  layers:
    - kind: mesh
      mesh: sphere
      count: 3
      offset: vec(1.4 * id - 1.4, 0.9, 0)
      radius: 0.6
      color: "#506070"
      dissolve: {amount: 0.1 + 0.3 * id, edge: 0.1, color: [8, 2.5, 0.3]}

scroll_and_warp:
  layers:
    - &pool {kind: glow, count: 1, speed: 0, radius: 1.1, offset: [-1, 1, 0], color: [1, 5, 8],
             shape: soft, texture: cells, tiling: 1.5, scroll: [0, -0.5]}
    - {<<: *pool, offset: [1, 1, 0], warp: {strength: 0.2, scale: 3}}

gradient_mapping:
  layers:
    - &grey {kind: glow, count: 1, speed: 0, radius: 0.75, offset: [-1.4, 1, 0], texture: swirl}
    - {<<: *grey, offset: [0, 1, 0], gradient: [[0, 0, 0], [1, 0.05, 0], [3, 0.8, 0.05], [6, 5, 2]]}
    - {<<: *grey, offset: [1.4, 1, 0], gradient: [[0, 0, 0], [0.3, 0, 0.9], [0, 1.5, 1], [3, 6, 2]]}

outline:
  layers:
    - &stars {kind: glow, shape: star, count: 7, speed: 0, box: 0.7, radius: 0.3,
              color: [6, 3, 0.4], offset: [-1, 0.8, 0]}
    - {<<: *stars, offset: [1, 0.8, 0], outline: true}

fresnel:
  layers:
    - kind: mesh
      mesh: sphere
      count: 1
      offset: [0, 0.6, 0]
      radius: 1.1
      blend: additive
      lit: false
      color: "#50c0ff"
      fresnel: {power: 3, contact: 0.2}

distortion:
  layers:
    - {kind: sprite, count: 1, offset: [0, 1, -1], radius: 2.8, texture: hexagons, tiling: 3}
    - &air {kind: distortion, count: 1, offset: [-1, 1, 0], radius: 0.9, distortion: {scale: 4}}
    - {<<: *air, offset: [1, 1, 0], shape: ring, thickness: 0.5, distortion: 0.12}

lit_smoke:
  layers:
    - {kind: smoke, count: 40, speed: 0, box: [1.3, 0.3, 0.3], offset: [0, 0.9, 0], radius: 0.5}
    - {kind: light, count: 1, offset: [1.3, 0.5, 0.8], color: [0.5, 2, 8], light: {range: 2}}
    - {kind: glow, count: 1, speed: 0, offset: [-1.3, 0.4, 0.9], color: [12, 4, 1],
       light: {range: 2}}

meshes:
  layers:
    - &rocks {kind: mesh, mesh: rock, count: 14, speed: [3.5, 6], spread: 45, gravity: 1,
              flip: [3, 8], collide: true, radius: [0.1, 0.25], color: "#a09080"}
    - {<<: *rocks, mesh: torus, count: 6, color: "#ffc850", gloss: 0.7}

ribbons:
  layers:
    - kind: ribbon
      rate: 200
      offset: vec(7 * time - 1.7, 1, 0) + vec(0, sin(20 * time), cos(20 * time)) * (0.5 - id % 2)
      radius: 0.12
      blend: additive
      ribbon:
        strands: 2
        width: [0.2, 1, 0.6, 0]
        color: [[6, 4, 1], [4, 0.4, 0.4], [0.5, 0.1, 3]]

blades:
  layers:
    - kind: ribbon
      rate: 60
      offset: vec(-cos(5.5 * time), sin(5.5 * time), 0) * 0.5 + vec(0, 0.2, 0)
      ribbon: {tip: "vec(-cos(5.5 * time), sin(5.5 * time), 0) * 1.2", opacity: [1, 0.4, 0]}
      texture: slash
      blend: additive
      color: [0.6, 1.6, 4]

trails:
  layers:
    - kind: glow
      count: 14
      speed: [5, 7.5]
      spread: 45
      gravity: 1
      radius: 0.06
      color: [9, 5, 1.5]
      trail: {length: 0.4, color: [[1, 1, 1], [1, 0.2, 0.1]]}

beams:
  layers:
    - kind: beam
      count: 1
      offset: [-1.8, 0.5, 0]
      beam: {to: [1.8, 1, 0], arc: 0.15, tile: 1.5, width: [0.2, 1, 1, 0.2]}
      radius: 0.35
      texture: wisps
      scroll: [2, 0]
      blend: additive
      color: [0.5, 4, 1.2]

bolts:
  layers:
    - kind: beam
      count: 1
      offset: [-1.9, 1.5, 0]
      beam: {to: [1.9, 0.5, 0], jag: 0.1, branches: 6, flicker: 12, segments: 64}
      radius: 0.03
      blend: additive
      color: [4, 5, 16]

decals:
  layers:
    - &mark {kind: decal, count: 1, radius: 2, texture: scorch, color: "#000000"}
    - {<<: *mark, kind: glow, decal: true, speed: 0, texture: cracks, color: [6, 1.5, 0.2]}

axis_billboards:
  layers:
    - &barrel {kind: mesh, mesh: cylinder, count: 2, offset: "vec(-1, 0.4 + id, 0)", radius: 1,
               color: "#607080", proportions: [0.15, 1, 0.15],
               facing: {mode: normal, axis: [1, 0, 0]}}
    - &flame {kind: sprite, count: 1, texture: muzzle, color: "#ffb040", radius: 1,
              offset: [0.2, 0.4, 0], facing: {mode: axis, axis: [1, 0, 0]}}
    - {<<: *flame, offset: [0.2, 1.4, 0], towardCamera: 0.3}

volume_billboards:
  layers:
    - &flames {kind: glow, count: 4, speed: 0, offset: "vec(id - 1.4, 0.4, 0)", color: [8, 3, 0.6],
               radius: 0.7, proportions: [0.4, 1, 1], soft: false,
               facing: {mode: axis, axis: "vec(1 - 0.43 * id, 0.1 * id, 0.33 * id)"}}
    - <<: *flames
      offset: vec(id - 1.4, 1.4, 0)
      facing: {mode: volume, axis: "vec(1 - 0.43 * id, 0.04 * id, 0.33 * id)"}

growth_by_aim:
  layers:
    - &flash {kind: glow, texture: flash, count: 1, speed: 0, radius: 0.5, color: [8, 4, 1],
              soft: false, offset: [-10, 0, 0]}
    - {<<: *flash, offset: [10, 0, 0], enlarge: {beyond: 6, aim: 40}}

growth_with_spacing:
  layers:
    - &hit {kind: sprite, texture: smoke, count: 6, radius: 0.1 + 0.04 * id,
            offset: "vec(-6, 0.2 + 0.25 * id, 0)", enlarge: {beyond: 8}}
    - {<<: *hit, offset: "vec(1.2, 0.2 + 0.25 * id, 0)", enlarge: {beyond: 8, spacing: true}}

least_size:
  layers:
    - &dots {kind: glow, count: 200, speed: 0, box: [0.9, 0.7, 0], radius: 0.004,
             color: [60, 30, 8], offset: [-1, 1, 0], minPixels: 0}
    - {<<: *dots, offset: [1, 1, 0], minPixels: 4}

sagging_spray:
  layers:
    - &spray {kind: sprite, texture: spray, count: 3, velocity: "0.01 * vec(id - 1, 0.7, 0)",
              facing: velocity, pivot: [0, -1, 0], radius: 0.5, offset: [-1.1, 1, 0]}
    - {<<: *spray, offset: [1.1, 1, 0], sag: 6}

cutouts:
  layers:
    - &petals {kind: sprite, texture: muzzle, count: 3, jitter: 0.3, radius: 0.7, rotation: [-1, 1],
               offset: [-1, 1, 0], cutout: false}
    - {<<: *petals, offset: [1, 1, 0], cutout: true}

half_resolution:
  layers:
    - {kind: mesh, mesh: crystal, count: 2, offset: "vec(2 * id - 1, 1, 0.4)", radius: 0.9,
       color: "#c04030"}
    - &cloud {kind: smoke, count: 12, speed: 0, jitter: 0.4, radius: 0.6, offset: [-1, 0.7, 0]}
    - {<<: *cloud, offset: [1, 0.7, 0], halfResolution: true}
