fog:
  layers:
    - {name: bank, kind: smoke, count: 900, radius: 0.01}
