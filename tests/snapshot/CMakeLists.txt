mote_add_tests(snapshot
  SOURCES codes_test.cpp damage_test.cpp game.cpp snapshot_test.cpp verify_test.cpp
  LIBRARIES random_effects)
