dust_devil:
  description: A swaying funnel of dust that whirls leaves up off the ground
  layers:
    - name: funnel
      kind: smoke
      rate: 75
      from: {shape: circle, size: 0.12, surface: true}
      offset: [0, 0.1, 0]
      speed: [1.2, 1.7]
      spread: 0
      up: true
      life: [1.8, 2.6]
      drag: 1
      rise: 1.6
      # A push outward opens the funnel toward its top.
      force: normalize(position * vec(1, 0, 1)) * 0.9 * t
      vortex: 2 + 3 * t
      spin: [2, 4]
      color: "#c9ae85"
      brightness: 0.2
      opacity: 0.5
      opacityOverLife: [0, 1, 1, 0.8, 0.6, 0.35, 0]
      radius: [0.1, 0.16]
      growth: 0.16

    - name: skirt
      kind: smoke
      rate: 22
      from: {shape: circle, size: 0.9, surface: true}
      offset: [0, 0.12, 0]
      speed: 0
      life: [0.9, 1.4]
      rise: 0.4
      vortex: 2.6
      attract: 1.3
      spin: [1, 3]
      color: "#bda47e"
      opacity: 0.4
      opacityOverLife: [0, 1, 0.8, 0]
      radius: [0.22, 0.36]

    - name: leaves
      kind: flake
      shape: leaf
      rate: 14
      from: {shape: circle, size: 0.45, surface: true}
      offset: [0, 0.05, 0]
      speed: [0.5, 1.4]
      spread: 10
      up: true
      life: [1.8, 2.8]
      rise: [0.8, 1.5]
      force: normalize(position * vec(1, 0, 1)) * 0.8 * t
      vortex: [3, 4.5]
      spin: [-6, 6]
      flip: [6, 14]
      colors: ["#c98a2e", "#a8552a", "#8f8a3a"]
      radius: [0.04, 0.07]
