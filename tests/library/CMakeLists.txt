mote_add_tests(library SOURCES library_test.cpp LIBRARIES mote::author)
target_compile_definitions(library_tests PRIVATE MOTE_EFFECTS_DIR="${PROJECT_SOURCE_DIR}/effects")

mote_add_tests(direct SOURCES direct_test.cpp LIBRARIES test_support)

mote_add_tests(builder SOURCES builder_test.cpp built_effects_test.cpp LIBRARIES test_support)
