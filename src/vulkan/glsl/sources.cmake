list(APPEND sources
  glsl/disk_cache.cpp
  glsl/printer.cpp
  glsl/shader_compiler.cpp)
