# mote_embed(<target> <name> <file>...)
#
# Compiles files into the target. Its sources include "embedded/<name>.h" and call
# mote::embedded::<name>(), which lists the files in the order given.
function(mote_embed target name)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/generated")
  set(files "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND files "${file}")
  endforeach()

  configure_file("${here}/file.h.in" "${root}/embedded/file.h" COPYONLY)
  configure_file("${here}/list.h.in" "${root}/embedded/${name}.h" @ONLY)
  add_custom_command(
    OUTPUT "${root}/embedded/${name}.cpp"
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dfiles=${files}"
            "-Doutput=${root}/embedded/${name}.cpp" -P "${here}/write_source.cmake"
    DEPENDS ${files} "${here}/write_source.cmake"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${root}/embedded/${name}.cpp")
  target_include_directories(${target} PRIVATE "${root}")
endfunction()
