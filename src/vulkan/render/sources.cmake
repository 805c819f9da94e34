list(APPEND sources
  render/custom_pipelines.cpp
  render/draw_plan.cpp
  render/input_checks.cpp
  render/particle_passes.cpp
  render/pipelines.cpp
  render/renderer.cpp
  render/scratch_images.cpp
  render/view.cpp
  render/view_uniforms.cpp)
list(APPEND shaders
  render/shaders/blended.frag
  render/shaders/count.frag
  render/shaders/export_depth.frag
  render/shaders/gather_depth.frag
  render/shaders/gather_samples.frag
  render/shaders/halve_depth.frag
  render/shaders/heat_map.frag
  render/shaders/marks.frag
  render/shaders/moments.frag
  render/shaders/offsets.frag
  render/shaders/resolve_weighted.frag
  render/shaders/solid.frag
  render/shaders/spread_count.frag
  render/shaders/upsample.frag
  render/shaders/weighted.frag)
