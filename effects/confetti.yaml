confetti:
  description: A party popper's cloud of paper and foil, which hangs and flutters down
  budget: hero
  cues: [{name: pop}]
  layers:
    - name: pop
      kind: glow
      count: 1
      offset: [0, 0.15, 0]
      speed: 0
      life: 0.08
      color: [4, 3.2, 2]
      opacityOverLife: [1, 0.4, 0]
      radius: 0.3

    - name: puff
      kind: smoke
      count: 6
      speed: [1.5, 6]
      spread: 14
      life: [0.3, 0.55]
      drag: 6
      color: "#f4f0ea"
      opacity: 0.16
      radius: [0.1, 0.16]
      growth: 0.45
      quality: high

    # Each paper streamer is the trail of a point that corkscrews through the air.
    - name: streamers
      kind: sprite
      count: 14
      speed: [7, 12]
      spread: 28
      life: [2.6, 3.6]
      drag: 4
      gravity: 0.38
      force: vec(cos(age * 11 + id), 0, sin(age * 11 + id)) * 9
      collide: {bounce: 0, friction: 1, radius: 0.01}
      colors: &party ["#ff4d88", "#ffe030", "#30d5ff", "#55f57a", "#c878ff", "#ff962e"]
      opacityOverLife: [{at: 0.85, value: 1}, {at: 1, value: 0}]
      radius: 0.009
      visible: false
      trail: {length: 0.9, segments: 24, width: 1, opacity: [1, 1, 1, 1, 0], shape: square}
      quality: medium

    # High drag stops the fast launch short, and then sets the slow fall.
    - &paper
      name: paper
      kind: flake
      count: 340
      jitter: 0.04
      speed: 11 * random(0.04, 1) ^ 0.45
      spread: 30
      life: [3.4, 4.8]
      drag: [3.6, 5]
      gravity: [0.32, 0.45]
      turbulence: 0.25
      turbulenceSize: 1.2
      flutter: [0.2, 0.6]
      spin: [-5, 5]
      flip: [6, 16]
      colors: *party
      radius: [0.02, 0.034]
      gloss: 0.2
      gpu: true

    - <<: *paper
      name: foil
      count: 130
      colors: ["#ffd666", "#f4f6ff", "#ff8ac2"]
      radius: [0.014, 0.024]
      shape: disc
      gloss: 0.9
      quality: medium
