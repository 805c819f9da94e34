shockwave:
  description: A wave of force that races over the ground and drags a wall of dust behind it
  budget: combat
  detail: {distance: [40, 200]}
  cues: [{name: boom}, {name: shake}]
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.25, 0]
      speed: 0
      life: 0.22
      color: [1.4, 2.4, 4.5]
      opacityOverLife:
        - {at: 0, value: 1, ease: out}
        - {at: 1, value: 0}
      radius: 1.6

    - name: light
      kind: light
      count: 1
      offset: [0, 0.8, 0]
      life: 0.6
      color: [0.35, 0.6, 1]
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 1
      light: {intensity: 6, range: 10}
      quality: low

    - &wave
      name: front
      kind: ring
      count: 1
      offset: [0, 0.04, 0]
      speed: 0
      life: 0.7
      colorOverLife: [[3, 5, 9], [1.6, 3.2, 6.5], [0.3, 0.7, 1.8]]
      radius: 4.6
      sizeOverLife: &racing
        - {at: 0, value: 0.05, ease: out}
        - {at: 1, value: 1}
      thickness: 0.06
      facing: normal
      outline: {pixels: 1, color: [0.01, 0.08, 0.4, 0.7]}
      dissolve: {amount: [0, 0, 0.2, 0.9], scale: 9}

    - <<: *wave
      name: wake
      colorOverLife: [[0.7, 1.3, 2.8], [0.3, 0.7, 1.7], [0.08, 0.2, 0.6]]
      thickness: 0.6
      outline: false
      shape: ring
      texture: cells
      tiling: 5
      warp: {strength: 0.04, scale: 5}
      quality: low

    - name: dome
      kind: mesh
      mesh: hemisphere
      count: 1
      life: 0.4
      color: [0.5, 0.8, 1.1]
      opacityOverLife: [1, 0.35, 0.1, 0]
      radius: 3.7
      sizeOverLife: *racing
      proportions: [1, 0.6, 1]
      blend: additive
      lit: false
      fresnel: 4
      quality: high

    - name: pressure
      kind: distortion
      shape: ring
      count: 1
      offset: [0, 0.05, 0]
      life: 0.7
      opacityOverLife: [1, 1, 0]
      radius: 5.2
      sizeOverLife: *racing
      thickness: 0.25
      facing: normal
      distortion: 0.06
      quality: high

    - name: cracks
      kind: decal
      count: 1
      life: 1.7
      rotation: [0, 6.28]
      colorOverLife: [[0.8, 1.8, 4], [0.08, 0.3, 1], [0.01, 0.02, 0.05], [0.01, 0.01, 0.01]]
      opacityOverLife: [1, 1, 0.8, 0]
      radius: 1.9
      sizeOverLife: [{at: 0, value: 0.3, ease: out}, {at: 0.06, value: 1}]
      texture: cracks
      decal: 0.2
      quality: medium

    # Turning each one 2.4 radians from the last spreads them evenly round the spot.
    - name: rays
      kind: spark
      count: 44
      offset: [0, 0.1, 0]
      speed: [0, 1.5]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(13, 22)
      life: [0.25, 0.5]
      drag: 4
      gravity: 0
      colorOverLife: [[3, 5, 8], [0.3, 0.8, 2]]
      radius: [0.01, 0.022]
      stretch: 0.12
      quality: medium

    - name: dust
      kind: smoke
      count: 72
      offset: [0, 0.15, 0]
      speed: [0, 0.9]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(11.5, 14)
      life: [0.9, 1.7]
      drag: 3.2
      rise: 0.4
      turbulence: 0.25
      turbulenceSize: 1.5
      spin: [-1.5, 1.5]
      color: "#bfae94"
      brightness: 0.15
      opacity: 0.42
      opacityOverLife: [0, 0.55, 0.9, 0.65, 0.38, 0.15, 0]
      radius: [0.4, 0.68]
      sizeOverLife:
        - {at: 0, value: 0.3, ease: out}
        - {at: 0.4, value: 1.1}
        - {at: 1, value: 1.6}
      halfResolution: true
      quality: low

    - name: stones
      kind: mesh
      mesh: rock
      count: 28
      from: {shape: circle, size: 0.6}
      offset: [0, 0.08, 0]
      speed: [2, 4.5]
      outward: [3, 8]
      life: [1.2, 1.7]
      drag: 1.5
      gravity: 1
      flip: [8, 20]
      collide: {bounce: 0.3, friction: 0.5, radius: 0.5 * radius}
      color: "#94846a"
      brightness: 0.3
      radius: 0.03 + 0.08 * random() ^ 2
      sizeOverLife: [{at: 0.88, value: 1, ease: in}, {at: 1, value: 0}]
      quality: high
