mote_add_tests(draw SOURCES draw_list_test.cpp LIBRARIES test_support)
