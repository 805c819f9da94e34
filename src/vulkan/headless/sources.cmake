list(APPEND sources
  headless/canvas.cpp
  headless/headless.cpp
  headless/instance.cpp
  headless/own_device.cpp
  headless/stage_pass.cpp)
list(APPEND shaders
  headless/shaders/stage.frag)
