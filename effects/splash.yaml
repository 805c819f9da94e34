splash:
  description: Something hits water, which throws a crown, then a jet, and ripples
  layers:
    # Each tongue starts on a circle and leans outward.
    - name: crown
      kind: sprite
      count: 110
      offset: vec(cos(id * 2.4), 0, sin(id * 2.4)) * 0.16
      velocity: vec(cos(id * 2.4), random(2, 2.8), sin(id * 2.4)) * random(0.7, 1.35)
      life: [0.4, 0.62]
      drag: 0.8
      gravity: 1
      colors: ["#f2fbff", "#b5e0f2", "#6fb2d6"]
      opacity: 0.7
      opacityOverLife: [1, 1, 0.7, 0]
      radius: [0.025, 0.05]
      sizeOverLife: [1, 0.8, 0.3]
      stretch: 0.13

    - name: droplets
      kind: sprite
      count: 120
      offset: vec(cos(id * 2.4), 0.1, sin(id * 2.4)) * 0.16
      velocity: vec(cos(id * 2.4), random(1.6, 3.4), sin(id * 2.4)) * random(0.7, 1.6)
      life: [0.6, 1]
      drag: 0.8
      gravity: 1
      collide: {die: true}
      colors: &drops ["#ffffff", "#cdebf8", "#86c0de"]
      opacityOverLife: [1, 1, 1, 1, 0]
      radius: 0.007 + 0.014 * random() ^ 2
      stretch: 0.012

    # The hole closes and shoots water straight up, fastest at first.
    - name: jet
      kind: sprite
      rate: 320
      delay: 0.16
      duration: 0.2
      once: true
      from: {shape: circle, size: 0.05}
      speed: (7.4 - 13 * time) * random(0.8, 1)
      spread: 5
      life: [0.7, 1.05]
      drag: 0.4
      gravity: 1
      collide: {die: true}
      colors: *drops
      opacity: 0.8
      opacityOverLife: [1, 1, 1, 0.8, 0]
      radius: [0.025, 0.055]
      sizeOverLife: [1, 0.8, 0.3]
      stretch: 0.06

    - name: spray
      kind: smoke
      count: 10
      from: {shape: circle, size: 0.18}
      speed: [1, 3.6]
      spread: 32
      life: [0.5, 0.95]
      drag: 3.5
      gravity: 0.35
      color: "#eef9ff"
      opacity: 0.35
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
      color: "#bfe4f5"
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 1.35 - 0.15 * id
      sizeOverLife: [{at: 0, value: 0.12, ease: out}, {at: 1, value: 1}]
      shape: ring
      thickness: 0.22
      flat: true
