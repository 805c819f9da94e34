portal:
  description: A whirling gate of violet fire, which stands on the spot and faces +Z
  budget: hero
  bounds: {min: [-3, -0.5, -2.5], max: [3, 4.5, 2.5]}
  detail: {distance: [25, 120]}
  sleep: true
  cues: [{name: open}]
  layers:
    # Four are alive at a time, so it stays dark as they come and go.
    - &pane
      name: void
      kind: glow
      shape: disc
      rate: 4
      maxSpeed: 0
      life: 1
      offset: &centre [0, 1.65, 0]
      space: local
      facing: {mode: normal, axis: [0, 0, 1]}
      blend: alpha
      color: "#0b0220"
      opacityOverLife: [0, 1, 1, 1, 0]
      radius: 1.2
      soft: false
      sizeOverLife: &opening smoothstep(0, 0.5, time)
      warp: {strength: 0.04, scale: 3}

    # Each spiral shrinks as it turns, which draws the eye inward.
    - <<: *pane
      name: vortex
      shape: none
      texture: swirl
      rate: 2
      life: [1.3, 1.7]
      rotation: [0, 6.28]
      spin: [2, 3.2]
      blend: additive
      color: "#ffffff"
      gradient: [[0, 0, 0], [0.04, 0, 0.25], [0.25, 0.01, 0.9], [0.1, 0.45, 1.8], [0.8, 2.4, 3.4]]
      opacityOverLife: [0, 0.8, 0.8, 0]
      radius: 1.45
      sizeOverLife: smoothstep(0, 0.5, time) * (1 - 0.4 * t * t)
      towardCamera: 0.1
      warp: {strength: 0.02, scale: 3}

    - name: rim
      kind: ring
      rate: 6
      life: [0.5, 0.8]
      offset: *centre
      space: local
      speed: 0
      facing: {mode: normal, axis: [0, 0, 1]}
      spin: 2
      color: [2.4, 1.1, 11]
      opacityOverLife: [0, 1, 0]
      radius: [1.22, 1.28]
      sizeOverLife: *opening
      thickness: 0.1
      towardCamera: 0.15
      warp: {strength: 0.025, scale: 5, speed: 2}

    - name: tongues
      kind: glow
      texture: crescent
      rate: 7
      delay: 0.4
      maxSpeed: 0
      life: [0.5, 0.8]
      offset: *centre
      box: [0, 0, 0.1]
      space: local
      facing: {mode: normal, axis: [0, 0, 1]}
      rotation: [0, 6.28]
      spin: [3, 6]
      colors: [[0.3, 0.03, 1.2], [0.45, 0.02, 1], [0.06, 0.25, 1.3]]
      opacityOverLife: [0, 0.7, 0.35, 0]
      radius: [1.35, 1.5]
      soft: false
      growth: 0.35
      warp: {strength: 0.025, scale: 4, speed: 2}
      quality: low

    - name: fumes
      kind: smoke
      texture: smoke
      rate: 26
      delay: 0.3
      offset: vec(cos(id * 2.4), sin(id * 2.4), -0.15) * 1.3 + vec(0, 1.65, 0)
      speed: 0
      velocity: vec(cos(id * 2.4 + 1), sin(id * 2.4 + 1), 0) * 0.7
      life: [1, 1.6]
      spin: [0.5, 1.2]
      lit: false
      colorOverLife: ["#8a35ff", "#3d1496", "#140733"]
      opacity: 0.6
      radius: [0.3, 0.45]
      growth: 0.2
      warp: {strength: 0.3, scale: 2.5}
      halfResolution: true
      quality: high

    # Three comets race round the rim, and weave through it.
    - name: comets
      kind: ribbon
      rate: 90
      delay: 0.4
      offset: >-
        vec(0, 1.65, 0.18 * sin(7 * time + id * tau / 3))
        + 1.42 * vec(cos(4 * time + id * tau / 3), sin(4 * time + id * tau / 3), 0)
      space: local
      ribbon: {strands: 3, width: [0.1, 1, 0.8, 0.5, 0.25, 0]}
      life: 0.4
      texture: wisps
      blend: additive
      colorOverLife: [[2, 7, 12], [0.6, 1.2, 7], [1.5, 0.1, 3]]
      radius: 0.09
      quality: medium

    - name: sparks
      kind: spark
      rate: 200
      delay: 0.3
      offset: vec(cos(id * 2.4), sin(id * 2.4), 0) * 1.33 + vec(0, 1.65, 0)
      speed: [0, 0.5]
      spread: 180
      velocity: vec(-sin(id * 2.4), cos(id * 2.4), 0) * random(2, 6)
      life: [0.3, 0.9]
      drag: 2.5
      gravity: 0.15
      turbulence: 0.3
      colorOverLife: [[3, 7, 14], [5, 0.6, 9], [1.5, 0.1, 2]]
      radius: [0.003, 0.007]
      stretch: 0.04
      quality: medium

    - name: lens
      kind: distortion
      shape: ring
      rate: 1.5
      life: 1.3
      offset: *centre
      space: local
      facing: {mode: normal, axis: [0, 0, 1]}
      opacityOverLife: [0, 1, 0]
      radius: 2.1
      radiusEnd: 1.3
      thickness: 0.3
      distortion: 0.05
      quality: high

    - name: runes
      kind: glow
      decal: 0.2
      texture: runes
      rate: 2
      maxSpeed: 0
      life: 1
      space: local
      orientation: vec(0, time * 0.25, 0)
      blend: alpha
      color: [0.55, 0.12, 2.4]
      opacityOverLife: [0, 1, 0]
      radius: 1.8
      quality: low

    - name: light
      kind: light
      rate: 4
      life: 0.5
      offset: [0, 1.2, 0]
      space: local
      color: [0.3, 0.08, 1]
      opacityOverLife: [0, 1, 0]
      light: {intensity: [4, 5], range: 5}
      quality: low
