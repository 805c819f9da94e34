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
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(2, 4.2)
      life: [0.8, 1.5]
      drag: 4.5
      rise: 0.3
      turbulence: 0.1
      turbulenceSize: 0.6
      spin: [-0.4, 0.4]
      color: "#cfbb9c"
      brightness: 0.12
      opacity: 0.3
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
      proportions: [1.25, 0.85, 1]
      rotation: [-0.4, 0.4]

    - name: cloud
      kind: smoke
      count: 5
      offset: [0, 0.12, 0]
      speed: [0.6, 1.6]
      spread: 55
      life: [1, 1.7]
      drag: 4
      rise: 0.3
      spin: [-0.8, 0.8]
      color: "#cbb99d"
      opacity: 0.16
      opacityOverLife: *settle
      radius: [0.18, 0.26]
      sizeOverLife: *swell
      halfResolution: true
      quality: low

    # The first rush of air, which draws rays of dust along the ground.
    - name: rush
      kind: decal
      count: 1
      life: 0.9
      rotation: [0, 6.28]
      color: "#cfbb9c"
      opacityOverLife: [0.3, 0.12, 0.04, 0]
      radius: 1.05
      sizeOverLife: [{at: 0, value: 0.2, ease: out}, {at: 0.3, value: 1}]
      lit: true
      texture: scorch
      decal: 0.2
      quality: high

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
