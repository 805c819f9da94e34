muzzle_flash:
  description: One gunshot's flame, burning powder and wisp of smoke, fired along the normal
  budget: combat
  detail: {distance: [15, 100]}
  cues: [{name: shot}]
  preview: {normal: [1, 0, 0]}
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.2, 0]
      space: local
      speed: 0
      life: 0.07
      color: [0.3, 0.11, 0.025]
      opacityOverLife: [1, 0.6, 0]
      radius: 0.45

    # A row of burning puffs, widest a third of the way along, reads from every side.
    - name: plume
      kind: smoke
      count: 12
      offset: vec(0, 0.03 + id * 0.036, 0)
      space: local
      speed: 0.3 + id * 0.22
      spread: 10
      life: [0.06, 0.08]
      color: "#4a423c"
      opacityOverLife: [0.8, 0.6, 0]
      heatOverLife: [1.1 - id * 0.02, 0.95 - id * 0.015, 0.55]
      radius: 0.025 + 0.075 * sin(pi * (id / 12) ^ 0.8)
      sizeOverLife: [0.8, 1.15, 1.25]
      enlarge: &far {beyond: 12, max: 4, aim: 60, spacing: true}

    # A volume keeps its shape from the side, and is round from in front and behind.
    - &tongue
      name: tongue
      kind: sprite
      count: 1
      space: local
      life: 0.06
      opacityOverLife: [1, 0.9, 0]
      radius: [0.3, 0.35]
      sizeOverLife: [0.8, 1, 1.05]
      facing: volume
      proportions: [0.7, 1, 1]
      pivot: [0, -0.95, 0]
      enlarge: *far
      texture: muzzle
      gradient:
        - [1, 0.25, 0.02, 0]
        - [1.5, 0.5, 0.06, 0.55]
        - [2.6, 1.3, 0.25, 0.8]
        - [6, 4.4, 1.8, 1]

    # Gas from the five slots of a flash hider.
    - <<: *tongue
      name: petals
      count: 5
      radius: [0.09, 0.13]
      facing: {mode: volume, axis: "vec(cos(id * tau / 5), 0.7, sin(id * tau / 5))"}
      proportions: [1.1, 1, 1]
      quality: low

    - name: light
      kind: light
      count: 1
      offset: [0, 0.25, 0]
      space: local
      life: 0.09
      color: [1, 0.55, 0.2]
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 0.3
      light: {intensity: 8, range: 5}
      quality: low

    - name: powder
      kind: spark
      count: 20
      speed: [4, 13]
      spread: 17
      inherit: 1
      life: [0.06, 0.2]
      drag: 10
      colorOverLife: [[14, 8, 3], [6, 1.4, 0.1]]
      radius: [0.0015, 0.003]
      stretch: 0.015
      outline: {pixels: 0.75, color: [0.12, 0.025, 0, 0.85]}
      quality: high

    - name: smoke
      kind: smoke
      count: 9
      delay: 0.04
      offset: vec(0, 0.04 + id * 0.04, 0)
      speed: 0.3 + id * 0.2
      spread: 14
      inherit: 0.5
      life: [0.35, 0.7]
      drag: 6
      rise: 0.6
      turbulence: 0.12
      turbulenceSize: 0.25
      spin: [-2, 2]
      color: "#c4c2c0"
      opacity: 0.22
      radius: 0.05 + id * 0.007
      growth: 0.12
      quality: medium
