wood_chips:
  description: Splinters, chips and sawdust from a plank or a crate that breaks
  layers:
    - name: spray
      kind: sprite
      count: 26
      jitter: 0.05
      speed: [4, 9]
      spread: 55
      life: [0.12, 0.28]
      drag: 7
      colors: ["#f2d9a6", "#c99a5c"]
      radius: [0.006, 0.013]
      sizeOverLife: [1, 0.8, 0]
      shape: streak
      stretch: 0.07

    - name: splinters
      kind: flake
      count: 24
      jitter: 0.08
      speed: [2.4, 4.8]
      spread: 32
      life: [1.9, 2.8]
      drag: 1.2
      gravity: 1
      spin: [-9, 9]
      flip: [7, 18]
      collide: {bounce: 0.3, friction: 0.6}
      # Mostly pale fresh wood, with some of the weathered outside.
      colors: ["#f5d49c", "#e6b474", "#c98c4c", "#94602f"]
      brightness: 0.15
      radius: [0.1, 0.2]
      shape: streak

    - name: chips
      kind: flake
      count: 56
      jitter: 0.08
      speed: [1.8, 4.8]
      spread: 40
      life: [1.5, 2.6]
      drag: 1.5
      gravity: 1
      spin: [-12, 12]
      flip: [10, 26]
      collide: {bounce: 0.3, friction: 0.55}
      colors: ["#fadfac", "#e6b474", "#c98c4c", "#a06a38", "#7a4c28"]
      brightness: 0.15
      # The power makes many small pieces and a few large ones.
      radius: 0.035 + 0.11 * random() ^ 3
      shape: shard

    - name: sawdust
      kind: flake
      count: 110
      jitter: 0.08
      speed: [1, 6]
      spread: 60
      life: [0.7, 1.8]
      drag: [3, 6]
      gravity: 0.45
      turbulence: 0.2
      flip: [10, 30]
      colors: ["#f2dcae", "#d9b277"]
      radius: [0.004, 0.01]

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
      opacity: 0.28
      opacityOverLife: [{at: 0, value: 0}, {at: 0.03, value: 1, ease: out}, {at: 1, value: 0}]
      radius: [0.16, 0.28]
      sizeOverLife: [{at: 0, value: 0.35, ease: out}, {at: 1, value: 1.6}]
