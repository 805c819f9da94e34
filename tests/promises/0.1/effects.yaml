mote: 1

# Its particle k is born at k / 2 s, and falls freely from there.
thrown:
  description: Two a second, thrown sideways
  parameters: {pace: 1, push: [0, 0, 0]}
  bounds: 200
  cues: [{at: 0.75, name: whistle}]
  layers:
    - {name: stones, kind: sprite, rate: 2, duration: 10, life: 100, velocity: [pace, 0, 0],
       gravity: 1, force: push}

# Four red rocks that stand still.
painted:
  layers:
    - {kind: mesh, mesh: wedge.obj, texture: tiles.png, count: 4, life: 100, color: "#ff0000"}

# Between them, the rest use every key and every function.
births:
  description: When, where and how fast
  loop: 2
  budget: ambient
  clock: real
  prewarm: 0.25
  bounds: {min: [-9, -9, -9], max: [9, 9, 9]}
  detail: {distance: [20, 60], screenSize: [0.2, 0.02]}
  sleep: true
  preview: {normal: [0, 1, 1], move: [1, 0, 0]}
  waivers: [{check: particles, layer: bursts, upTo: 5000, reason: It is a sample}]
  layers:
    - name: bursts
      bursts: [{at: 0.125, count: 3, repeat: 2, every: 0.25}]
      cohort: 2
      jitter: 0.2
      up: true
      speed: [1, 3]
      spread: 20
      inherit: 0.5
    - name: stream
      kind: glow
      rate: 8
      duration: 0.5
      delay: 0.125
      once: true
      capacity: 3
      whenFull: drop
      offset: [0, 1, 0]
      from: {shape: cone, size: 1, angle: 30, surface: true, axis: [1, 1, 0]}
      direction: [1, 0, 0]
      outward: 1
      space: local
      quality: medium
    - name: weather
      kind: flake
      count: 3
      perMeter: 2
      box: [2, 1, 2]
      wrap: {size: [2, 0, 2]}
      fan: {angle: 40, tilt: 5, axis: [0, 0, 1]}
      flutter: 0.3
      flip: 2
      shape: leaf
      colors: ["#ffcc00", [0.1, 0.6, 0.2]]
      brightness: 0.2
      hue: 10
    - {name: skin, kind: ring, count: 2, from: {mesh: wedge.obj}, thickness: 0.3, flat: true,
       velocity: {min: [-1, 0, -1], max: [1, 1, 1]}, growth: 0.5, gpu: true}
    - {name: far, kind: sprite, count: 1, fallback: true}
    - {name: nested, play: painted, delay: 0.25}

forces:
  parameters: {heat: 1}
  layers:
    - name: carried
      count: 3
      life: [2, 3]
      drag: 0.5
      braking: 0.2
      rise: 1
      gravity: [0, -1, 0]
      wind: 0.5
      force: curl(position) * heat
      path: vec(0, sin(age), 0)
      field: {file: draught.fga, strength: 2}
      forceFields: 0.5
      drift: [0.1, 0, 0]
      vortex: 1
      attract: 0.5
      turbulence: 0.3
      turbulenceSize: 1
      turbulenceOctaves: 2
      maxSpeed: 5
      rotation: [0, 1]
      spin: 1
      colorEnd: [0.1, 0.1, 0.1]
      heatOverLife: [1, 0]
      radiusEnd: 0.5
      halfResolution: true
    - name: bounced
      kind: spark
      count: 2
      life: 0.8
      stretch: 0.05
      collide: {bounce: 0.5, friction: 0.1, radius: 0.01, die: false, floor: -0.1}
      onBirth: {cue: crack, chance: 0.5}
      onCollide: {play: painted, inherit: 0.5}
      onDeath:
        set: {heat: 2 * radius}
        nest: true
        layers: [{name: ember, kind: glow, count: 1, radius: heat, inheritColor: 1}]
    - name: worked_out
      kind: sprite
      count: 3
      life: 3
      let:
        a: random(0.2, 0.8) + 0.1 * random() + 0.01 * hash(id) + 0.01 * time
        b: abs(a) + sign(a) + floor(a) + ceil(a) + round(a / 4) + fract(a) + mod(a, 2) + a % 2
        c: sqrt(a) + exp(a) + log(a) + pow(a, 2) + a ^ 3 + radians(a) + degrees(a / tau / pi)
        d: sin(a) + cos(a) + tan(a) + asin(a) + acos(a) + atan(a) + atan2(a, 2) + noise(a)
        e: min(a, t) + max(a, t) + clamp(a, 0, t) + saturate(a) + mix(a, b, t) + lerp(a, c, t)
        f: step(2, a) + smoothstep(0, life, age) + select(true, a, d) + curve(t, 0, 1, 1, 2)
        g: "a < 1 && a <= 1 && !(a > 1 || a >= 1) && a != 2 && (a == 2) == false ? 1 : -1"
        v: rotate(normalize(cross(vec3(a, 1, 0), [0, 0, 1])), turns(vec(a, 0, 0), vec(0, t, 0)))
      path: v * (length(v) + distance(v, -v) + dot(v, v) + v.x + v.y + v.z + b + c + d + e + f + g)

looks:
  layers:
    - name: quad
      kind: sprite
      count: 2
      life: 3
      colorOverLife: [[1, 0, 0], [0, 0, 1, 0.5]]
      tint: [1, 0.5, 1]
      opacity: 0.9
      opacityOverLife: [{at: 0, value: 0, ease: smooth}, {at: 0.5, value: 1}, {at: 1, value: 0}]
      sizeOverLife: [1, 2]
      sort: true
      sortBias: 0.5
      facing: {mode: axis, axis: [0, 1, 0]}
      orientation: [0, 0.2, 0]
      turn: [0, 0, 0.1]
      proportions: [1, 2, 1]
      pivot: [0, -1, 0]
      towardCamera: 0.5
      enlarge: {beyond: 10, max: 4, aim: 90, spacing: true}
      minPixels: 2
      sag: 1
      blend: premultiplied
      texture: tiles.png
      flipbook: {grid: [2, 2], frames: 3, fps: 4, start: 1, speed: 2, loop: true, blend: true,
                 motion: tiles.png, motionScale: 0.2}
      sixWay: {positive: tiles.png, negative: tiles.png}
      soft: {distance: 0.5, radii: 1}
      fadeNear: [0.5, 1]
      fadeFar: 80
      cutout: true
      motionBlur: false
      graded: false
    - name: solid
      kind: mesh
      mesh: plane
      count: 1
      life: 3
      blend: masked
      cutoff: 0.4
      lit: true
      gloss: 0.5
      texture: tiles.png
      tiling: [2, 3]
      scroll: [0.5, 0]
      warp: {strength: 0.2, scale: 3, speed: 2}
      gradient: ["#000000", "#ff8000"]
      dissolve: {amount: [0, 1], scale: 3, edge: 0.2, color: [4, 1, 0], texture: tiles.png}
      fresnel: {power: 3, face: 0.5, edge: 1, color: [0, 1, 2], contact: 0.1}
    - name: shaded
      kind: sprite
      count: 1
      life: 3
      texture: tiles.png
      outline: {pixels: 2, color: "#202020"}
      displace: {offset: 0.1 * (normal + vertex + local), reach: 0.5}
      shade:
        color: paint * color + texture(uv * 2) * length(camera)
        alpha: alpha * textureAlpha(uv) * dot(normal, view)
    - {name: mark, kind: decal, count: 1, life: 3, decal: {depth: 1, angle: 60}}
    - name: blade
      kind: ribbon
      rate: 8
      speed: 1
      ribbon: {tip: [0, 1, 0], strands: 2, color: ["#ffffff", "#0080ff"], opacity: [1, 0], tile: 2}
    - {name: wake, kind: ribbon, rate: 8, speed: 1, ribbon: {width: [1, 0]}}
    - name: bolt
      kind: beam
      count: 1
      life: 3
      beam: {to: [0, 3, 0], jag: 0.2, flicker: 5, branches: 2, arc: 0.1, segments: 8,
             width: [1, 0.5], color: ["#ffffff", "#8080ff"], opacity: [1, 0.5], tile: 1}
    - name: comet
      kind: sprite
      count: 1
      life: 3
      speed: 2
      visible: false
      trail: {length: 0.5, segments: 4, width: [1, 0], color: ["#ffffff", "#ff0000"],
              opacity: [1, 0], texture: tiles.png, tile: 1, shape: soft, blend: additive}
    - {name: haze, kind: distortion, count: 1, life: 3, distortion: {strength: 0.2, scale: 3, speed: 2}}
    - {name: lamp, kind: light, count: 1, life: 3, light: {intensity: 2, range: 3}}
