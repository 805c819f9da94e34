flood:
  layers:
    # mote-lint: ignore vfx-fixed-lifetime-no-random -- they are meant to end together
    - {name: water, kind: sprite, rate: 3000, speed: 1, life: 2}
