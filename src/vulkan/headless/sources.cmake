list(APPEND sources
  headless/canvas.cpp
  headless/device_copy.cpp
  headless/headless.cpp
  headless/instance.cpp
  headless/loader.cpp
  headless/meter.cpp
  headless/own_device.cpp
  headless/props.cpp
  headless/scenery.cpp
  headless/stage_pass.cpp
  headless/sun_map.cpp)
list(APPEND shaders
  headless/shaders/ground.frag
  headless/shaders/particle_shadow.vert
  headless/shaders/prop.frag
  headless/shaders/prop.vert
  headless/shaders/prop_shadow.vert
  headless/shaders/scenery.vert
  headless/shaders/sky.frag
  headless/shaders/wire_box.frag
  headless/shaders/wire_box.vert)
