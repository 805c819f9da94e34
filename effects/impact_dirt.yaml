impact_dirt:
  description: A spout of soil, clods and stones where something strikes the ground
  budget: combat
  detail: {distance: [20, 120]}
  cues: [{name: thud}]
  layers:
    # Fans of soil make the spikes of the first instant, and then sink back.
    - name: spikes
      kind: sprite
      count: 7
      life: [0.55, 0.85]
      colors: ["#85674a", "#9c7d5a", "#6b5238"]
      opacityOverLife: [1, 1, 0.7, 0]
      radius: 0.95 - 0.05 * id
      sizeOverLife: [{at: 0, value: 0.15, ease: out}, {at: 0.3, value: 0.9}, {at: 1, value: 1.1}]
      facing: {mode: volume, axis: "vec(cos(id * 2.4) * id, 6.5, sin(id * 2.4) * id)"}
      proportions: [0.75, 1, 1]
      pivot: [0, -0.95, 0]
      enlarge: &far {beyond: 20, max: 3, spacing: true}
      lit: true
      texture: spray
      dissolve: {amount: [0, 0, 0.8], scale: 9}

    - name: crater
      kind: decal
      count: 1
      life: 2.4
      rotation: [0, 6.28]
      color: "#2e2115"
      opacityOverLife: [{at: 0.7, value: 1}, {at: 1, value: 0}]
      radius: 0.7
      sizeOverLife: [{at: 0, value: 0.3, ease: out}, {at: 0.05, value: 1}]
      lit: true
      texture: scorch
      quality: low

    - name: spout
      kind: smoke
      count: 16
      offset: [0, 0.08, 0]
      speed: [1.5, 8]
      spread: 11
      life: [0.7, 1.4]
      drag: 5.5
      gravity: 0.25
      spin: [-1.5, 1.5]
      collide: {radius: 0.1}
      colorOverLife: ["#8a6d4c", "#b09675", "#bfaa8c"]
      brightness: 0.2
      opacityOverLife: [0.5, 0.32, 0.17, 0]
      radius: [0.12, 0.2]
      sizeOverLife: &swell
        - {at: 0, value: 0.35, ease: out}
        - {at: 0.25, value: 1.1}
        - {at: 1, value: 1.9}
      enlarge: *far

    # Turning each puff 2.4 radians from the last spreads them evenly round the spot.
    - name: skirt
      kind: smoke
      count: 14
      offset: [0, 0.1, 0]
      speed: [0.2, 0.9]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(1.5, 3.6)
      life: [0.9, 1.7]
      drag: 5
      spin: [-1, 1]
      collide: {radius: 0.1}
      color: "#c2ab8b"
      opacity: 0.24
      opacityOverLife: [1, 0.7, 0.35, 0]
      radius: [0.15, 0.24]
      sizeOverLife: *swell
      enlarge: *far
      quality: low

    # A small, solid puff is a lumpy clod.
    - name: clods
      kind: smoke
      count: 90
      offset: [0, 0.03, 0]
      speed: [3, 9]
      spread: 32
      life: [1, 1.6]
      drag: 2
      gravity: 1
      spin: [-10, 10]
      collide: {bounce: 0.15, friction: 0.8, radius: 0.015}
      colors: ["#5c452e", "#7a6042", "#876f50"]
      opacityOverLife: [1, 1, 1, 1, 0]
      radius: 0.008 + 0.035 * random() ^ 3
      quality: medium

    - name: stones
      kind: mesh
      mesh: rock
      count: 14
      offset: [0, 0.03, 0]
      speed: [2.5, 5.5]
      spread: 42
      life: [1.6, 2.3]
      drag: 0.6
      gravity: 1
      flip: [6, 18]
      collide: {bounce: 0.3, friction: 0.6, radius: 0.5 * radius}
      colors: ["#54412d", "#686258", "#7a6f5d"]
      radius: [0.025, 0.06]
      sizeOverLife: [{at: 0.88, value: 1, ease: in}, {at: 1, value: 0}]
      quality: high
