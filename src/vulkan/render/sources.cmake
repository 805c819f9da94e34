list(APPEND sources
  render/input_checks.cpp
  render/particle_passes.cpp
  render/renderer.cpp
  render/view_uniforms.cpp)
list(APPEND shaders
  render/shaders/particle.frag)
