splash:
  description: Something hits water, which throws a crown, then a jet, and ripples
  layers:
    # Strands start on a circle and lean outward. A wave round it gives the crown its points.
    - name: crown
      kind: sprite
      rate: 4200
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
      colors: ["#f2fbff", "#b5e0f2", "#7dbbdc", "#4a8cb8"]
      opacity: 0.55
      opacityOverLife: [1, 1, 0.7, 0]
      radius: [0.012, 0.028]
      sizeOverLife: [1.3, 0.8, 0.3]
      stretch: 0.06

    - name: droplets
      kind: sprite
      count: 150
      offset: vec(cos(id * 2.4), 0.1, sin(id * 2.4)) * 0.16
      velocity: vec(cos(id * 2.4), random(1.6, 3.4), sin(id * 2.4)) * random(0.7, 1.6)
      life: [0.6, 1]
      drag: 0.8
      gravity: 1
      collide: {die: true}
      colors: &drops ["#ffffff", "#d9f0fa", "#9ccde6", "#5c9cc4"]
      opacityOverLife: [1, 1, 1, 1, 0]
      radius: 0.005 + 0.011 * random() ^ 2
      stretch: 0.012

    # The hole closes and shoots water straight up, fastest at first.
    - name: jet
      kind: sprite
      rate: 900
      delay: 0.2
      duration: 0.26
      once: true
      from: {shape: circle, size: 0.05}
      speed: (6.6 - 11.5 * time) * random(0.85, 1)
      spread: 6
      life: [0.7, 1.05]
      drag: 0.4
      gravity: 1
      collide: {die: true}
      colors: *drops
      opacity: 0.7
      opacityOverLife: [1, 1, 1, 0.8, 0]
      radius: 0.008 + 0.03 * random() ^ 2
      sizeOverLife: [1.4, 0.9, 0.4]
      stretch: 0.035

    - name: spray
      kind: smoke
      count: 8
      from: {shape: circle, size: 0.18}
      speed: [0.8, 2.8]
      spread: 32
      life: [0.5, 0.95]
      drag: 3.5
      gravity: 0.35
      color: "#eef9ff"
      opacity: 0.14
      radius: [0.14, 0.22]
      growth: 0.35

    - name: foam
      kind: sprite
      count: 9
      from: {shape: circle, size: 0.22}
      life: [1, 1.8]
      rotation: [0, 6.28]
      color: "#cfeaf5"
      opacity: 0.4
      opacityOverLife: [1, 0.6, 0.3, 0]
      radius: [0.25, 0.4]
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 1, value: 1.6}]
      shape: puff
      flat: true

    - name: ripples
      kind: sprite
      count: 1
      rate: 4
      duration: 0.8
      once: true
      life: 1.4
      rotation: [0, 6.28]
      color: "#8fc4e0"
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 1.2 - 0.15 * id
      sizeOverLife: [{at: 0, value: 0.12, ease: out}, {at: 1, value: 1}]
      shape: ring
      thickness: 0.22
      flat: true
