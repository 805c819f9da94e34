# What `cmake --install` writes. The install component `program` is all that runs; `development` is
# what a host builds with. Nothing names the prefix, so the installed folder can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(templates "${CMAKE_CURRENT_LIST_DIR}")
set(generated "${PROJECT_BINARY_DIR}/package")
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mote")

# The path between two folders, each absolute or relative to the prefix.
function(mote_installed_path from to result)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}")
  set(${result} "${to}" PARENT_SCOPE)
endfunction()

# Lets a target that is installed in `folder` find Mote's shared libraries.
function(mote_set_run_path target folder)
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    mote_installed_path("${folder}" "${CMAKE_INSTALL_LIBDIR}" path)
    set_property(TARGET ${target} PROPERTY
      INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${path}")
  endif()
endfunction()

function(mote_install_target target name)
  install(TARGETS ${target} EXPORT mote_${name}
    RUNTIME COMPONENT program
    LIBRARY COMPONENT program NAMELINK_COMPONENT development
    ARCHIVE COMPONENT development
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT mote_${name} NAMESPACE mote:: FILE "${name}-targets.cmake"
    DESTINATION "${config_folder}" COMPONENT development)
endfunction()

# Tells find_package that it can load the component `name`, and what to look for first.
function(mote_install_component name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMPONENTS;PACKAGES;MODULES")
  configure_file("${templates}/needs.cmake.in" "${generated}/${name}-needs.cmake" @ONLY)
  install(FILES "${generated}/${name}-needs.cmake"
    DESTINATION "${config_folder}" COMPONENT development)
endfunction()

function(mote_install_pkg_config name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMPONENTS;REQUIRES;FLAGS")
  set(folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  mote_installed_path("${folder}" "${CMAKE_INSTALL_INCLUDEDIR}" to_headers)
  list(TRANSFORM arg_COMPONENTS PREPEND mote- OUTPUT_VARIABLE requires)
  list(APPEND requires ${arg_REQUIRES})
  list(JOIN requires ", " requires)
  list(JOIN arg_FLAGS " " flags)
  configure_file("${templates}/library.pc.in" "${generated}/mote-${name}.pc" @ONLY)
  install(FILES "${generated}/mote-${name}.pc" DESTINATION "${folder}" COMPONENT development)
endfunction()

function(mote_install_library name)
  set(target mote_${name})
  mote_install_target(${target} ${name})
  mote_set_run_path(${target} "${CMAKE_INSTALL_LIBDIR}")

  get_property(components TARGET ${target} PROPERTY LINK_LIBRARIES)
  list(FILTER components INCLUDE REGEX "^mote(::|_)")
  list(TRANSFORM components REPLACE "^mote(::|_)" "")

  # A shared library brings its own dependencies. A static one leaves them to its user.
  get_target_property(type ${target} TYPE)
  foreach(property IN ITEMS PACKAGES MODULES PC_REQUIRES PC_FLAGS)
    set(${property} "")
    if(type STREQUAL STATIC_LIBRARY)
      get_property(${property} TARGET ${target} PROPERTY MOTE_${property})
      list(REMOVE_DUPLICATES ${property})
    endif()
  endforeach()
  mote_install_component(${name} COMPONENTS ${components} PACKAGES ${PACKAGES} MODULES ${MODULES})
  mote_install_pkg_config(${name}
    COMPONENTS ${components} REQUIRES ${PC_REQUIRES} FLAGS ${PC_FLAGS})
endfunction()

# A C compiler does not link these by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(TRANSFORM cxx_libraries PREPEND -l)
set_property(TARGET mote_runtime APPEND PROPERTY MOTE_PC_FLAGS ${cxx_libraries})

get_property(libraries GLOBAL PROPERTY MOTE_LIBRARIES)
foreach(library IN LISTS libraries)
  mote_install_library(${library})
endforeach()

if(TARGET mote_cli)
  mote_install_target(mote_cli cli)
  mote_install_component(cli)
  mote_set_run_path(mote_cli "${CMAKE_INSTALL_BINDIR}")
endif()

if(TARGET mote_lua_module)
  set(lua_folder "${CMAKE_INSTALL_LIBDIR}/lua/5.4")
  install(TARGETS mote_lua_module DESTINATION "${lua_folder}" COMPONENT program)
  mote_set_run_path(mote_lua_module "${lua_folder}")
endif()

write_basic_package_version_file("${generated}/mote-config-version.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${templates}/mote-config.cmake" "${generated}/mote-config-version.cmake"
              "${PROJECT_SOURCE_DIR}/cmake/add_pack.cmake"
  DESTINATION "${config_folder}" COMPONENT development)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/mote" TYPE INCLUDE COMPONENT development
        PATTERN internal EXCLUDE)

set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/mote")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${doc_folder}" RENAME copyright
  COMPONENT program)
if(PROJECT_IS_TOP_LEVEL)
  install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${doc_folder}" COMPONENT program)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc_folder}" COMPONENT program)
endif()
