# Each keeps `alive` particles alive once it has played for its longest life.
swirl:
  description: The effect of gpu-step
  parameters: {alive: 1000}
  layers:
    - kind: sprite
      rate: alive / 2
      life: [1, 3]
      spread: 25
      speed: [4, 8]
      gravity: 1
      drag: 0.5
      turbulence: 1.5
      gpu: true

glows:
  description: Of gpu-frame. They meet the ground only through the last picture's depth
  parameters: {alive: 1000}
  layers:
    - kind: glow
      rate: alive / 2
      life: [1, 3]
      offset: [0, 1, 0]
      spread: 50
      speed: [4, 8]
      gravity: 1
      drag: 0.5
      turbulence: 1.5
      collide: true
      radius: [0.02, 0.04]
      color: [1, 0.5, 0.2]
      gpu: true

sprites:
  description: Of gpu-frame. They are a few pixels wide, and sorted
  parameters: {alive: 1000}
  layers:
    - kind: sprite
      rate: alive / 2
      life: [1, 3]
      offset: [0, 4, 0]
      spread: 180
      speed: [1, 3]
      drag: 0.5
      radius: 0.015
      gpu: true

jet:
  description: The effect of gpu-streams
  parameters: {alive: 1000}
  layers:
    - kind: sprite
      rate: alive / 0.25
      life: [0.2, 0.3]
      spread: 25
      speed: [4, 8]
      gravity: 1
      flutter: 0.5
      gpu: true
