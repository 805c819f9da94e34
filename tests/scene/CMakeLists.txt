mote_add_tests(scene
  SOURCES baked_mesh_test.cpp colliders_test.cpp host_test.cpp zones_test.cpp
  LIBRARIES test_support)
