mote_add_library(runtime
  base/allocator.cpp
  base/camera.cpp
  base/status.cpp
  ir/effect.cpp
  ir/effect_program.cpp
  ir/verify.cpp
  scene/baker.cpp
  scene/current.cpp
  scene/form.cpp
  scene/height_field.cpp
  scene/host_meshes.cpp
  scene/scene.cpp
  scene/solid.cpp
  scene/surroundings.cpp
  scene/volume.cpp
  cpu/assembler.cpp
  cpu/contact_columns.cpp
  cpu/contacts.cpp
  cpu/even_columns.cpp
  cpu/flight.cpp
  cpu/fusion.cpp
  cpu/instruction_set.cpp
  cpu/interpolation.cpp
  cpu/kernel.cpp
  cpu/pages.cpp
  cpu/plan.cpp
  cpu/pool.cpp
  cpu/ray_queue.cpp
  cpu/screening.cpp
  cpu/shortcuts.cpp
  cpu/surroundings.cpp
  cpu/sweeps.cpp
  cpu/table.cpp
  cpu/workers.cpp
  draw/batcher.cpp
  draw/beam.cpp
  draw/collector.cpp
  draw/draw_list.cpp
  draw/frustum.cpp
  draw/ribbons.cpp
  draw/rounding.cpp
  draw/sighting.cpp
  draw/sort.cpp
  draw/strip_writer.cpp
  draw/trail.cpp
  world/births.cpp
  world/bounds.cpp
  world/budget.cpp
  world/carry.cpp
  world/clocks.cpp
  world/deaths.cpp
  world/detail.cpp
  world/device_choice.cpp
  world/device_link.cpp
  world/device_news.cpp
  world/events.cpp
  world/frame.cpp
  world/happenings.cpp
  world/inspect.cpp
  world/instances.cpp
  world/live_layer.cpp
  world/path.cpp
  world/reload.cpp
  world/replay.cpp
  world/schedule.cpp
  world/simulation.cpp
  world/step.cpp
  world/world.cpp
  world/world_queries.cpp
  world/world_settings.cpp
  snapshot/appearance.cpp
  snapshot/archive.cpp
  snapshot/catalog.cpp
  snapshot/codes.cpp
  snapshot/envelope.cpp
  snapshot/instances.cpp
  snapshot/layers.cpp
  snapshot/material.cpp
  snapshot/program.cpp
  snapshot/world.cpp)
mote_link_packages(runtime PACKAGES hwy TARGETS hwy::hwy PKG_CONFIG libhwy)

# Only the instruction sets that `Simd` names.
target_compile_definitions(mote_runtime PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  # Every such processor has NEON. Without the first, Highway would leave Simd::Scalar out. Without
  # the second, it would compile NEON for those with AES alone, which GCC cannot inline into std::.
  target_compile_definitions(mote_runtime PRIVATE
    HWY_COMPILE_ALL_ATTAINABLE TOOLCHAIN_MISS_SYS_AUXV_H)
endif()
if(NOT MSVC)
  target_compile_options(mote_runtime PRIVATE -fno-exceptions -fno-rtti)
  # Hosts call the default allocator, and the undefined-behaviour sanitizer checks such a call
  # against the object's type. So that one class keeps its type, unless the host has no RTTI either.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fno-rtti")
    set_source_files_properties(base/allocator.cpp PROPERTIES COMPILE_OPTIONS -frtti)
  endif()
endif()
if(LINUX OR ANDROID)
  set(symbols "${CMAKE_CURRENT_SOURCE_DIR}/runtime.map")
  target_link_options(mote_runtime PRIVATE "LINKER:--version-script=${symbols}")
  set_property(TARGET mote_runtime APPEND PROPERTY LINK_DEPENDS "${symbols}")
endif()
