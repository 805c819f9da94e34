bullet_hole:
  description: A bullet strikes concrete, throws dust and chips, and leaves its hole
  parameters:
    stay: 2 # seconds for which the hole is seen
    surface: [0.62, 0.6, 0.57] # the colour of what is hit
  budget: combat
  detail: {distance: [40, 200]}
  cues: [{name: hit}]
  layers:
    - name: hole
      kind: decal
      texture: bullet_hole
      count: 1
      life: stay
      rotation: [0, 6.28]
      lit: true
      color: surface
      opacityOverLife: saturate(2 * (life - age))
      radius: [0.17, 0.2]
      fadeFar: [30, 40]

    - name: heat
      kind: glow
      decal: true
      shape: ring
      count: 1
      delay: 0.01
      maxSpeed: 0
      life: 0.9
      colorOverLife: [[12, 5, 1], [4, 0.6, 0.04], [0.8, 0.05, 0], [0, 0, 0]]
      opacityOverLife: 1
      radius: 0.032
      thickness: 0.7
      warp: 0.2
      quality: medium

    - name: flash
      kind: glow
      texture: flash
      count: 1
      offset: [0, 0.03, 0]
      speed: 0
      life: 0.06
      rotation: [0, 6.28]
      gradient: [[0, 0, 0], [2, 0.5, 0.05], [7, 3.5, 1], [14, 13, 10]]
      color: [1, 0.8, 0.55]
      opacityOverLife: [1, 0.7, 0]
      radius: 0.12
      towardCamera: 1
      soft: false
      light: {intensity: 3, range: 0.8}
      # From afar the whole hit grows as one, so the shooter sees where the shot went.
      enlarge: &far {beyond: 15, max: 5, spacing: true}

    - name: jets
      kind: smoke
      texture: spray
      count: 5
      speed: [0.2, 0.5]
      spread: 8 + 12 * id
      life: [0.25, 0.4]
      drag: 5
      rotation: 0
      facing: velocity
      pivot: [0, -0.9, 0]
      proportions: [0.55, 1, 1]
      color: surface
      opacityOverLife: [1, 0.6, 0]
      radius: 0.2 - 0.018 * id
      sizeOverLife: [{at: 0, value: 0.25, ease: out}, {at: 0.3, value: 0.9}, {at: 1, value: 1.15}]
      soft: 0.02
      fadeNear: [0.2, 0.8]
      enlarge: *far

    - name: dust
      kind: smoke
      texture: smoke
      count: 8
      offset: [0, 0.04, 0]
      speed: 0.4 + 0.35 * id
      spread: 30
      life: [0.8, 1.4]
      drag: 9
      turbulence: 0.08
      turbulenceSize: 0.3
      spin: [-1.5, 1.5]
      color: surface
      opacity: 0.5
      radius: [0.05, 0.08]
      growth: 0.12
      fadeNear: [0.2, 0.8]
      enlarge: *far
      quality: low

    - name: chips
      kind: mesh
      mesh: rock
      count: 14
      offset: [0, 0.02, 0]
      speed: [1, 2.6]
      spread: 32
      life: [1, 1.5]
      drag: 1.5
      gravity: 1
      flip: [8, 25]
      collide: {bounce: 0.3, friction: 0.6, radius: 0.004}
      color: surface
      brightness: 0.3
      radius: 0.004 + 0.01 * random() ^ 2
      sizeOverLife: [1, 1, 1, 1, 1, 0]
      quality: medium

    - name: sparks
      kind: spark
      count: 12
      speed: [2, 6]
      spread: 55
      life: [0.08, 0.22]
      drag: 7
      colorOverLife: [[14, 8, 3], [6, 1.4, 0.1]]
      radius: [0.0012, 0.0025]
      stretch: 0.02
      quality: high
