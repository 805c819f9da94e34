# mote_add_tidy_target() declares `tidy`, which runs clang-tidy on each source of every target
# declared so far, and through the sources on the project's headers.
#
# A source that passes leaves a stamp that depends on its object file. The build already remakes
# that when the source, a header or a flag changes, so exactly those sources are checked again.

function(mote_list_targets folder result)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    mote_list_targets("${child}" more)
    list(APPEND targets ${more})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# The target's C++ sources that the build does not generate, from the project's root.
function(mote_list_written_sources target result)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(written "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
    if(NOT generated)
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      list(APPEND written "${source}")
    endif()
  endforeach()
  set(${result} ${written} PARENT_SCOPE)
endfunction()

function(mote_add_tidy_command target source stamp)
  cmake_path(GET source FILENAME name)
  cmake_path(GET stamp PARENT_PATH stamp_folder)
  add_custom_command(
    OUTPUT "${stamp}"
    # Without carets, Clang also keeps quiet about the warnings that it hid in system headers.
    COMMAND "${MOTE_CLANG_TIDY}" -p "${PROJECT_BINARY_DIR}" --quiet
            --extra-arg=-fno-caret-diagnostics "${PROJECT_SOURCE_DIR}/${source}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${stamp_folder}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,/${name}\\.o>"
            "${PROJECT_SOURCE_DIR}/.clang-tidy" "${MOTE_CLANG_TIDY}"
    COMMENT "clang-tidy ${source}"
    VERBATIM)
endfunction()

function(mote_add_tidy_target)
  find_program(MOTE_CLANG_TIDY clang-tidy-16)
  # Only Ninja lets a command depend on an object file of another folder's target.
  if(NOT MOTE_CLANG_TIDY OR NOT CMAKE_GENERATOR STREQUAL "Ninja")
    return()
  endif()

  mote_list_targets("${PROJECT_SOURCE_DIR}" targets)
  set(stamps "")
  foreach(target IN LISTS targets)
    mote_list_written_sources(${target} sources)
    foreach(source IN LISTS sources)
      set(stamp "${PROJECT_BINARY_DIR}/tidy/${source}.passed")
      if(NOT stamp IN_LIST stamps)
        mote_add_tidy_command(${target} "${source}" "${stamp}")
        list(APPEND stamps "${stamp}")
      endif()
    endforeach()
  endforeach()
  add_custom_target(tidy DEPENDS ${stamps})
endfunction()
