magic:
  description: A pulsing violet circle, with strands of light and sparkles winding up to an orb
  budget: ambient
  bounds: {min: [-4, -1.5, -4], max: [4, 3, 4]}
  detail: {distance: [20, 100]}
  sleep: true
  layers:
    - name: pool
      kind: glow
      rate: 3
      space: local
      speed: 0
      life: 1.3
      wind: 0
      color: [0.16, 0.03, 0.55]
      opacityOverLife: &swell [0, 1, 0]
      radius: 1.2
      flat: true
      quality: low

    # Lives overlap, so the circle holds steady. A sprite keeps its colour on bright ground.
    - name: circle
      kind: sprite
      rate: 4
      space: local
      life: 1
      rotation: [0, 6.28]
      spin: 0.8
      color: [0.7, 0.3, 1.5]
      opacityOverLife: *swell
      radius: "id % 2 == 0 ? 0.9 : 0.7"
      shape: ring
      thickness: 0.1
      flat: true

    - name: runes
      kind: glow
      rate: 12
      offset: >-
        vec(cos(id % 12 * tau * 5 / 12 - time * 0.5), 0, sin(id % 12 * tau * 5 / 12 - time * 0.5))
        * 0.78
      space: local
      speed: 0
      life: 2
      wind: 0
      vortex: 0.39
      color: [1.5, 2.5, 6]
      opacityOverLife: *swell
      radius: 0.13
      shape: star
      flat: true
      quality: low

    - name: pulse
      kind: ring
      rate: 1
      space: local
      speed: 0
      life: 1.2
      color: [1.2, 0.5, 3.5]
      opacityOverLife: [0, 1, 0.4, 0]
      radius: 1.1
      sizeOverLife: [{at: 0, value: 0.15, ease: out}, {at: 1, value: 1}]
      thickness: 0.3
      flat: true
      quality: medium

    # Births go round three points that circle the spot, and rise into three narrowing spirals.
    - &strand
      name: strands
      kind: sprite
      rate: 600
      offset: vec(cos(id % 3 * tau / 3 + time * 3), 0.03, sin(id % 3 * tau / 3 + time * 3)) * 0.7
      space: local
      velocity: >-
        vec(-cos(id % 3 * tau / 3 + time * 3), 1.6, -sin(id % 3 * tau / 3 + time * 3)) * 0.5
      life: [1.25, 1.4]
      rise: 0.4
      vortex: 0.35
      colorOverLife: [[0.6, 0.2, 1.5], [1.1, 0.7, 2.2], [0.5, 1.4, 2.2]]
      opacityOverLife: [0, 0.8, 0.9, 0.9, 0.5]
      radius: [0.012, 0.024]
      sizeOverLife: [0.6, 1, 0.4]

    - <<: *strand
      name: strand_haze
      kind: glow
      rate: 150
      speed: 0
      drag: 0
      colorOverLife: [[0.1, 0.015, 0.4], [0.15, 0.04, 0.55], [0.03, 0.25, 0.6]]
      radius: [0.12, 0.22]
      quality: high

    # The strands meet here.
    - &orb
      name: orb_halo
      kind: glow
      rate: 4
      delay: 0.9
      offset: [0, 1.5, 0]
      space: local
      speed: 0
      life: 1
      wind: 0
      color: [0.06, 0.14, 0.6]
      opacityOverLife: *swell
      radius: [0.6, 0.8]
      quality: low

    - <<: *orb
      name: orb
      color: [1, 2.2, 5]
      radius: [0.16, 0.22]
      quality: potato

    - <<: *orb
      name: orb_shell
      kind: ring
      rate: 2
      rotation: [0, 6.28]
      color: [0.5, 0.9, 3]
      radius: 0.2
      growth: 0.16
      thickness: 0.35
      quality: high

    - name: sparkles
      kind: glow
      rate: 48
      from: {shape: circle, size: 0.75}
      speed: [0.4, 1.2]
      spread: 10
      life: [1, 1.8]
      rise: 0.6
      vortex: 0.8
      turbulence: 0.15
      colors: [[4, 1.4, 8], [1.4, 4, 8], [7, 2, 5]]
      radius: 0.04 + 0.11 * random() ^ 3
      sizeOverLife: 0.7 + 0.3 * sin(age * random(9, 18))
      shape: star
      quality: medium
