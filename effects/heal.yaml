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
      facing: normal
      quality: low

    # Dark ground under the light lets it show in a bright scene.
    - name: pool
      kind: decal
      count: 1
      space: local
      life: 2.1
      color: [0, 0.3, 0.14]
      opacityOverLife: [0, 1, 1, 1, 0.8, 0.4, 0]
      radius: 1.35
      decal: 0.2
      quality: low

    - name: circle
      kind: sprite
      count: 1
      delay: 0.25
      space: local
      life: 1.7
      spin: 1
      color: [0.9, 2, 0.8]
      radius: 0.75
      sizeOverLife: [{at: 0, value: 0.4, ease: out}, {at: 0.2, value: 1}]
      shape: ring
      thickness: 0.12
      facing: normal
      offset: [0, 0.01, 0]
      dissolve: {amount: [0, 0, 0, 1], scale: 6, color: [3, 6, 2]}
      outline: {pixels: 1, color: [0, 0.12, 0.03, 0.8]}

    - name: whirl
      kind: sprite
      count: 1
      offset: [0, 0.01, 0]
      space: local
      life: 1.8
      spin: 4 - 3 * t
      opacityOverLife: [0, 1, 0.8, 0.6, 0.4, 0.2, 0]
      radius: 0.85
      sizeOverLife: [{at: 0, value: 1.5, ease: in}, {at: 0.14, value: 1}]
      facing: normal
      texture: swirl
      gradient: [[0, 0.2, 0.1, 0], [0.1, 0.65, 0.3, 0.7], [1.5, 2.6, 1, 1]]
      quality: low

    - name: light
      kind: light
      count: 1
      delay: 0.2
      offset: [0, 0.7, 0]
      space: local
      life: 1.8
      color: [0.25, 1, 0.35]
      opacityOverLife: [{at: 0, value: 0}, {at: 0.05, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 0.6
      light: {intensity: 1.2, range: 3.5}
      quality: low

    # Upside down, the texture's bright edge is on the ground.
    - name: curtain
      kind: mesh
      mesh: tube
      count: 1
      delay: 0.25
      space: local
      life: 1.5
      spin: -1.5
      color: [0.16, 0.8, 0.36]
      opacityOverLife: [1, 0.7, 0.4, 0]
      radius: 0.66
      orientation: [3.1416, 0, 0]
      proportions: vec(1, 1.4 * (1 - exp(-7 * age)), 1)
      pivot: [0, 1, 0]
      blend: additive
      lit: false
      texture: slash
      fresnel: {power: 1.5, face: 0.12}
      quality: high

    - name: shafts
      kind: glow
      rate: 30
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
      radius: [0.015, 0.045]
      stretch: 0.45
      quality: medium

    # Two points climb round the character, and leave a ribbon each.
    - name: ribbons
      kind: ribbon
      rate: 120
      delay: 0.25
      duration: 1
      once: true
      offset: >-
        vec(cos(id * pi + time * 8) * 0.55, (time - 0.25) * 1.7, sin(id * pi + time * 8) * 0.55)
      space: local
      velocity: [0, 0.15, 0]
      life: 0.6
      opacityOverLife: [1, 0.9, 0]
      radius: 0.02 + 0.14 * sin((time - 0.25) * pi)
      ribbon: {strands: 2, width: [0.2, 1, 1, 0.8, 0.6, 0.4], tile: 1.5}
      texture: wisps
      gradient: [[0, 0.1, 0.04, 0], [0.02, 0.5, 0.14, 0.9], [0.5, 1.8, 0.45, 1], [4, 5, 2.5, 1]]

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
      outline: {pixels: 1, color: [0, 0.1, 0.02, 0.8]}
      quality: low
