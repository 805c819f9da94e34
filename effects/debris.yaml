debris:
  description: A heavy blow breaks the ground into rocks that tumble, bounce and settle in dust
  parameters:
    stone: [0.6, 0.56, 0.52] # its colour
  budget: combat
  detail: {distance: [30, 150]}
  cues: [{name: crash}, {at: 0.9, name: clatter}]
  layers:
    - &rocks
      name: boulders
      kind: mesh
      mesh: rock
      count: 12
      from: {shape: circle, size: 0.5}
      offset: [0, 0.2, 0]
      speed: [3.5, 7]
      spread: 16
      outward: [0.2, 0.9]
      life: [2.8, 3.3]
      drag: 0.2
      gravity: 1
      flip: [3, 8]
      collide: {bounce: 0.3, friction: 0.6, radius: 0.6 * radius}
      proportions: [[0.8, 1.25], [0.65, 1], [0.8, 1.25]]
      blend: opaque
      texture: clouds
      gradient: &grain ["#9a9a9a", "#ffffff"]
      color: stone
      brightness: 0.25
      gloss: 0.1
      radius: [0.13, 0.3]
      # Shrinking away, in place of a fade, keeps them in the cheap opaque pass.
      sizeOverLife: &shrink [{at: 0.88, value: 1, ease: in}, {at: 1, value: 0}]

    - <<: *rocks
      name: gravel
      count: 90
      speed: [2.5, 8]
      spread: 26
      life: [2, 3]
      drag: 0.7
      flip: [6, 18]
      radius: 0.02 + 0.07 * random() ^ 2
      quality: medium

    # Slabs heaved up round the hole, each leaning outward.
    - name: slabs
      kind: mesh
      mesh: rock
      count: 11
      offset: vec(cos(id * tau / 11), 0, sin(id * tau / 11)) * random(0.7, 0.9)
      life: [3, 3.3]
      facing: {mode: normal, axis: "vec(cos(id * tau / 11), random(0.9, 1.8), sin(id * tau / 11))"}
      rotation: [0, 6.28]
      proportions: [1, 0.4, 1]
      blend: opaque
      texture: clouds
      gradient: *grain
      color: stone * 0.85
      brightness: 0.2
      radius: [0.3, 0.45]
      sizeOverLife:
        - {at: 0, value: 0.3, ease: out}
        - {at: 0.03, value: 1}
        - {at: 0.88, value: 1, ease: in}
        - {at: 1, value: 0}
      quality: low

    - &mark
      name: pit
      kind: decal
      texture: scorch
      count: 1
      life: 3.3
      rotation: [0, 6.28]
      color: "#0e0c0a"
      opacityOverLife: [{at: 0.8, value: 0.9}, {at: 1, value: 0}]
      radius: 1.6
      decal: 0.2
      quality: low

    - {<<: *mark, name: cracks, texture: cracks, radius: 2.6}

    - name: jets
      kind: smoke
      texture: spray
      count: 9
      jitter: 0.3
      speed: [0.8, 1.6]
      spread: 42
      life: [0.6, 0.9]
      drag: 3
      rotation: 0
      facing: velocity
      pivot: [0, -0.85, 0]
      proportions: [0.6, 1, 1]
      sag: 3
      color: stone * 0.8
      opacityOverLife: [1, 0.7, 0]
      radius: [0.7, 1.2]
      sizeOverLife: [{at: 0, value: 0.2, ease: out}, {at: 0.4, value: 0.9}, {at: 1, value: 1.1}]
      soft: 0.2
      quality: low

    - name: dust
      kind: smoke
      count: 24
      offset: [0, 0.25, 0]
      speed: [0, 2]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(3, 8)
      life: [1.5, 2.6]
      drag: 4
      rise: 0.4
      turbulence: 0.2
      spin: [-0.7, 0.7]
      color: stone * 1.1
      opacity: 0.4
      opacityOverLife: [1, 0.7, 0.35, 0]
      radius: [0.4, 0.65]
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 0.25, value: 1}, {at: 1, value: 1.6}]
      halfResolution: true
      quality: medium
