heal:
  description: Green light gathers at a character's feet, then winds up round them in sparkles
  budget: hero
  cues: [{at: 0.25, name: chime}]
  layers:
    - name: gather
      kind: ring
      count: 1
      space: local
      speed: 0
      life: 0.25
      color: [0.5, 3, 0.8]
      opacityOverLife: [0, 1]
      radius: 1.1
      sizeOverLife: [{at: 0, value: 1, ease: in}, {at: 1, value: 0.3}]
      flat: true
      quality: low

    - name: pool
      kind: glow
      count: 1
      space: local
      speed: 0
      life: 2.2
      wind: 0
      color: [0.1, 0.8, 0.2]
      radius: 1.2
      flat: true
      quality: medium

    # A sprite keeps its colour on bright ground, where added light is lost.
    - name: circle
      kind: sprite
      count: 1
      delay: 0.25
      space: local
      life: 1.7
      spin: 1
      color: [0.45, 1.5, 0.6]
      opacityOverLife: [1, 1, 0.7, 0]
      radius: 0.75
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 0.2, value: 1}]
      shape: ring
      thickness: 0.25
      flat: true

    - name: aura
      kind: glow
      rate: 10
      delay: 0.25
      duration: 0.9
      once: true
      offset: [0, 0.5, 0]
      space: local
      speed: [0.8, 1.3]
      spread: 0
      life: [0.8, 1.1]
      drag: 0.3
      color: [0.02, 0.16, 0.05]
      opacityOverLife: [0, 1, 0.6, 0]
      radius: 0.85
      quality: high

    - name: shafts
      kind: glow
      rate: 55
      delay: 0.25
      duration: 0.9
      once: true
      from: {shape: circle, size: 0.6, surface: true}
      space: local
      speed: [1.4, 2.8]
      spread: 0
      life: [0.5, 0.9]
      drag: 0.5
      colors: [[0.06, 0.7, 0.18], [0.25, 0.8, 0.12]]
      radius: [0.025, 0.08]
      stretch: 0.45
      quality: medium

    # Two points climb round the character, and leave a ribbon each.
    - name: ribbons
      kind: sprite
      rate: 800
      delay: 0.25
      duration: 1
      once: true
      offset: >-
        vec(cos(id * pi + time * 8) * 0.55, (time - 0.25) * 1.7, sin(id * pi + time * 8) * 0.55)
      space: local
      velocity: [0, 0.15, 0]
      life: 0.55
      colorOverLife: [[1.5, 2, 1.1], [0.45, 1.5, 0.55], [0.1, 0.9, 0.5]]
      opacityOverLife: [1, 0.7, 0]
      radius: 0.006 + 0.026 * sin((time - 0.25) * pi)
      sizeOverLife: [1, 0.2]

    - name: sparkles
      kind: glow
      count: 12
      rate: 45
      delay: 0.25
      duration: 1.1
      once: true
      offset: [0, [0.1, 1], 0]
      from: {shape: circle, size: 0.6}
      speed: [0.4, 1.3]
      spread: 15
      life: [0.8, 1.4]
      rise: 0.7
      vortex: -0.3
      colors: [[1.2, 7, 1.8], [4, 7, 1.6]]
      radius: 0.05 + 0.13 * random() ^ 3
      sizeOverLife: 0.75 + 0.25 * sin(age * random(9, 18))
      shape: star
      quality: low
