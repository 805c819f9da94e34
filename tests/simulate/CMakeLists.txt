file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mote_add_tests(simulate SOURCES ${sources} LIBRARIES test_support random_effects mote::vulkan)
