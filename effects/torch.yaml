torch:
  description: The flame of a hand-held torch, which trails behind as it moves
  budget: ambient
  bounds: 4 # As far as its light goes.
  detail: {distance: [10, 45]}
  sleep: true
  layers:
    # Short lives and a share of the spot's velocity keep the flame on a torch that is carried.
    - name: flames
      kind: sprite
      shape: flame
      rate: 36
      offset: [0, 0.09, 0]
      jitter: 0.025
      speed: [0.1, 0.35]
      spread: 12
      up: true
      inherit: 0.9
      life: [0.28, 0.52]
      drag: 2
      rise: 3.8
      turbulence: 0.3 * t
      turbulenceSize: 0.25
      rotation: [-0.15, 0.15]
      color: [0.1, 0.02, 0]
      opacityOverLife: [0, 1, 0.95, 0.55, 0]
      heatOverLife: [1.1, 0.85, 0.68, 0.5]
      radius: [0.09, 0.13]
      sizeOverLife: [0.85, 1, 0.75, 0.4]

    # Two at a time fade into each other. They are in the core, since a thinned light would blink.
    - name: light
      kind: light
      rate: 10
      offset: [0, 0.18, 0]
      jitter: 0.03
      space: local
      life: 0.2
      color: [1, 0.38, 0.1]
      opacityOverLife: [0, 1, 0]
      radius: 0.2
      light: {intensity: [1.3, 1.8], range: 4}

    - name: halo
      kind: glow
      rate: 14
      offset: [0, 0.16, 0]
      space: local
      speed: 0
      life: [0.2, 0.35]
      drag: 0
      color: [0.07, 0.02, 0.003]
      radius: [0.3, 0.4]
      quality: low

    - name: embers
      kind: spark
      rate: 7
      perMeter: 2
      offset: [0, 0.1, 0]
      jitter: 0.04
      speed: [0.4, 0.9]
      spread: 30
      up: true
      inherit: 0.5
      life: [0.4, 0.9]
      drag: 2
      rise: 1
      wind: 1
      turbulence: 0.35
      turbulenceSize: 0.3
      colorOverLife: [[10, 4.5, 0.9], [6, 1.4, 0.1], [2, 0.2, 0.01]]
      radius: [0.0015, 0.003]
      outline: {pixels: 0.75, color: [0.12, 0.025, 0, 0.85]}
      quality: high

    - name: smoke
      kind: smoke
      rate: 14
      perMeter: 8
      offset: [0, 0.1, 0]
      speed: [0.6, 0.8]
      spread: 10
      up: true
      inherit: 0.3
      life: [0.9, 1.3]
      drag: 2
      rise: 1.2
      turbulence: 0.15
      turbulenceSize: 0.4
      spin: [-1.5, 1.5]
      color: "#5c5753"
      opacity: 0.3
      opacityOverLife: [0, 0, 1, 0.8, 0.5, 0.25, 0]
      radius: [0.02, 0.04]
      growth: 0.09
      quality: medium

    - name: heat
      kind: distortion
      rate: 3
      offset: [0, 0.25, 0]
      speed: 0.35
      up: true
      space: local
      life: [0.9, 1.2]
      opacityOverLife: [0, 1, 0]
      radius: 0.18
      distortion: {strength: 0.03, scale: 4, speed: 2}
      quality: ultra

    # From far away, one flickering light stands in for it all.
    - name: far_glow
      kind: glow
      rate: 5
      offset: [0, 0.15, 0]
      space: local
      speed: 0
      life: 0.6
      wind: 0
      color: [2.4, 0.8, 0.12]
      opacityOverLife: [0, 1, 0]
      radius: [0.15, 0.2]
      fallback: true
