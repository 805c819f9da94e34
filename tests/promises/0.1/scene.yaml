mote: 1
description: A scene with every key
duration: 3
wind: [0, 0, 0]
gravity: [0, -4, 0]
ground: {height: -100}
effects: [effects.yaml]
camera:
  position: [0, 50, 20]
  lookAt: [0, 50, 0]
  fov: 50
  focus: 20
  ease: smooth
  keys: [{at: 3, position: [5, 50, 20], lookAt: [5, 50, 0], fov: 40, focus: 10}]
sun: {from: [1, 2, 1], color: "#fff0e0"}
sky: {zenith: [0.1, 0.2, 0.6], horizon: "#c0d0e0", ground: "#504840", light: [0.3, 0.3, 0.4],
      bounce: [0.1, 0.1, 0.1]}
fog: {density: 0.01, color: "#8090a0", start: 2, falloff: 0.1, height: 50}
post: {bloom: 0.3, exposure: 1.5, motionBlur: 0.5, depthOfField: 0.2, distortion: false,
       toneMap: true}
props:
  - {mesh: wedge.obj, position: [0, 0, -5], rotation: [0, 1, 0], scale: [1, 2, 1],
     color: "#9a9186", collide: false}
timeline:
  - {start: thrown, position: [0, 50, 0], normal: [0, 1, 0], seed: 1, set: {pace: 3}, stop: 2.9}
  - play: painted
    at: 2.5
    rotation: [0, 0, 1]
    scale: 2
    ease: spline
    keys: [{at: 2.75, position: [1, 0, 0], ease: step}, {at: 3, scale: 1}]
