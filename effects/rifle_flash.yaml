rifle_flash:
  description: A rifle fires along the normal, once when played and 600 rounds a minute when started
  loop: 0.1
  budget: combat
  detail: {distance: [20, 150]}
  cues: [{name: shot}]
  preview: {normal: [1, 0, 0]}
  waivers:
    - {check: flicker, reason: A rifle fires ten times a second}
    - check: flash
      reason: Held down and seen close, it is past the limit, so offer players a way to dim it
  layers:
    # Drawn nearer than it is, so that it wraps the flash hider and is not cut by it.
    - name: collar
      kind: glow
      texture: muzzle
      count: 1
      offset: [0, -0.05, 0]
      space: local
      maxSpeed: 0
      life: 0.06
      facing: axis
      pivot: [0, -1, 0]
      proportions: [1.6, 1, 1]
      towardCamera: 0.4
      blend: alpha
      gradient: &fire
        [[1, 0.1, 0, 0], [1.6, 0.22, 0.01, 0.8], [4, 1.1, 0.12], [8, 4, 1], [14, 11, 6]]
      opacityOverLife: &fade [1, 0.8, 0]
      radius: [0.09, 0.11]
      soft: false
      motionBlur: false

    # One quad is a long flame from the side and a round one from the front.
    - &flame
      name: plume
      kind: glow
      texture: muzzle
      count: 2
      offset: vec(0, 0.02 + 0.1 * (id % 2), 0)
      space: local
      maxSpeed: 0
      life: [0.055, 0.07]
      facing: volume
      pivot: [0, -1, 0]
      proportions: [1.1, 1, 1]
      blend: alpha
      gradient: *fire
      opacityOverLife: *fade
      radius: [0.18, 0.27]
      soft: false
      sizeOverLife: [0.8, 1.1, 1.15]
      # A distant shooter stands out, but only to those in the line of fire.
      enlarge: &far {beyond: 12, max: 6, aim: 50, spacing: true}
      motionBlur: false

    # Gas from the five slots of the flash hider.
    - <<: *flame
      name: petals
      count: 5
      offset: [0, 0, 0]
      facing: {mode: volume, axis: "vec(cos(id * tau / 5), 0.55, sin(id * tau / 5))"}
      proportions: [1.1, 1, 1]
      radius: [0.1, 0.14]
      quality: low

    - name: star
      kind: glow
      texture: flash
      count: 1
      offset: [0, 0.04, 0]
      space: local
      maxSpeed: 0
      life: 0.055
      facing: normal
      rotation: [0, 6.28]
      blend: alpha
      gradient: *fire
      opacityOverLife: *fade
      radius: [0.14, 0.19]
      soft: false
      enlarge: *far
      motionBlur: false

    - name: glow
      kind: glow
      count: 1
      offset: [0, 0.15, 0]
      space: local
      speed: 0
      life: 0.08
      color: [0.35, 0.13, 0.03]
      opacityOverLife: [1, 0.5, 0]
      radius: 0.35
      light: {intensity: 10, range: 3}
      enlarge: *far

    - name: powder
      kind: spark
      count: 10
      speed: [4, 11]
      spread: 20
      inherit: 1
      life: [0.06, 0.16]
      drag: 10
      colorOverLife: [[14, 8, 3], [6, 1.4, 0.1]]
      radius: [0.0012, 0.0025]
      stretch: 0.015
      quality: high

    # mote-lint: ignore vfx-no-noise-turbulence -- each puff is gone in half a second
    - name: smoke
      kind: smoke
      texture: smoke
      count: 3
      delay: 0.03
      offset: vec(0, random(0.05, 0.3), 0)
      speed: [0.6, 2]
      spread: 25
      inherit: 0.5
      life: [0.3, 0.55]
      drag: 6
      rise: 0.6
      spin: [-2, 2]
      color: "#c4c2c0"
      opacity: 0.16
      radius: [0.06, 0.1]
      growth: 0.2
      fadeNear: [0.2, 0.8]
      quality: medium
