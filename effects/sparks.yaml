sparks:
  description: Metal strikes metal, and hot sparks spray out and skitter over the floor
  budget: combat
  detail: {distance: [15, 80]}
  cues: [{name: clang}]
  layers:
    - name: flash
      kind: glow
      shape: star
      count: 1
      offset: [0, 0.05, 0]
      speed: 0
      life: 0.07
      rotation: [0, 1.57]
      color: [9, 5.5, 2.4]
      opacityOverLife: [1, 0.4, 0]
      radius: 0.3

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
      quality: low

    - name: spray
      kind: spark
      count: 110
      offset: [0, 0.02, 0]
      speed: [1.5, 6]
      spread: 62
      inherit: 0.5
      life: [0.5, 1.4]
      drag: 1.3
      collide: {bounce: [0.3, 0.55], friction: 0.3}
      colorOverLife: [[14, 9, 4], [9, 3.4, 0.6], [5, 1.1, 0.1], [2, 0.2, 0.01]]
      brightness: 0.4
      radius: [0.003, 0.008]
      stretch: 0.04
