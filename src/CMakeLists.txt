include(runtime.cmake)
include(author.cmake)
add_subdirectory(vulkan)
