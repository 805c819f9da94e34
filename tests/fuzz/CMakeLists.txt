get_property(targets GLOBAL PROPERTY MOTE_FUZZ_TARGETS)
get_property(libraries GLOBAL PROPERTY MOTE_FUZZ_LIBRARIES)
list(TRANSFORM targets REPLACE ".+" "EACH(\\0)")
list(JOIN targets " " targets)
file(CONFIGURE OUTPUT fuzz_targets.h CONTENT "#define MOTE_FUZZ_TARGETS(EACH) ${targets}\n")

mote_add_tests(fuzz SOURCES replay_test.cpp LIBRARIES ${libraries})
target_include_directories(fuzz_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(fuzz_tests PRIVATE MOTE_INPUTS_DIR="${PROJECT_SOURCE_DIR}/fuzz/inputs")
