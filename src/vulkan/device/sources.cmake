list(APPEND sources
  device/buffer.cpp
  device/commands.cpp
  device/device.cpp
  device/errors.cpp
  device/frame_arena.cpp
  device/image.cpp
  device/memory.cpp
  device/pipeline.cpp
  device/spirv.cpp
  device/stopwatch.cpp)
