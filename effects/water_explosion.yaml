water_explosion:
  description: A charge under water throws up a white column, which sags back into foam and mist
  budget: combat
  detail: {distance: [80, 400]}
  cues: [{name: boom}, {at: 1.8, name: downpour}]
  layers:
    - name: flash
      kind: glow
      decal: true
      count: 1
      maxSpeed: 0
      life: 0.25
      color: [0.8, 3, 3.5]
      opacityOverLife: [1, 0.4, 0]
      radius: 4.5
      quality: low

    # Bubbles turn the water pale.
    - name: churn
      kind: decal
      shape: soft
      count: 1
      life: 3.6
      lit: true
      color: "#2f9fb8"
      opacityOverLife: [1, 1, 0.7, 0]
      radius: 9
      sizeOverLife: [{at: 0, value: 0.5, ease: out}, {at: 0.5, value: 1}]
      decal: 0.1
      warp: {strength: 0.1, scale: 5}
      quality: medium

    # The plumes barely move. They grow from their feet, and then their lower edges fall away.
    - &plume
      name: column
      kind: smoke
      texture: spray
      count: 9
      jitter: 0.3
      speed: 0.5 + 0.7 * id
      spread: 9
      life: [2.1, 2.7]
      drag: 1.5
      gravity: 0.4 * t
      wind: 0.3
      rotation: 0
      facing: {mode: axis, axis: "vec(random(-0.16, 0.16), 1, random(-0.16, 0.16))"}
      pivot: [0, -0.85, 0]
      proportions: [0.62, 1, 1]
      sag: 1.5
      color: "#e8f7ff"
      opacityOverLife: [1, 1, 0.8, 0.4, 0]
      radius: [2.6, 3.8]
      sizeOverLife:
        - {at: 0, value: 0.1, ease: out}
        - {at: 0.25, value: 0.9, ease: out}
        - {at: 1, value: 1.15}
      soft: 0.4

    # A crawl is enough to point each one outward, and it holds that heading as it stops.
    - <<: *plume
      name: crown
      count: 16
      speed: 0
      velocity: vec(cos(id * 2.4), random(0.6, 2), sin(id * 2.4)) * 1.2
      life: [1.4, 2]
      gravity: 0
      facing: velocity
      sag: 4
      radius: [1.8, 3]

    - name: billows
      kind: smoke
      texture: smoke
      count: 30
      jitter: 0.5
      speed: 4 + 0.65 * id
      spread: 9
      life: [2.2, 3]
      drag: 2.2
      gravity: 0.55
      spin: [-0.3, 0.3]
      sag: 1.2
      color: "#e4f4ff"
      opacity: 0.6
      opacityOverLife: [1, 0.9, 0.5, 0.2, 0]
      radius: (1.5 - 0.022 * id) * random(0.8, 1.2)
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 1, value: 1.7}]
      halfResolution: true
      quality: low

    - name: drops
      kind: spark
      count: 320
      jitter: 0.5
      speed: [6, 19]
      spread: 26
      life: [1.5, 2.8]
      drag: 0.7
      collide: {die: true}
      blend: alpha
      lit: true
      color: "#f4faff"
      radius: [0.015, 0.05]
      stretch: 0.035
      quality: medium

    - name: surge
      kind: smoke
      texture: smoke
      rate: 16
      delay: 0.2
      duration: 1.5
      once: true
      offset: [0, 0.4, 0]
      speed: 0
      velocity: vec(cos(id * 2.4), 0.08, sin(id * 2.4)) * random(3, 6)
      life: [1.4, 2]
      drag: 1.5
      spin: [-0.4, 0.4]
      color: "#dcefff"
      opacity: 0.4
      radius: [0.8, 1.2]
      growth: 0.5
      halfResolution: true
      quality: medium

    - name: foam
      kind: decal
      texture: foam
      bursts: [{count: 1, repeat: 3, every: 0.55}]
      life: [2.4, 2.7]
      rotation: [0, 6.28]
      lit: true
      color: "#f0f8fa"
      opacityOverLife: [1, 0.9, 0.6, 0]
      radius: 7 - 1.6 * id
      sizeOverLife: [{at: 0, value: 0.25, ease: out}, {at: 1, value: 1}]
      decal: 0.1
      dissolve: {amount: [0, 0.1, 0.8], scale: 9, edge: 0}
      quality: low

    - name: shock
      kind: distortion
      shape: ring
      count: 1
      offset: [0, 0.05, 0]
      life: 0.5
      facing: normal
      opacityOverLife: [1, 0]
      radius: 7
      sizeOverLife: [{at: 0, value: 0.1, ease: out}, {at: 1, value: 1}]
      thickness: 0.3
      quality: high
