muzzle_flash:
  description: One gunshot's flame, burning powder and wisp of smoke, fired along the normal
  budget: combat
  detail: {distance: [15, 100]}
  cues: [{name: shot}]
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.2, 0]
      space: local
      speed: 0
      life: 0.07
      color: [0.6, 0.22, 0.05]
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
      heatOverLife: [1.3 - id * 0.03, 1 - id * 0.02, 0.55]
      radius: 0.025 + 0.075 * sin(pi * (id / 12) ^ 0.8)
      sizeOverLife: [0.8, 1.15, 1.25]

    # A stretch as long as its life keeps each tongue's foot at the muzzle.
    - &tongues
      name: tongues
      kind: glow
      shape: flame
      count: 5
      offset: [0, 0.08, 0]
      space: local
      speed: [10, 20]
      spread: 11
      life: 0.055
      drag: 16
      wind: 0
      colorOverLife: [[9, 5, 1.6], [6, 2.2, 0.4], [3, 0.6, 0.05]]
      opacityOverLife: [1, 0.9, 0]
      radius: [0.04, 0.06]
      stretch: 0.055

    # Gas from the five slots of a flash hider.
    - <<: *tongues
      name: petals
      offset: vec(cos(id * tau / 5), 1, sin(id * tau / 5)) * 0.03
      speed: 0
      velocity: vec(cos(id * tau / 5), 0.7, sin(id * tau / 5)) * random(4.5, 7)
      radius: 0.035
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
