fireflies:
  description: Fireflies that wander over a patch of ground, each blinking at its own pace
  layers:
    - name: lights
      kind: glow
      rate: 14
      offset: [0, [0.35, 1.7], 0]
      from: {shape: circle, size: 2}
      speed: [0.1, 0.4]
      spread: 180
      life: [4, 7]
      drag: 0.8
      wind: 0.2
      attract: 0.04
      turbulence: 0.3
      turbulenceSize: 1.5
      collide: {radius: 0.1}
      colors: [[5, 7, 0.6], [7, 6.5, 0.7], [3.2, 7, 0.8]]
      opacity: 0.06 + 0.94 * smoothstep(-0.3, 0.8, sin(age * random(2, 3.6) + random(0, tau)))
      opacityOverLife: [0, 1, 1, 1, 1, 0]
      radius: [0.04, 0.07]
