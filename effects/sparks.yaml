sparks:
  description: Metal strikes metal, and hot sparks spray out and skitter over the floor
  budget: combat
  detail: {distance: [15, 80]}
  cues: [{name: clang}]
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.05, 0]
      speed: 0
      life: 0.07
      rotation: [-0.5, 0.5]
      color: [9, 5.5, 2.4]
      opacityOverLife: [1, 0.4, 0]
      radius: 0.55
      texture: flare
      towardCamera: 0.5
      enlarge: &far {beyond: 15, max: 3, spacing: true}

    - name: glow
      kind: glow
      count: 1
      offset: [0, 0.12, 0]
      speed: 0
      life: 0.3
      color: [1.2, 0.4, 0.08]
      opacityOverLife: [1, 0.3, 0.1, 0]
      radius: 0.35
      quality: medium

    - name: light
      kind: light
      count: 1
      offset: [0, 0.2, 0]
      life: 0.35
      color: [1, 0.5, 0.16]
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 0.2
      light: {intensity: 4, range: 3}
      quality: medium

    - name: hot_spot
      kind: decal
      count: 1
      life: 1.3
      rotation: [0, 6.28]
      colorOverLife: [[7, 4, 1], [2, 0.6, 0.06], [0.3, 0.06, 0], [0.02, 0.015, 0.01]]
      opacityOverLife: [1, 1, 1, 0]
      radius: 0.09
      texture: scorch
      quality: high

    - name: needles
      kind: spark
      count: 30
      offset: [0, 0.02, 0]
      speed: [6, 13]
      spread: 75
      inherit: 0.5
      life: [0.1, 0.28]
      drag: 6
      colorOverLife: [[16, 12, 7], [9, 3.4, 0.6]]
      radius: [0.003, 0.005]
      stretch: 0.04
      enlarge: *far
      outline: &ember {pixels: 1, color: [0.12, 0.025, 0, 0.9]}
      quality: low

    - name: spray
      kind: spark
      count: 90
      offset: [0, 0.02, 0]
      speed: [1.5, 6]
      spread: 62
      inherit: 0.5
      life: [0.5, 1.4]
      drag: 1.3
      collide: {bounce: [0.3, 0.55], friction: 0.3}
      colorOverLife: [[12, 7, 2.5], [7, 2.2, 0.3], [4, 0.9, 0.07], [2, 0.2, 0.01]]
      brightness: 0.4
      radius: [0.003, 0.008]
      stretch: 0.05
      outline: *ember

    # The few heavy ones draw their bounces in the air.
    - name: skitter
      kind: spark
      count: 12
      offset: [0, 0.02, 0]
      speed: [2.5, 5]
      spread: 70
      inherit: 0.5
      life: [0.9, 1.5]
      drag: 0.9
      collide: {bounce: [0.4, 0.6], friction: 0.2, radius: 0.01}
      colorOverLife: [[12, 7, 2.5], [7, 2.2, 0.3], [4, 0.7, 0.05]]
      radius: [0.004, 0.007]
      stretch: 0.005
      trail: {length: 0.18, segments: 8}
      outline: {pixels: 0.4, color: [0.12, 0.025, 0, 0.9]}
      quality: high
