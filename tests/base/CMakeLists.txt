mote_add_tests(base SOURCES camera_test.cpp LIBRARIES mote::runtime)
