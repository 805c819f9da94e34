# mote render --scene examples/courtyard.yaml -o courtyard.mp4
mote: 1
description: A fire in a ruined courtyard, an ember that circles a pillar, and a blast behind the wall
duration: 6
wind: [0.6, 0, 0]

camera:
  position: [7, 2.2, 10]
  lookAt: [0, 1.4, 0]
  fov: 32
  ease: smooth
  keys:
    - {at: 6, position: [-2, 2.6, 12], lookAt: [0, 1.8, -1]}

sun: {from: [-0.8, 0.45, 0.4], color: [0.9, 0.62, 0.4]}
fog: {density: 0.015, color: [0.06, 0.065, 0.09], falloff: 0.3}

props:
  - {mesh: box, position: [0.5, 0.9, -3], scale: [3, 0.9, 0.25], color: "#9a9186"}
  - {mesh: cylinder, position: [-3, 1.6, -0.5], scale: [0.35, 1.6, 0.35], color: "#b0a89c"}
  - {mesh: box, position: [-3, 0.12, -0.5], scale: [0.55, 0.12, 0.55], color: "#9a9186"}
  - {mesh: box, position: [2.6, 0.55, 0.2], rotation: [0, 0, 0.45], scale: [1.2, 0.1, 0.7], color: "#8a8f98"}
  - {mesh: rock, position: [3.3, 0.35, 0.2], scale: 0.7, color: "#77726c"}
  - {mesh: rock, position: [-1.2, 0.12, 1.4], rotation: [0, 2, 0], scale: 0.35, color: "#77726c"}

effects: [courtyard_effects.yaml]
timeline:
  - {start: campfire, position: [0, 0, 0.5]}
  - {start: drips, position: [3, 3, 0.2], normal: [0, -1, 0], at: 0.5, stop: 4}
  - start: ember
    position: [-1, 0.8, 1]
    set: {heat: 0.2}
    ease: spline
    stop: 5
    keys:
      - {at: 1, position: [-3, 1.2, 0.8]}
      - {at: 1.8, position: [-4.2, 1.7, -0.5], set: {heat: 1}}
      - {at: 2.6, position: [-3, 2.2, -1.7]}
      - {at: 3.4, position: [-1.8, 2.6, -0.5]}
      - {at: 5, position: [-3.6, 3.4, 0.6], set: {heat: 0}}
  - {play: explosion, at: 2.5, position: [1, 0, -6], scale: 0.8}
