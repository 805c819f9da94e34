# What DirectEffects plays. The spot carries the position, the velocity and the floor.

direct smoke:
  parameters: &fields
    tint: [1, 1, 1]
    tint_end: [1, 1, 1]
    size: 1
    growth: 0
    opacity: 1
    seconds: 1
    drag: 0
    rise: 0
    spin: 0
    flutter: 0
    stretch: 0
    flip: 0
    thickness: 0
  layers:
    - &particle
      name: particle
      kind: smoke
      count: 1
      speed: 0
      spread: 0
      inherit: 1
      color: tint
      colorEnd: tint_end
      radius: size
      growth: growth
      opacity: opacity
      life: seconds
      drag: drag
      rise: rise
      spin: spin
      flutter: flutter

direct spark:
  parameters: *fields
  layers: [{<<: *particle, kind: spark, stretch: stretch, gravity: rise == 0}]

direct glow:
  parameters: *fields
  layers: [{<<: *particle, kind: glow}]

direct square:
  parameters: *fields
  layers: [&flake {<<: *particle, kind: flake, flip: flip}]

direct disc:
  parameters: *fields
  layers: [{<<: *flake, shape: disc}]

direct shard:
  parameters: *fields
  layers: [{<<: *flake, shape: shard}]

direct leaf:
  parameters: *fields
  layers: [{<<: *flake, shape: leaf}]

direct ring:
  parameters: *fields
  layers: [&ring {<<: *particle, kind: ring, thickness: thickness}]

direct flat ring:
  parameters: *fields
  layers: [{<<: *ring, flat: true}]

direct sparks:
  parameters: {count: 1, speed: 1}
  layers:
    - name: sparks
      kind: spark
      count: count
      speed: speed * random(0.5, 1.5)
      spread: 70
      inherit: 1
      life: [0.3, 0.8]
      drag: 1.2
      radius: [0.006, 0.012]
      colorOverLife: [[14, 8, 3], [7, 2.4, 0.4], [1.6, 0.25, 0.03]]
