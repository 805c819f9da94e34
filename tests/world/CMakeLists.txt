mote_add_tests(world
  SOURCES capacity_test.cpp life_cycle_test.cpp live_change_test.cpp timing_test.cpp
  LIBRARIES test_support)
