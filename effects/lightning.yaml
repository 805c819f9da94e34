lightning:
  description: A forked bolt strikes the spot three times, and leaves it cracked and glowing
  parameters:
    source: [-2, 7.5, 0] # where the bolt comes from, in the spot's frame
  budget: combat
  detail: {distance: [80, 400]}
  cues: [{at: 0.12, name: thunder}, {at: 0.12, name: shake}]
  layers:
    # A faint feeler gropes its way down first.
    - name: leader
      kind: beam
      count: 1
      offset: source
      life: 0.12
      beam: {to: source * (1 - t), jag: 0.1, flicker: 30, branches: 5}
      blend: additive
      color: [1.5, 1.8, 5]
      radius: 0.03
      quality: low

    # The gradient gives one strip both a white core and a violet sheath.
    - name: bolt
      kind: beam
      count: 1
      delay: 0.12
      offset: source
      life: 0.55
      beam:
        to: [0, 0, 0]
        jag: 0.07
        flicker: 5.5
        branches: 7
        segments: 64
        opacity: [{at: 0, value: 0}, {at: 0.12, value: 1}]
      blend: additive
      gradient: [[0, 0, 0], [0.3, 0.3, 2], [0.9, 1.2, 6], [4, 6, 16], [24, 26, 32]]
      opacityOverLife: &strokes
        - {at: 0, value: 1}
        - {at: 0.32, value: 0.15}
        - {at: 0.34, value: 1}
        - {at: 0.65, value: 0.1}
        - {at: 0.67, value: 0.7, ease: out}
        - {at: 1, value: 0}
      radius: 0.13
      outline: {pixels: 1, color: "#2a1f9c90"}
      sizeOverLife: [1.3, 1, 0.8, 0.5]
      motionBlur: false

    - name: flash
      kind: glow
      texture: flare
      count: 1
      delay: 0.12
      offset: [0, 0.2, 0]
      speed: 0
      wind: 0
      life: 0.55
      color: [2.5, 3.2, 8]
      opacityOverLife: *strokes
      radius: 1.8
      towardCamera: 1
      soft: false

    - name: light
      kind: light
      count: 1
      delay: 0.12
      offset: [0, 1.5, 0]
      life: 0.55
      color: [0.35, 0.5, 1]
      opacityOverLife: *strokes
      light: {intensity: 12, range: 7}

    - name: ground_arcs
      kind: beam
      bursts: [{at: 0.12, count: 5, repeat: 3, every: 0.18}]
      offset: [0, 0.05, 0]
      life: [0.1, 0.25]
      beam:
        to: vec(cos(id * 2.4), 0, sin(id * 2.4)) * random(1.5, 3) * (0.6 + 0.4 * t)
        jag: 0.09
        flicker: 24
        branches: 2
        arc: 0.12
        segments: 16
        width: [1, 0.3]
      blend: additive
      color: [3, 4.5, 14]
      opacityOverLife: [1, 0.8, 0]
      radius: 0.03
      quality: low

    - name: scorch
      kind: decal
      texture: scorch
      count: 1
      delay: 0.12
      life: 2.4
      rotation: [0, 6.28]
      color: "#060607"
      opacityOverLife: [1, 1, 1, 0]
      radius: 2
      quality: low

    - name: cracks
      kind: glow
      decal: true
      texture: cracks
      count: 1
      delay: 0.13
      maxSpeed: 0
      life: 2
      rotation: [0, 6.28]
      colorOverLife: [[0.5, 0.9, 3], [3, 1.3, 0.6], [2.5, 0.45, 0.04], [0.7, 0.07, 0.01], [0, 0, 0]]
      opacityOverLife: 1
      radius: 1.9
      quality: medium

    - name: sparks
      kind: spark
      bursts: [{at: 0.12, count: 40, repeat: 3, every: 0.18}]
      offset: [0, 0.1, 0]
      speed: [3, 11]
      spread: 75
      life: [0.3, 1]
      drag: 2
      colorOverLife: [[8, 10, 16], [9, 4, 1], [3, 0.5, 0.05]]
      radius: [0.008, 0.018]
      quality: medium

    - name: smoke
      kind: smoke
      count: 14
      delay: 0.15
      offset: [0, 0.25, 0]
      jitter: 0.3
      speed: [1, 4]
      spread: 80
      life: [1.3, 2.2]
      drag: 3.5
      rise: 1.6
      turbulence: 0.3
      spin: [-0.8, 0.8]
      color: "#6d6c72"
      opacity: 0.4
      radius: [0.3, 0.5]
      growth: 0.35
      halfResolution: true
      quality: high
