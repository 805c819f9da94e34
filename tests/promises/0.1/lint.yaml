version: 1
platform: desktop
baseline: lint-baseline.json
exclude: [ThirdParty/]
rules: {vfx-constant-color: off, vfx-missing-bounds: warning}
limits: {spawnRate: 2000, particles: 500, width: 5, textureSide: 2048}
ignore: [{rule: vfx-no-quality-scalability, files: [flood.yaml], reason: It is a sample}]
