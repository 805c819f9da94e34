smoke_column:
  description: A tower of oily black smoke, still burning at its foot
  budget: ambient
  bounds: {min: [-14, -1, -14], max: [14, 12, 14]}
  detail: {distance: [120, 600]}
  sleep: true
  layers:
    - name: column
      kind: smoke
      rate: 20
      from: {shape: circle, size: 0.45}
      offset: [0, 0.2, 0]
      speed: [1.6, 2.6]
      spread: 16
      up: true
      life: [3.2, 4.6]
      drag: 0.9
      rise: 1.3
      turbulence: 0.15 + 0.5 * t
      turbulenceSize: 2.5
      spin: [-0.5, 0.5]
      colorOverLife: ["#2e2a28", "#403d3b", "#5e5c5b"]
      brightness: 0.25
      opacityOverLife:
        - {at: 0, value: 0}
        - {at: 0.02, value: 1}
        - {at: 0.55, value: 0.9}
        - {at: 1, value: 0}
      heatOverLife:
        - {at: 0, value: [0.6, 0.85]}
        - {at: 0.24, value: 0}
      radius: [0.35, 0.55]
      growth: [0.2, 0.34]

    - name: embers
      kind: spark
      rate: 12
      from: {shape: circle, size: 0.5}
      offset: [0, 0.3, 0]
      speed: [2, 4]
      spread: 30
      up: true
      life: [0.8, 2]
      rise: 1
      wind: 1
      turbulence: 1
      turbulenceSize: 1.2
      turbulenceOctaves: 2
      colorOverLife: [[10, 4, 0.7], [6, 1.4, 0.1], [2, 0.2, 0.01]]
      radius: [0.008, 0.016]
      quality: medium
