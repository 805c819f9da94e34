drips:
  description: Molten drops that bounce off whatever they meet
  layers:
    - kind: spark
      rate: 90
      life: [1.4, 2.2]
      speed: [0.5, 1.5]
      spread: 25
      drag: 0.3
      radius: [0.008, 0.016]
      colorOverLife: [[9, 4.5, 1.2], [4, 0.8, 0.1]]
      collide: {bounce: 0.45, friction: 0.1}

ember:
  description: A mote of light that leaves glitter along its way
  parameters: {heat: 1}
  layers:
    - {kind: glow, rate: 40, life: 0.15, speed: 0, radius: 0.16 * heat, color: [1, 3, 6], space: local}
    - kind: glow
      perMeter: 40
      life: [0.5, 1.2]
      speed: [0, 0.25]
      spread: 180
      radius: [0.015, 0.035]
      colorOverLife: [[2, 5, 9], [0.8, 0.4, 3]]
