wood_chips:
  description: Splinters, chips and sawdust from a plank or a crate that breaks
  budget: combat
  detail: {distance: [15, 80]}
  cues: [{name: crack}]
  layers:
    - name: spray
      kind: flake
      count: 26
      jitter: 0.05
      speed: [4, 9]
      spread: 55
      life: [0.12, 0.28]
      drag: 7
      colors: ["#fae6bc", "#d9b482"]
      radius: [0.012, 0.025]
      sizeOverLife: [1, 0.8, 0]
      shape: shard
      stretch: 0.05
      enlarge: &far {beyond: 15, max: 3, spacing: true}
      quality: medium

    - name: splinters
      kind: mesh
      mesh: crystal
      count: 32
      offset: [0, 0.08, 0]
      jitter: 0.08
      speed: [2.4, 4.6]
      spread: 46
      life: [1.9, 2.8]
      drag: 1.2
      gravity: 1
      rotation: [0, 6.28]
      spin: [-7, 7]
      collide:
        bounce: 0.3
        friction: 0.6
        radius: 0.01 + radius * min(0.2 * length(velocity), 0.6)
      colors: ["#fae6bc", "#ecc990", "#d4a669", "#a57648"]
      radius: 0.05 + 0.14 * random() ^ 2
      sizeOverLife: [{at: 0.88, value: 1, ease: in}, {at: 1, value: 0}]
      # Pitch follows the vertical speed, so it tumbles in flight and lies down at rest.
      orientation: vec(pi / 2 + velocity.y * random(-1.5, 1.5), 0, 0)
      proportions: [[0.25, 0.6], 1, 0.2]
      flat: true

    - name: chips
      kind: flake
      count: 44
      jitter: 0.08
      speed: [1.8, 4.4]
      spread: 40
      life: [1.5, 2.6]
      drag: 1.5
      gravity: 1
      spin: [-12, 12]
      flip: [10, 26]
      collide:
        bounce: 0.3
        friction: 0.55
        # A fast card strikes with its edge, and a slow one lies flat, just clear of the floor.
        radius: 0.004 + radius * min(0.25 * length(velocity), 0.7)
      # Mostly pale fresh wood, with some of the weathered outside.
      colors: ["#f5deb0", "#e0bc88", "#c49a66", "#a07850", "#7d5a3c"]
      brightness: 0.15
      # The power makes many small pieces and a few large ones.
      radius: 0.03 + 0.08 * random() ^ 3
      shape: shard
      quality: low

    - name: sawdust
      kind: flake
      count: 90
      jitter: 0.08
      speed: [1, 6]
      spread: 60
      life: [0.7, 1.8]
      drag: [3, 6]
      gravity: 0.45
      turbulence: 0.2
      flip: [10, 30]
      colors: ["#f2dcae", "#d9b277"]
      radius: [0.006, 0.015]
      shape: shard
      quality: high

    - name: dust
      kind: smoke
      count: 9
      jitter: 0.06
      speed: [0.8, 3.5]
      spread: 70
      life: [0.7, 1.4]
      drag: 5.5
      rise: -0.2
      spin: [-0.7, 0.7]
      color: "#e6c898"
      opacity: 0.15
      opacityOverLife: [{at: 0, value: 0}, {at: 0.03, value: 1, ease: out}, {at: 1, value: 0}]
      radius: [0.16, 0.28]
      sizeOverLife: [{at: 0, value: 0.35, ease: out}, {at: 1, value: 1.6}]
      enlarge: *far
      quality: low
