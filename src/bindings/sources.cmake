mote_add_library(c
  bindings/c/context.cpp
  bindings/c/draw_list.cpp
  bindings/c/instances.cpp
  bindings/c/library.cpp
  bindings/c/materials.cpp
  bindings/c/vertex_list.cpp
  bindings/c/world.cpp)
target_link_libraries(mote_c PRIVATE mote::runtime)
# The C API's binary interface lasts from release to release, and so do its libraries' names.
set_target_properties(mote_c PROPERTIES SOVERSION 0)
if(NOT MSVC)
  target_compile_options(mote_c PRIVATE -fno-exceptions)
endif()

if(MOTE_BUILD_AUTHOR)
  mote_add_library(c_author bindings/c/author.cpp)
  target_link_libraries(mote_c_author PUBLIC mote::c PRIVATE mote::author)
  set_target_properties(mote_c_author PROPERTIES SOVERSION 0)
endif()

if(MOTE_BUILD_LUA)
  find_package(Lua 5.4 REQUIRED)

  # Neither target links Lua. The interpreter or the game has it, and a second copy would corrupt
  # the first's states.
  mote_add_library(lua
    bindings/lua/advice.cpp
    bindings/lua/arguments.cpp
    bindings/lua/call.cpp
    bindings/lua/instance_functions.cpp
    bindings/lua/library_functions.cpp
    bindings/lua/module.cpp
    bindings/lua/table_text.cpp
    bindings/lua/world_functions.cpp)
  target_include_directories(mote_lua SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_link_libraries(mote_lua PUBLIC mote::author)

  # What `require "fx"` loads.
  add_library(mote_lua_module MODULE bindings/lua/loadable.cpp)
  mote_configure_target(mote_lua_module)
  target_link_libraries(mote_lua_module PRIVATE mote::lua)
  set_target_properties(mote_lua_module PROPERTIES
    PREFIX "" OUTPUT_NAME fx LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lua")
  if(WIN32)
    target_link_libraries(mote_lua PRIVATE ${LUA_LIBRARIES})
  elseif(APPLE)
    target_link_options(mote_lua_module PRIVATE "LINKER:-undefined,dynamic_lookup")
  else()
    # It exports its entry alone, so it cannot clash with a Mote in the program that loads it.
    target_link_options(mote_lua_module PRIVATE "LINKER:--exclude-libs,ALL")
  endif()

  if(MOTE_INSTALL)
    include(GNUInstallDirs)
    install(FILES bindings/lua/fx.lua
      DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mote/lua" COMPONENT development)
  endif()
endif()
