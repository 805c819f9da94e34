sword_slash:
  description: A sword's cut round the spot, toward +X, with a wake from hilt to tip
  parameters:
    reach: 1.5 # m, from the spot to the tip
    roll: 0.6 # radians. 0 is a level cut, and 1.57 comes straight down.
    tint: [0.04, 0.33, 1]
  budget: combat
  detail: {distance: [20, 100]}
  cues: [{name: swing}, {at: 0.1, name: strike}]
  layers:
    # A deep colour outlasts the bright wake. Neither is additive, so both show against the sky.
    - &wake
      name: shade
      kind: ribbon
      rate: 200
      duration: 0.24
      once: true
      space: local
      # The blade's angle is -2.6 cos(13 time): it gathers speed, and is fastest straight ahead.
      offset: >-
        0.3 * reach * vec(1, -sin(roll), cos(roll))
        * vec(cos(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)))
      ribbon:
        tip: >-
          0.7 * reach * vec(1, -sin(roll), cos(roll))
          * vec(cos(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)))
        opacity: [{at: 0, value: 0}, {at: 0.1, value: 1}, {at: 0.5, value: 0.7}, {at: 1, value: 0}]
      life: 0.3
      texture: slash
      color: tint * 0.25
      opacityOverLife: [1, 0.9, 0]
      dissolve: {amount: [0, 0.05, 0.9], texture: slash, edge: 0}
      motionBlur: false
      quality: low

    - <<: *wake
      name: wake
      life: 0.26
      colorOverLife: [tint * 6 + 0.7, tint * 2.4, tint * 1.1]
      quality: potato

    - name: edge
      kind: ribbon
      rate: 200
      duration: 0.24
      once: true
      space: local
      offset: &at_tip >-
        reach * vec(1, -sin(roll), cos(roll))
        * vec(cos(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)), -sin(2.6 * cos(13 * time)))
      ribbon: {width: [0.1, 1, 0.8, 0.5, 0.25, 0]}
      life: 0.22
      blend: additive
      color: tint * 9 + 2.5
      radius: 0.024 * reach
      outline: {color: "#04184080"}
      motionBlur: false

    - name: sparks
      kind: spark
      rate: 500 * sin(13 * time)
      duration: 0.24
      once: true
      offset: *at_tip
      jitter: 0.08
      speed: [0, 1]
      spread: 180
      velocity: >-
        random(1, 7) * sin(13 * time) * vec(1, -sin(roll), cos(roll))
        * vec(sin(2.6 * cos(13 * time)), cos(2.6 * cos(13 * time)), cos(2.6 * cos(13 * time)))
      life: [0.15, 0.5]
      drag: 7
      gravity: 0.1
      colorOverLife: [tint * 8 + 4, tint * 5]
      radius: [0.003, 0.008]
      quality: medium

    - name: glint
      kind: glow
      texture: flare
      count: 1
      delay: 0.11
      offset: vec(reach, 0, 0)
      space: local
      speed: 0
      life: 0.12
      color: tint * 4 + 0.7
      opacityOverLife: [1, 0.6, 0]
      radius: 0.45 * reach
      sizeOverLife: [0.5, 1, 0.8, 0.4]
      light: {intensity: 1, range: 3 * reach}
      quality: low
