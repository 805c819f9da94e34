mote_add_tests(tree SOURCES include_rules.cpp includes_test.cpp)
target_compile_definitions(tree_tests PRIVATE "MOTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
