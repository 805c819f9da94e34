find_package(Lua 5.4 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MOTE_CMARK REQUIRED IMPORTED_TARGET libcmark)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
list(APPEND pages "${PROJECT_SOURCE_DIR}/README.md")
set(snippets "${CMAKE_CURRENT_BINARY_DIR}/snippets")
add_custom_command(
  OUTPUT "${snippets}/digest.inc"
  COMMAND "${CMAKE_COMMAND}" "-DPAGES=${pages}" "-DFOLDER=${snippets}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake"
  DEPENDS ${pages} extract.cmake
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mote_add_tests(docs ONE_PROCESS
  SOURCES ${sources} ../cli/sandbox.cpp "${snippets}/digest.inc"
  LIBRARIES mote::import mote::lua mote::vulkan ${LUA_LIBRARIES} PkgConfig::MOTE_CMARK)
target_include_directories(docs_tests PRIVATE "${snippets}")
target_include_directories(docs_tests SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
add_dependencies(docs_tests mote_cli mote_lua_module)
# An install writes the build folder's install_manifest.txt.
set_property(TEST docs PROPERTY RESOURCE_LOCK install)

# A sanitized library links only into a sanitized host.
set(can_install false)
if(MOTE_INSTALL AND LINUX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(can_install true)
endif()
target_compile_definitions(docs_tests PRIVATE
  "MOTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\""
  "MOTE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\""
  "MOTE_PROGRAM=\"$<TARGET_FILE:mote_cli>\""
  "MOTE_CAN_INSTALL=${can_install}")
