# The contenders written by hand have the same numbers, in effect.h.
fountain:
  description: The effect of the fountain and torches workloads
  parameters: {alive: 1000}
  layers:
    - kind: sprite
      rate: alive / 2  # the mean life is 2 s
      life: [1, 3]
      spread: 25
      speed: [4, 8]
      gravity: 1
      drag: 0.5
      rotation: [0, 6.2832]
      radius: 0.1
      radiusEnd: 0.4
      color: [1, 0.9, 0.6, 1]
      colorEnd: [0.75, 0.3, 0.2, 0]
      sort: false
