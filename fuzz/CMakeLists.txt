add_library(fuzz_harness STATIC harness/files.cpp harness/play.cpp)
mote_configure_target(fuzz_harness)
target_include_directories(fuzz_harness PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz_harness PUBLIC mote::author)
target_compile_definitions(fuzz_harness PRIVATE MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# mote_add_fuzz_targets(<library> TARGETS <name>... SOURCES <file>... [LIBRARIES <target>...])
#
# The sources define `Target mote::fuzz::<name>_target()` for each name. With MOTE_BUILD_FUZZERS,
# each also becomes the program fuzz_<name>.
function(mote_add_fuzz_targets library)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TARGETS;SOURCES;LIBRARIES")
  add_library(${library} STATIC ${arg_SOURCES})
  mote_configure_target(${library})
  target_link_libraries(${library} PUBLIC fuzz_harness PRIVATE ${arg_LIBRARIES})
  if(NOT MSVC)
    # The time goes into Mote's code, not into this.
    target_compile_options(${library} PRIVATE -O0)
  endif()
  set_property(GLOBAL APPEND PROPERTY MOTE_FUZZ_LIBRARIES ${library})
  set_property(GLOBAL APPEND PROPERTY MOTE_FUZZ_TARGETS ${arg_TARGETS})
  if(NOT MOTE_BUILD_FUZZERS)
    return()
  endif()
  foreach(name IN LISTS arg_TARGETS)
    add_executable(fuzz_${name} $<TARGET_OBJECTS:fuzz_entry>)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/harness/choice.cpp.in" choose_${name}.cpp)
    target_sources(fuzz_${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/choose_${name}.cpp")
    mote_configure_target(fuzz_${name})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endfunction()

# It is compiled without the fuzzers too, for the linter.
add_library(fuzz_entry OBJECT harness/entry.cpp)
mote_configure_target(fuzz_entry)
target_link_libraries(fuzz_entry PRIVATE fuzz_harness)

file(GLOB groups CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(group IN LISTS groups)
  cmake_path(GET group PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
