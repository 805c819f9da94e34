explosion:
  description: A blast whose fireball rolls up into black smoke, throwing sparks, rubble and dust
  layers:
    - name: flash
      kind: glow
      count: 1
      offset: [0, 0.9, 0]
      speed: 0
      life: 0.14
      color: [14, 8, 3]
      opacityOverLife:
        - {at: 0, value: 1, ease: out}
        - {at: 1, value: 0}
      radius: 4

    - name: shockwave
      kind: ring
      count: 1
      offset: [0, 0.03, 0]
      speed: 0
      life: 0.4
      colorOverLife: [[3, 2, 1.1], [0.5, 0.35, 0.25], [0.1, 0.1, 0.1]]
      radius: 6.5
      sizeOverLife:
        - {at: 0, value: 0.1, ease: out}
        - {at: 1, value: 1}
      thickness: 0.3
      flat: true

    # Dark smoke with fire inside. Each puff cools in its own time, so soot creeps over the ball.
    - name: fireball
      kind: smoke
      count: 44
      offset: [0, 0.5, 0]
      jitter: 0.3
      speed: [6, 15]
      spread: 88
      life: [1.4, 2.8]
      drag: 7
      rise: 3 + 2.5 * position.y
      turbulence: 0.5
      turbulenceSize: 3
      spin: [-0.5, 0.5]
      color: "#38332f"
      brightness: 0.25
      opacityOverLife: [1, 1, 1, 0.65, 0]
      heatOverLife:
        - {at: 0, value: 1.3, ease: out}
        - {at: 0.1, value: [0.65, 0.9]}
        - {at: 0.3, value: [0.25, 0.5]}
        - {at: 0.55, value: 0}
      radius: [0.8, 1.25]
      sizeOverLife:
        - {at: 0, value: 0.35, ease: out}
        - {at: 0.1, value: 1}
        - {at: 1, value: 1.5}

    - name: sparks
      kind: spark
      count: 140
      offset: [0, 0.4, 0]
      speed: [8, 26]
      spread: 82
      life: [0.4, 1.4]
      drag: 2.4
      colorOverLife: [[14, 8, 3], [8, 2.6, 0.4], [3, 0.4, 0.03]]
      radius: [0.012, 0.026]
      stretch: 0.04
