dissolve:
  description: A crystal burns away along a glowing edge, and leaves embers and ash
  budget: combat
  detail: {distance: [20, 100]}
  cues: [{at: 0.3, name: ignite}]
  layers:
    # To burn a model of your own, name its file here and in the embers' `from`.
    - &body
      name: body
      kind: mesh
      mesh: crystal
      count: 1
      offset: &centre [0, 1.1, 0]
      space: local
      life: 2.4
      spin: 0.6
      proportions: [1.3, 1, 1.3]
      texture: clouds
      blend: masked
      gradient: ["#2a1466", "#4a2aa8", "#8a66e8"]
      gloss: 0.5
      radius: 1
      fresnel: {face: 1, power: 3, color: [0.2, 0.12, 0.6]}
      dissolve:
        amount: [{at: 0.12, value: 0}, {at: 0.95, value: 1}]
        scale: 2.6
        edge: 0.13
        color: [12, 2.6, 0.25]

    - <<: *body
      name: satellites
      count: 6
      offset: vec(0.85 * cos(id * tau / 6), 0.75 + 0.55 * (id % 2), 0.85 * sin(id * tau / 6))
      life: [1.6, 2.2]
      facing: {mode: normal, axis: "vec(cos(id * tau / 6), 3, sin(id * tau / 6))"}
      radius: [0.25, 0.38]
      quality: low

    - name: embers
      kind: spark
      rate: 320 * sin(pi * saturate((time - 0.3) / 2))
      delay: 0.3
      duration: 2
      once: true
      offset: *centre
      from: {mesh: crystal, size: [1.3, 1, 1.3]}
      speed: [0, 0.3]
      outward: [0.1, 0.5]
      life: [0.5, 1.2]
      drag: 2
      rise: 1.2
      wind: 1
      turbulence: 0.5
      turbulenceSize: 0.7
      colorOverLife: [[14, 6, 1.2], [8, 1.8, 0.15], [2, 0.2, 0.01]]
      radius: [0.003, 0.008]
      quality: low

    - name: ash
      kind: flake
      shape: shard
      rate: 60 * sin(pi * saturate((time - 0.3) / 2))
      delay: 0.3
      duration: 2
      once: true
      offset: *centre
      from: {mesh: crystal, size: [1.3, 1, 1.3]}
      speed: [0, 0.3]
      outward: [0.2, 0.6]
      life: [0.8, 1.4]
      drag: 2
      rise: 0.7
      turbulence: 0.4
      turbulenceSize: 0.7
      flip: [2, 7]
      color: "#23201f"
      radius: [0.015, 0.04]
      dissolve: {amount: [0.2, 1], scale: 1.5, edge: 0.3, color: [8, 1.8, 0.15]}
      quality: medium

    - name: light
      kind: light
      count: 1
      delay: 0.3
      offset: *centre
      life: 2.2
      color: [1, 0.35, 0.08]
      opacityOverLife: [0, 1, 0.9, 0]
      light: {intensity: 5 + noise(age * 9), range: 3.5}
      quality: low
