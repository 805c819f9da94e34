dust:
  description: A puff of dust from a landing, a footstep or a falling crate
  budget: ambient
  detail: {distance: [15, 80]}
  layers:
    # Turning each puff 2.4 radians from the last spreads them evenly round the spot.
    - name: skirt
      kind: smoke
      count: 22
      offset: [0, 0.1, 0]
      jitter: 0.06
      speed: [0.1, 0.5]
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(2.2, 3.8)
      life: [0.8, 1.5]
      drag: 4.5
      rise: 0.3
      turbulence: 0.1
      turbulenceSize: 0.6
      spin: [-1, 1]
      color: "#cfbb9c"
      brightness: 0.12
      opacity: 0.42
      opacityOverLife: &settle
        - {at: 0, value: 0}
        - {at: 0.03, value: 1}
        - {at: 0.4, value: 0.55}
        - {at: 1, value: 0}
      radius: [0.17, 0.28]
      sizeOverLife: &swell
        - {at: 0, value: 0.45, ease: out}
        - {at: 0.25, value: 1.1}
        - {at: 1, value: 1.7}
      halfResolution: true

    - name: cloud
      kind: smoke
      count: 7
      offset: [0, 0.12, 0]
      speed: [0.6, 1.6]
      spread: 55
      life: [1, 1.7]
      drag: 4
      rise: 0.3
      spin: [-0.8, 0.8]
      color: "#cbb99d"
      opacity: 0.25
      opacityOverLife: *settle
      radius: [0.18, 0.26]
      sizeOverLife: *swell
      halfResolution: true
      quality: low

    - name: grit
      kind: flake
      shape: shard
      count: 18
      offset: [0, 0.03, 0]
      speed: [1.8, 3.4]
      spread: 65
      life: [0.6, 1]
      gravity: 1
      flip: [8, 20]
      collide: {bounce: 0.3, friction: 0.6, radius: 0.004}
      color: "#94805f"
      radius: [0.01, 0.022]
      quality: medium
