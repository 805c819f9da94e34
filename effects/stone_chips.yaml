stone_chips:
  description: Rubble, grit and a grey cloud from a blow on rock or concrete
  budget: combat
  detail: {distance: [15, 80]}
  cues: [{name: crack}]
  layers:
    # mote-lint: ignore vfx-constant-color -- grit does not fade, and these shrink away
    - name: spray
      kind: sprite
      count: 30
      jitter: 0.04
      speed: [5, 11]
      spread: 50
      life: [0.1, 0.25]
      drag: 8
      colors: ["#dcd8d0", "#8f8b84"]
      radius: [0.006, 0.014]
      sizeOverLife: [1, 0.8, 0]
      shape: streak
      stretch: 0.07
      enlarge: &far {beyond: 15, max: 3, spacing: true}
      quality: low

    - name: stones
      kind: mesh
      mesh: rock
      count: 30
      offset: [0, 0.06, 0]
      jitter: 0.06
      speed: [2.2, 4.4]
      spread: 38
      life: [1.8, 2.7]
      drag: 0.3
      gravity: 1
      flip: [6, 16]
      collide: {bounce: 0.3, friction: 0.55, radius: 0.5 * radius}
      colors: ["#cfccc6", "#aaa8a3", "#83817e"]
      # The power makes many small pieces and a few large ones.
      radius: 0.025 + 0.075 * random() ^ 3
      sizeOverLife: [{at: 0.88, value: 1, ease: in}, {at: 1, value: 0}]
      proportions: [1, [0.6, 1], [0.7, 1]]

    - name: powder
      kind: decal
      count: 1
      life: 2.7
      rotation: [0, 6.28]
      color: "#b5b0a6"
      opacity: 0.5
      opacityOverLife: &lasting [{at: 0.75, value: 1}, {at: 1, value: 0}]
      radius: 0.55
      lit: true
      texture: scorch
      quality: high

    - name: cracks
      kind: decal
      count: 1
      life: 2.7
      rotation: [0, 6.28]
      color: "#141312"
      opacityOverLife: *lasting
      radius: 0.5
      texture: cracks
      quality: medium

    - name: chips
      kind: flake
      count: 30
      jitter: 0.07
      speed: [2, 4.5]
      spread: 38
      life: [1.6, 2.7]
      drag: 0.8
      gravity: 1
      spin: [-9, 9]
      flip: [6, 18]
      collide:
        bounce: 0.35
        friction: 0.5
        # A fast card strikes with its edge, and a slow one lies flat, just clear of the floor.
        radius: 0.004 + radius * min(0.25 * length(velocity), 0.7)
      colors: ["#f0ede6", "#c9c6c0", "#9e9c97", "#74726f"]
      brightness: 0.2
      radius: [0.025, 0.055]
      shape: shard
      quality: low

    - name: grit
      kind: flake
      count: 90
      jitter: 0.06
      speed: [1.5, 5.5]
      spread: 42
      life: [0.9, 2]
      drag: [1, 2.5]
      gravity: 1
      flip: [10, 30]
      collide: {bounce: 0.3, friction: 0.6, radius: 0.004}
      colors: ["#d0ccc4", "#96938c", "#4c4b48"]
      radius: [0.008, 0.02]
      shape: shard
      quality: high

    # Faster puffs are smaller, so the plume comes to a point.
    - name: plume
      kind: smoke
      count: 12
      speed: [1, 6.5]
      spread: 24
      life: [0.8, 1.6]
      drag: 7
      rise: -0.6
      spin: [-0.8, 0.8]
      color: "#d2cdc2"
      brightness: 0.15
      opacity: 0.3
      opacityOverLife: &thinning
        - {at: 0, value: 0}
        - {at: 0.02, value: 1, ease: out}
        - {at: 1, value: 0}
      radius: 0.3 - 0.022 * length(velocity)
      sizeOverLife: &swelling [{at: 0, value: 0.35, ease: out}, {at: 1, value: 1.6}]
      enlarge: *far

    - name: skirt
      kind: smoke
      count: 14
      offset: [0, 0.08, 0]
      speed: 0
      velocity: vec(cos(id * 2.4), 0.1, sin(id * 2.4)) * random(1, 3)
      life: [1, 1.9]
      drag: 4.5
      spin: [-0.5, 0.5]
      color: "#bdb8ae"
      opacity: 0.2
      opacityOverLife: *thinning
      radius: [0.18, 0.28]
      sizeOverLife: *swelling
      enlarge: *far
      quality: medium
