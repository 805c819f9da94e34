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

    - &wave
      name: front
      kind: ring
      count: 1
      offset: [0, 0.04, 0]
      speed: 0
      life: 0.7
      colorOverLife: [[5, 8, 13], [1.6, 3.2, 6.5], [0.3, 0.7, 1.8]]
      radius: 4.6
      sizeOverLife:
        - {at: 0, value: 0.05, ease: out}
        - {at: 1, value: 1}
      thickness: 0.1
      flat: true

    - <<: *wave
      name: wake
      colorOverLife: [[0.7, 1.1, 1.9], [0.15, 0.3, 0.65], [0.03, 0.08, 0.2]]
      thickness: 0.6
      quality: low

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
      quality: low

    - name: grit
      kind: flake
      shape: shard
      count: 50
      offset: [0, 0.05, 0]
      speed: [1.5, 4]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(3, 8)
      life: [0.8, 1.4]
      drag: 1.5
      gravity: 1
      flip: [8, 20]
      collide: {bounce: 0.3, friction: 0.5}
      color: "#94846a"
      radius: [0.02, 0.06]
      quality: high
