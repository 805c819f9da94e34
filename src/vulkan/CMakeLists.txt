# Only the headers: the loader is opened at run time, so a program starts without it.
find_path(MOTE_VULKAN_INCLUDE_DIR vulkan/vulkan_core.h HINTS "$ENV{VULKAN_SDK}/include" REQUIRED)
find_program(MOTE_GLSLANG glslangValidator HINTS "$ENV{VULKAN_SDK}/bin" REQUIRED)

mote_add_library(vulkan
  device/buffer.cpp
  device/commands.cpp
  device/device.cpp
  device/errors.cpp
  device/frame_arena.cpp
  device/pipeline.cpp
  device/image.cpp
  headless/canvas.cpp
  headless/headless.cpp
  headless/instance.cpp
  headless/own_device.cpp
  headless/stage_pass.cpp
  post/bloom.cpp
  post/post_stack.cpp
  render/billow_volume.cpp
  render/input_checks.cpp
  render/particle_passes.cpp
  render/renderer.cpp
  render/view_uniforms.cpp)
target_include_directories(mote_vulkan SYSTEM PUBLIC "${MOTE_VULKAN_INCLUDE_DIR}")
target_link_libraries(mote_vulkan PUBLIC mote::runtime PRIVATE ${CMAKE_DL_LIBS})

set(shaders
  headless/shaders/stage.frag
  post/shaders/bloom_down.frag
  post/shaders/bloom_source.frag
  post/shaders/bloom_up.frag
  post/shaders/fullscreen.vert
  post/shaders/output_linear.frag
  post/shaders/output_srgb.frag
  render/shaders/particle.frag
  render/shaders/particle.vert
  render/shaders/shadow.frag
  render/shaders/shadow.vert
  render/shaders/survey.comp)

set(binaries "")
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  set(binary "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(
    OUTPUT "${binary}"
    COMMAND "${MOTE_GLSLANG}" --quiet --target-env vulkan1.2 "-I${CMAKE_CURRENT_SOURCE_DIR}"
            --depfile "${binary}.d" -o "${binary}" "${CMAKE_CURRENT_SOURCE_DIR}/${shader}"
    DEPENDS "${shader}"
    DEPFILE "${binary}.d"
    COMMENT "Compiling ${name}"
    VERBATIM)
  list(APPEND binaries "${binary}")
endforeach()
mote_embed(mote_vulkan spirv ${binaries})
