mote_add_tests(vulkan
  SOURCES
    blending_test.cpp
    headless_test.cpp
    lighting_test.cpp
    placement_test.cpp
    post_test.cpp
    renderer_test.cpp
    scene.cpp
    shapes_test.cpp
  LIBRARIES mote::vulkan)
