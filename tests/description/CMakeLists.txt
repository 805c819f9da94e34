mote_add_tests(description
  SOURCES defaults_test.cpp keys_test.cpp
  LIBRARIES mote::author)
