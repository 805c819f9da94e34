dust:
  description: A puff of dust from a landing, a footstep or a falling crate
  layers:
    - name: cloud
      kind: smoke
      count: 14
      from: {shape: circle, size: 0.2}
      speed: [0.6, 1.6]
      spread: 80
      life: [0.8, 1.4]
      drag: 3
      color: "#b09c80"
      opacity: 0.45
      radius: [0.15, 0.25]
      growth: 0.35
