fire:
  description: Flames that leap from a patch of ground, with smoke above them
  layers:
    - name: flames
      kind: sprite
      shape: flame
      rate: 30
      duration: 1.5
      from: {shape: circle, size: 0.45}
      offset: [0, 0.3, 0]
      speed: [0.3, 0.9]
      spread: 10
      up: true
      life: [0.5, 0.85]
      drag: 1.5
      rise: 3.2
      # The draught draws the flames in toward the middle as they climb.
      force: position * vec(-3.5, 0, -3.5)
      turbulence: 0.35
      turbulenceSize: 0.7
      rotation: [-0.15, 0.15]
      color: [0.1, 0.02, 0]
      opacityOverLife: [0, 1, 1, 0.8, 0]
      heatOverLife: [1, 0.8, 0.66, 0.5]
      radius: [0.26, 0.5]
      sizeOverLife: [0.6, 1, 0.95, 0.6]

    - name: smoke
      kind: smoke
      rate: 14
      duration: 1.5
      delay: 0.25
      offset: [0, 0.9, 0]
      jitter: 0.15
      speed: [0.9, 1.3]
      spread: 12
      up: true
      life: [1, 1.7]
      rise: 0.8
      turbulence: 0.3
      turbulenceSize: 1
      spin: [-0.8, 0.8]
      color: "#3d3936"
      opacity: 0.5
      opacityOverLife: [0, 1, 0.7, 0.35, 0]
      radius: [0.2, 0.3]
      growth: 0.25

    - name: embers
      kind: spark
      rate: 36
      duration: 1.5
      from: {shape: circle, size: 0.35}
      offset: [0, 0.2, 0]
      speed: [1, 2.4]
      spread: 25
      up: true
      life: [0.5, 1.3]
      drag: 1.5
      rise: 1.5
      wind: 1
      turbulence: 0.8
      turbulenceSize: 0.6
      colorOverLife: [[10, 4.5, 0.9], [6, 1.4, 0.1], [2, 0.2, 0.01]]
      radius: [0.004, 0.009]
