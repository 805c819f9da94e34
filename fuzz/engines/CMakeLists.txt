if(NOT TARGET mote::import OR NOT TARGET mote::critic)
  return()
endif()

find_package(ZLIB REQUIRED)
mote_add_fuzz_targets(engine_fuzz_targets
  TARGETS import_effekseer import_godot import_spark import_unity lint_godot lint_other lint_unity
  SOURCES bundle.cpp effekseer_files.cpp importers.cpp linter.cpp
  LIBRARIES mote::critic mote::foreign mote::import ZLIB::ZLIB)

# It is compiled without the fuzzers too, for the linter.
add_library(fuzz_text_mutator OBJECT mutator.cpp)
mote_configure_target(fuzz_text_mutator)
target_link_libraries(fuzz_text_mutator PRIVATE fuzz_harness)
if(MOTE_BUILD_FUZZERS)
  # Its own branches and comparisons say nothing of Mote's.
  target_compile_options(fuzz_text_mutator PRIVATE -fno-sanitize=all)
  get_property(names GLOBAL PROPERTY MOTE_FUZZ_TARGETS)
  list(FILTER names INCLUDE REGEX "^(import|lint)_")
  foreach(name IN LISTS names)
    target_sources(fuzz_${name} PRIVATE $<TARGET_OBJECTS:fuzz_text_mutator>)
  endforeach()
endif()
