# What docs/compatibility.md promises. Each folder is a release's, and is never edited: a change that
# makes one of its programs fail to build or to pass is the thing to mend.
add_test(NAME promises.unedited COMMAND sha256sum --check --strict --quiet frozen.sha256
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

mote_add_tests(promises SOURCES stored_test.cpp LIBRARIES test_support)
target_compile_definitions(promises_tests PRIVATE MOTE_PROMISES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

function(mote_add_promise release name)
  add_test(NAME promises.${release}.${name} COMMAND ${ARGN}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${release}")
endfunction()

function(mote_add_promised_program release source)
  string(MAKE_C_IDENTIFIER "promise_${release}_${source}" target)
  add_executable(${target} ${release}/${source})
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES C_STANDARD 99)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  mote_add_promise(${release} ${source} ${target})
endfunction()

find_package(Lua 5.4 REQUIRED)
find_program(MOTE_LUA_PROGRAM NAMES lua5.4 lua54 lua REQUIRED)
include_directories(SYSTEM ${LUA_INCLUDE_DIR})
set(lua "${CMAKE_COMMAND}" -E env
  "LUA_CPATH=$<TARGET_FILE_DIR:mote_lua_module>/?${CMAKE_SHARED_MODULE_SUFFIX}" "${MOTE_LUA_PROGRAM}")

mote_add_promised_program(0.1 game.c mote::c_author)
mote_add_promised_program(0.1 game.cpp mote::runtime)
mote_add_promised_program(0.1 editor.cpp
  mote::critic mote::import mote::lua mote::vulkan ${LUA_LIBRARIES})
mote_add_promise(0.1 game.lua ${lua} game.lua)
mote_add_promise(0.1 commands.sh ./commands.sh $<TARGET_FILE:mote_cli>)
