heal:
  layers:
    - {kind: glow, count: 12, life: [0.6, 0.9], rise: 1, color: [0.5, 4, 1]}
