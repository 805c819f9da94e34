# yaml-language-server: $schema=effect.schema.json
blast:
  description: The explosion that the tutorial builds
  parameters: {power: 1}
  budget: combat
  detail: {distance: [50, 250]}
  cues: [{at: 0, name: boom}]
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 1, 0]
      speed: 0
      life: 0.15
      color: [6, 3, 1]
      opacityOverLife: [1, 0.3, 0]
      radius: 4

    - name: fireball
      kind: smoke
      count: 40 * power
      offset: [0, 0.7, 0]
      speed: random(8, 18) * power
      spread: 90
      life: [1.4, 2]
      drag: 8
      rise: 14
      color: "#38322e"
      opacityOverLife: [1, 1, 0.8, 0]
      heatOverLife: [1.2, [0.45, 0.8], 0.2, 0, 0]
      radius: [0.7, 1.2]
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 0.1, value: 1}, {at: 1, value: 1.4}]

    - name: smoke
      kind: smoke
      rate: 40
      delay: 0.15
      duration: 1
      once: true
      offset: [0, 0.4, 0]
      jitter: 0.5
      speed: 3.5 - 2.5 * time
      life: [1.5, 2.2]
      turbulence: 0.4
      color: "#5a5450"
      radius: [0.5, 0.8]
      growth: 0.3
      quality: low

    - name: sparks
      kind: spark
      count: 150 * power
      offset: [0, 0.5, 0]
      speed: [10, 30]
      spread: 85
      life: 0.3 + random() ^ 2
      drag: 3
      colorOverLife: [[12, 6, 1.6], [3, 0.4, 0.03]]
      radius: [0.01, 0.025]
      quality: low

    - name: ring
      kind: ring
      count: 1
      offset: [0, 0.03, 0]
      speed: 0
      life: 0.35
      color: [3, 1.4, 0.4]
      radius: 6.5
      sizeOverLife: [{at: 0, value: 0.1, ease: out}, {at: 1, value: 1}]
      flat: true
      quality: medium

    - name: debris
      kind: flake
      shape: shard
      count: 40
      offset: [0, 0.4, 0]
      speed: [8, 14]
      spread: 65
      life: [2.5, 3]
      gravity: 1
      flip: [5, 15]
      collide: {bounce: 0.3, friction: 0.5}
      colors: ["#b09a80", "#7a6a58"]
      radius: [0.2, 0.4]
      quality: high
      onCollide:
        cue: thud
        chance: length(velocity) > 3
        layers:
          - kind: smoke
            count: 4
            spread: 80
            life: 0.8
            drag: 3
            color: "#c8b496"
            opacity: 0.6
            radius: 0.25
            growth: 0.5
