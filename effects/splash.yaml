splash:
  description: Something hits water, which throws a crown, then a jet, and ripples
  budget: combat
  detail: {distance: [20, 100]}
  cues: [{name: splash}]
  layers:
    # The dark water in the hole sets off the white, and shows on bright ground.
    - name: hollow
      kind: sprite
      count: 1
      life: 1.3
      color: "#1c4a6e"
      opacityOverLife: [0.95, 0.75, 0]
      radius: 1.1
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 1, value: 1}]
      facing: normal
      offset: [0, 0.004, 0]
      quality: low

    # Fans of spray lean out from a circle, and tear into drops as they sink.
    - &sheet
      name: crown_sheet
      kind: sprite
      count: 12
      offset: vec(cos(id * 2.4), 0, sin(id * 2.4)) * 0.12
      velocity: vec(cos(id * 2.4), 0, sin(id * 2.4)) * 0.35
      life: [0.5, 0.65]
      opacityOverLife: [0.9, 0.8, 0.6, 0]
      radius: [0.26, 0.36]
      sizeOverLife: [{at: 0, value: 0.2, ease: out}, {at: 0.5, value: 1}]
      facing: {mode: volume, axis: "vec(cos(id * 2.4), 1.7, sin(id * 2.4))"}
      proportions: vec(1, 1 - 0.5 * t ^ 3, 1)
      pivot: [0, -0.95, 0]
      enlarge: {beyond: 20, max: 3, spacing: true}
      texture: spray
      dissolve: {amount: [0, 0.05, 0.7], scale: 16}
      gradient:
        - [0.15, 0.3, 0.45, 0]
        - [0.38, 0.6, 0.78, 0.7]
        - [0.75, 0.92, 1.05, 0.85]
        - [1.2, 1.3, 1.35, 1]

    # Strands start on a circle and lean outward. A wave round it gives the crown its points.
    - name: crown
      kind: sprite
      rate: 1000
      duration: 0.14
      once: true
      offset: vec(cos(id * 2.4), 0, sin(id * 2.4)) * (0.13 + 0.5 * time)
      velocity: >-
        vec(cos(id * 2.4), 2.6 + 0.45 * sin(id * 2.4 * 9), sin(id * 2.4))
        * (1.15 - 4 * time) * random(0.9, 1.1)
      life: [0.35, 0.6]
      drag: 0.8
      gravity: 1
      collide: {die: true}
      colors: ["#ffffff", "#d9f0fa", "#9ccde6", "#4a86b0"]
      opacity: 0.7
      opacityOverLife: [1, 1, 0.7, 0]
      radius: [0.005, 0.014]
      sizeOverLife: [1.2, 0.8, 0.5]
      stretch: 0.07 * (1 - t) ^ 2 + 0.01
      quality: low

    - name: droplets
      kind: sprite
      count: 90
      offset: vec(cos(id * 2.4), 0.1, sin(id * 2.4)) * 0.16
      velocity: vec(cos(id * 2.4), random(1.6, 3), sin(id * 2.4)) * random(0.7, 1.45)
      life: [0.6, 1]
      drag: 0.8
      gravity: 1
      collide: {die: true}
      colors: &drops ["#ffffff", "#e6f6fc", "#b0d8ec", "#5c94b8"]
      opacity: 0.85
      opacityOverLife: [1, 1, 1, 1, 0]
      radius: 0.003 + 0.007 * random() ^ 3
      shape: disc
      stretch: 0.006
      quality: medium

    # The hole closes and shoots water straight up, fastest at first.
    - name: jet
      kind: sprite
      rate: 450
      delay: 0.2
      duration: 0.26
      once: true
      from: {shape: circle, size: 0.05}
      speed: (6.3 - 10.5 * time) * random(0.85, 1)
      spread: 7
      life: [0.7, 1.05]
      drag: 0.4
      gravity: 1
      collide: {die: true}
      colors: *drops
      opacity: 0.75
      opacityOverLife: [1, 1, 1, 0.8, 0]
      radius: 0.005 + 0.016 * random() ^ 2
      sizeOverLife: [1.4, 0.9, 0.4]
      stretch: 0.05 * (1 - t) ^ 2 + 0.01
      quality: low

    - <<: *sheet
      name: jet_sheet
      count: 2
      delay: 0.2
      offset: [0, 0, 0]
      velocity: [0, 0, 0]
      life: [0.75, 0.9]
      radius: 0.75 - 0.2 * id
      facing: volume
      proportions: vec(0.35 + 0.2 * t, 1 - 0.6 * t ^ 3, 1)

    - name: spray
      kind: smoke
      count: 8
      from: {shape: circle, size: 0.18}
      speed: [0.8, 2.8]
      spread: 32
      life: [0.5, 0.95]
      drag: 3.5
      gravity: 0.35
      color: [0.9, 1.15, 1.4]
      opacity: 0.07
      radius: [0.14, 0.22]
      growth: 0.35
      quality: high

    - name: foam
      kind: sprite
      bursts: [{count: 1, repeat: 2, every: 0.55}]
      offset: [0, 0.008, 0]
      life: 1.5
      rotation: [0, 6.28]
      color: "#e2f4fb"
      opacityOverLife: [0.8, 0.45, 0.2, 0]
      radius: 0.8 - 0.35 * id
      sizeOverLife: [{at: 0, value: 0.25, ease: out}, {at: 1, value: 1}]
      facing: normal
      texture: foam
      dissolve: {amount: [0, 0.1, 0.8], scale: 6}
      quality: low

    - name: ripples
      kind: sprite
      bursts: [{count: 1, repeat: 5, every: 0.18}]
      life: 1.4
      rotation: [0, 6.28]
      color: "#78b0d0"
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 1.2 - 0.15 * id
      sizeOverLife: [{at: 0, value: 0.12, ease: out}, {at: 1, value: 1}]
      shape: ring
      thickness: 0.12
      facing: normal
      offset: [0, 0.006, 0]
      opacity: 0.7
      outline: {pixels: 0.5, color: [0.02, 0.08, 0.16, 0.5]}
