file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mote_add_tests(vulkan SOURCES ${sources} LIBRARIES mote::author mote::vulkan)
target_compile_definitions(vulkan_tests PRIVATE MOTE_EXAMPLES_DIR="${PROJECT_SOURCE_DIR}/examples")
