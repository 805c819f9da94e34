# Layers that draw by expressions: see docs/shading.md.
#   mote render examples/shading.yaml#bubbles -o bubbles.webp

bubbles:
  description: Soap bubbles, coloured by the interference of light in a film that drains and swirls
  parameters:
    film: 420 # nanometres, at the middle of a new bubble
  prewarm: 4
  layers:
    - kind: mesh
      mesh: sphere
      lit: false
      rate: 4
      life: [3, 4.5]
      radius: [0.15, 0.5]
      sizeOverLife: [{at: 0, value: 0, ease: out}, {at: 0.1, value: 1}]
      opacityOverLife: saturate(20 * (life - age))
      speed: [0.9, 1.9]
      spread: 65
      offset: [0, 0.6, 0]
      drag: 0.5
      rise: 0.15
      turbulence: 0.3
      # It wobbles when blown, and settles.
      displace:
        offset: vertex * noise(normal + 1.5 * age + 7 * id) * (0.04 + 0.25 * exp(-age))
        reach: 0.15
      shade:
        # Each of red, green and blue is reflected most where the path through the film and back is
        # an odd number of its half waves. A lamp is mirrored in it.
        color: >-
          0.12 + 1.3 * sin(pi / vec(610, 545, 455) * 2 * sqrt(0.77 + dot(normal, view) ^ 2)
            * (film * (1 - 0.5 * t))
            * (1 - 0.3 * local.y + 0.3 * noise(1.5 * local + 0.5 * curl(2 * local + (0.3 * age + id))))) ^ 2
          + 5 * smoothstep(0.988, 0.996, abs(dot(normal, normalize(view + vec(-0.6, 0.8, 0.1)))))
        alpha: >-
          (0.035 + 0.8 * (1 - abs(dot(normal, view))) ^ 2.5) * smoothstep(0.02, 0.3, abs(dot(normal, view)))
          + 0.3 * smoothstep(0.988, 0.996, abs(dot(normal, normalize(view + vec(-0.6, 0.8, 0.1)))))

plume:
  description: Spray whose foot falls faster than its top, as the key `sag` would make it
  loop: 2.2
  layers:
    - kind: sprite
      texture: spray
      soft: 0.3
      lit: true
      count: 24
      life: [1.3, 1.8]
      radius: [0.5, 0.8]
      growth: 0.4
      speed: [2, 7]
      spread: 22
      drag: 1.5
      gravity: 0.3
      opacityOverLife: [0.9, 0.7, 0]
      # The foot of each quad has fallen for `age` at 2 m/s², and its top not at all.
      displace:
        offset: vec(0, (vertex.y / radius - 1) * (0.5 * age ^ 2), 0)
        reach: 3.5
