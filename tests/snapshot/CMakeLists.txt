mote_add_tests(snapshot
  SOURCES codes_test.cpp damage_test.cpp game.cpp snapshot_test.cpp verify_test.cpp
          versions_test.cpp
  LIBRARIES random_effects)
target_compile_definitions(snapshot_tests PRIVATE MOTE_SNAPSHOTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
