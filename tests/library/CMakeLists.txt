mote_add_tests(library SOURCES library_test.cpp LIBRARIES mote::author)
target_compile_definitions(library_tests PRIVATE MOTE_EFFECTS_DIR="${PROJECT_SOURCE_DIR}/effects")

mote_add_tests(direct SOURCES direct_test.cpp LIBRARIES test_support)
