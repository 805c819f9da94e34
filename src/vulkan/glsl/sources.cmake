list(APPEND sources
  glsl/printer.cpp
  glsl/shader_compiler.cpp)
