fireworks:
  description: A shell bursts into a ball of coloured stars that trail gold and crackle out
  budget: ambient
  detail: {distance: [150, 800]}
  cues: [{name: boom}, {at: 1.1, name: crackle}]
  layers:
    - name: flash
      kind: glow
      count: 1
      speed: 0
      life: 0.16
      color: [7, 4.5, 3]
      opacityOverLife: [1, 0.3, 0.08, 0]
      radius: 2.2

    - name: light
      kind: light
      count: 1
      offset: [0, 0, 0]
      life: 1.8
      color: [1, 0.3, 0.35]
      opacityOverLife: [{at: 0, value: 1, ease: out}, {at: 1, value: 0}]
      radius: 5
      light: {intensity: 4, range: 35}
      quality: medium

    - name: stars
      kind: spark
      count: 90
      <<: &flight
        speed: 0
        # Ninety directions, spaced round a ball like the seeds of a sunflower.
        velocity: >-
          normalize(vec(cos(id % 90 * 2.4), tan(asin((id % 90 - 44.5) / 45)), sin(id % 90 * 2.4)))
          * (12 + 1.5 * noise(id % 90 * 0.73))
        gravity: 0.22
        wind: 1
      life: [1.6, 2.2]
      drag: 2.2
      colorOverLife:
        - {at: 0, value: [12, 9, 6]}
        - {at: 0.15, value: [12, 0.7, 1.6]}
        - {at: 0.7, value: [9, 0.4, 2.5]}
        - {at: 1, value: [4, 0.8, 0.2]}
      opacityOverLife: [1, 1, 1, 1, 0]
      radius: [0.07, 0.1]
      stretch: 0.12
      outline: {pixels: 1, color: [0.12, 0, 0.03, 0.9]}
      gpu: true

    # The same flight again, unseen, so that the stars themselves need no history.
    - name: tails
      kind: spark
      count: 90
      <<: *flight
      life: [1.7, 2.2]
      drag: 2.2
      colorOverLife: [[8, 6, 3], [4.5, 2.2, 0.6], [2.5, 0.8, 0.12]]
      radius: 0.022
      visible: false
      trail: {length: 1, segments: 8}
      outline: {pixels: 0.25, color: [0.1, 0.035, 0, 0.8]}
      opacityOverLife: [1, 1, 1, 0.7, 0]
      quality: medium

    # Each ember rides unseen on a star until its last 0.9 s. Then it brakes and shines.
    - name: glitter
      kind: glow
      count: 1080
      <<: *flight
      life: 0.92 + 1.3 * random() ^ 2.4
      drag: "life - age > 0.9 ? 2.2 : 12"
      jitter: 0.09
      color: [7, 3.6, 1]
      brightness: 0.6
      opacityOverLife: "life - age > 0.9 ? 0 : (life - age) / 0.9"
      radius: [0.04, 0.07]
      opacity: 0.55 + 0.45 * sin(age * 30 + id)
      sort: false
      gpu: true
      quality: high

    - name: heart
      kind: spark
      count: 110
      speed: [5.2, 6.2]
      spread: 180
      life: [1.3, 1.9]
      drag: 2.4
      gravity: 0.2
      wind: 1
      colors: [[0.6, 4, 12], [0.8, 8, 10]]
      hue: 12
      radius: [0.045, 0.065]
      stretch: 0.16
      outline: {pixels: 1, color: [0, 0.04, 0.25, 0.9]}
      gpu: true
      opacityOverLife: [0, 1, 1, 1, 1, 0]
      quality: low

    - name: afterglow
      kind: glow
      count: 1
      speed: 0
      life: 1.7
      color: [0.16, 0.025, 0.07]
      radius: 7
      quality: medium

    - name: crackle
      kind: glow
      rate: 300
      delay: 1.1
      duration: 1.2
      once: true
      offset: vec(0, 0.4 - 0.9 * time, 0)
      from: {shape: sphere, size: 5.4}
      speed: 0
      life: [0.08, 0.22]
      color: [10, 8, 5]
      radius: 0.1 + 0.22 * random() ^ 2
      shape: star
      outline: {pixels: 0.5, color: [0.3, 0.12, 0, 0.7]}
      quality: medium
