glass_shatter:
  description: A pane or a bottle bursts into slivers that catch the light
  budget: combat
  detail: {distance: [15, 80]}
  cues: [{name: shatter}]
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.12, 0]
      speed: 0
      life: 0.12
      rotation: 0.3
      color: [4, 5.5, 6.5]
      opacityOverLife: [1, 0.4, 0]
      radius: 0.7
      texture: flare
      towardCamera: 0.5
      enlarge: 15

    - name: shards
      kind: flake
      count: 80
      jitter: 0.12
      speed: [1.8, 4.6]
      spread: 42
      life: [1.5, 2.5]
      drag: 1
      gravity: 1
      spin: [-8, 8]
      flip: [7, 20]
      collide:
        bounce: 0.28
        friction: 0.4
        # A fast card strikes with its edge, and a slow one lies flat, just clear of the floor.
        radius: 0.004 + radius * min(0.25 * length(velocity), 0.7)
      # Brighter than white, which stands in for the light that glass carries to its faces.
      colors: [[1.15, 1.25, 1.3], [0.9, 1.15, 1.25], [0.7, 1, 1.05]]
      opacity: [0.3, 0.7]
      # The power makes many small pieces and a few large ones.
      radius: 0.035 + 0.15 * random() ^ 3
      shape: shard
      gloss: 0.95
      outline: &edge {pixels: 0.5, color: [0.03, 0.14, 0.16, 0.55]}

    - name: crumbs
      kind: flake
      count: 110
      jitter: 0.1
      speed: [1.5, 5.5]
      spread: 52
      life: [1.1, 2.4]
      drag: [1, 2.2]
      gravity: 1
      flip: [15, 35]
      collide: {bounce: 0.35, friction: 0.4, radius: 0.004}
      colors: ["#ffffff", "#c6eef6"]
      radius: [0.008, 0.02]
      shape: shard
      gloss: 0.9
      outline: *edge
      quality: medium

    # They fly as the shards do, and each shines for an instant at its own pace.
    - name: glints
      kind: glow
      count: 48
      jitter: 0.12
      speed: [1.8, 4.6]
      spread: 42
      life: [0.8, 2.2]
      drag: 1
      gravity: 1
      collide: {bounce: 0.28, friction: 0.4, radius: 0.03}
      colors: [[6, 7, 8], [3, 6, 8]]
      radius: [0.06, 0.12]
      sizeOverLife: max(sin(age * random(9, 18) + random(0, tau)), 0) ^ 6
      shape: star
      quality: low

    - name: powder
      kind: smoke
      count: 5
      speed: [1, 3]
      spread: 55
      life: [0.25, 0.5]
      drag: 6
      color: "#e6f6fa"
      opacity: 0.12
      radius: [0.14, 0.22]
      growth: 0.5
      quality: high
