mote_add_tests(format
  SOURCES
    docs_test.cpp
    document_test.cpp
    errors_test.cpp
    expression_test.cpp
    limits_test.cpp
    reader_test.cpp
    reading.cpp
    structure_test.cpp
    writer_test.cpp
  LIBRARIES mote::author)
target_compile_definitions(format_tests PRIVATE MOTE_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")
