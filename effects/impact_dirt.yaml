impact_dirt:
  description: A spout of soil, clods and stones where something strikes the ground
  budget: combat
  detail: {distance: [20, 120]}
  cues: [{name: thud}]
  layers:
    # Puffs drawn out along their flight make the spikes of the first instant.
    - name: spikes
      kind: smoke
      count: 22
      speed: [6, 14]
      spread: 32
      life: [0.25, 0.5]
      drag: 5
      gravity: 0.5
      color: "#6b5238"
      brightness: 0.25
      opacityOverLife: [1, 0.6, 0]
      radius: [0.035, 0.07]
      growth: 0.2
      stretch: 0.25

    - name: spout
      kind: smoke
      count: 26
      offset: [0, 0.08, 0]
      speed: [1.5, 9]
      spread: 15
      life: [0.7, 1.4]
      drag: 5.5
      gravity: 0.25
      spin: [-1.5, 1.5]
      collide: {radius: 0.1}
      colorOverLife: ["#70573c", "#9c8465", "#ab977b"]
      brightness: 0.2
      opacityOverLife: [0.9, 0.5, 0.25, 0]
      radius: [0.14, 0.24]
      sizeOverLife: &swell
        - {at: 0, value: 0.35, ease: out}
        - {at: 0.25, value: 1.1}
        - {at: 1, value: 1.9}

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
      color: "#ab9578"
      opacity: 0.42
      opacityOverLife: [1, 0.7, 0.35, 0]
      radius: [0.15, 0.24]
      sizeOverLife: *swell
      quality: low

    # A small, solid puff is a lumpy clod.
    - name: clods
      kind: smoke
      count: 170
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
      kind: flake
      shape: shard
      count: 16
      offset: [0, 0.03, 0]
      speed: [2.5, 5.5]
      spread: 42
      life: [1.3, 1.9]
      drag: 0.6
      gravity: 1
      spin: [-10, 10]
      flip: [6, 18]
      collide: {bounce: 0.3, friction: 0.6}
      colors: ["#54412d", "#686258", "#7a6f5d"]
      radius: [0.025, 0.055]
      quality: high
