shockwave:
  description: A wave of force that races over the ground and drives a wall of dust before it
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.25, 0]
      speed: 0
      life: 0.22
      color: [3, 4.2, 6]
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
      colorOverLife: [[3, 4.5, 7], [0.9, 1.7, 3.4], [0.2, 0.45, 1.1]]
      radius: 4.6
      sizeOverLife:
        - {at: 0, value: 0.05, ease: out}
        - {at: 1, value: 1}
      thickness: 0.07
      flat: true

    - <<: *wave
      name: wake
      colorOverLife: [[0.7, 1.1, 1.9], [0.15, 0.3, 0.65], [0.03, 0.08, 0.2]]
      thickness: 0.6

    # Turning each puff 2.4 radians from the last spreads them evenly round the spot.
    - name: dust
      kind: smoke
      count: 84
      offset: [0, 0.2, 0]
      speed: [0, 0.9]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(10.5, 13)
      life: [0.9, 1.7]
      drag: 3.2
      rise: 0.4
      turbulence: 0.25
      turbulenceSize: 1.5
      spin: [-1.5, 1.5]
      color: "#bfae94"
      brightness: 0.15
      opacity: 0.6
      opacityOverLife: [0, 1, 0.85, 0.6, 0.35, 0.15, 0]
      radius: [0.3, 0.5]
      sizeOverLife:
        - {at: 0, value: 0.3, ease: out}
        - {at: 0.4, value: 1.1}
        - {at: 1, value: 1.6}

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
