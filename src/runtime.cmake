find_package(hwy REQUIRED)

mote_add_library(runtime
  base/allocator.cpp
  base/camera.cpp
  base/status.cpp
  ir/effect.cpp
  ir/effect_program.cpp)
target_link_libraries(mote_runtime PRIVATE hwy::hwy)
