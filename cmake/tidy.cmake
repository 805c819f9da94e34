# mote_add_tidy_target() declares `tidy`, which runs clang-tidy on each file that the compiler is
# given for the targets declared so far, and through those on the project's sources and headers.
#
# A file that passes leaves a stamp that depends on its object file. The build already remakes that
# when a source, a header or a flag changes, so exactly those files are checked again.

# With the merged files of unity.cmake in place of their parts.
function(mote_list_compiled_files target result)
  get_target_property(built_in ${target} BINARY_DIR)
  mote_list_written_sources(${target} sources)
  set(files "")
  foreach(source IN LISTS sources)
    get_source_file_property(group "${source}" TARGET_DIRECTORY ${target} UNITY_GROUP)
    if(group)
      set(source "${built_in}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx")
    endif()
    list(APPEND files "${source}")
  endforeach()
  list(REMOVE_DUPLICATES files)
  set(${result} ${files} PARENT_SCOPE)
endfunction()

function(mote_add_tidy_command target file stamp)
  cmake_path(GET file FILENAME name)
  cmake_path(GET stamp PARENT_PATH stamp_folder)
  add_custom_command(
    OUTPUT "${stamp}"
    # Without carets, Clang also keeps quiet about the warnings that it hid in system headers.
    COMMAND "${MOTE_CLANG_TIDY}" -p "${PROJECT_BINARY_DIR}" --quiet
            "--config-file=${PROJECT_SOURCE_DIR}/.clang-tidy"
            --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-unknown-warning-option "${file}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${stamp_folder}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,/${name}\\.o>"
            "${PROJECT_SOURCE_DIR}/.clang-tidy" "${MOTE_CLANG_TIDY}"
    COMMENT "clang-tidy ${target}: ${name}"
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
    mote_list_compiled_files(${target} files)
    foreach(file IN LISTS files)
      string(MD5 key "${file}")
      set(stamp "${PROJECT_BINARY_DIR}/tidy/${target}/${key}.passed")
      mote_add_tidy_command(${target} "${file}" "${stamp}")
      list(APPEND stamps "${stamp}")
    endforeach()
  endforeach()
  add_custom_target(tidy DEPENDS ${stamps})
endfunction()
