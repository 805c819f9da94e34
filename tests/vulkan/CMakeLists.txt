file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mote_add_tests(vulkan SOURCES ${sources} LIBRARIES mote::vulkan)
