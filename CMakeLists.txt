cmake_minimum_required(VERSION 3.25)
project(mote VERSION 0.1.0 DESCRIPTION "A real-time VFX engine for games" LANGUAGES C CXX)

option(MOTE_BUILD_TESTS "Build the tests" OFF)
option(MOTE_WARNINGS_AS_ERRORS "Stop the build at a warning" OFF)

include(cmake/toolchain.cmake)
include(cmake/embed/embed.cmake)

add_subdirectory(src)
add_subdirectory(bench)
add_subdirectory(tools/cli)

if(MOTE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/tidy.cmake)
  mote_add_tidy_target()
endif()
