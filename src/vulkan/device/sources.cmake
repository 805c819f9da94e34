list(APPEND sources
  device/buffer.cpp
  device/commands.cpp
  device/device.cpp
  device/errors.cpp
  device/frame_arena.cpp
  device/image.cpp
  device/pipeline.cpp
  device/stopwatch.cpp)
