if(NOT MOTE_BUILD_IMPORT)
  return()
endif()

include(foreign/sources.cmake)

mote_add_library(import
  import/assets.cpp
  import/color.cpp
  import/curves.cpp
  import/encoders.cpp
  import/expr.cpp
  import/find_file.cpp
  import/import.cpp
  import/item.cpp
  import/job.cpp
  import/ledger.cpp
  import/load.cpp
  import/matrix.cpp
  import/names.cpp
  import/tidy.cpp
  import/yaml.cpp)
target_link_libraries(mote_import PUBLIC mote::author PRIVATE mote::foreign)
mote_link_packages(import PACKAGES fmt TARGETS fmt::fmt PKG_CONFIG fmt)
mote_link_modules(import libpng)

foreach(engine IN ITEMS SPARK EFFEKSEER GODOT UNITY)
  string(TOLOWER ${engine} folder)
  set(found NOTFOUND)
  if(MOTE_IMPORT_${engine})
    include(import/${folder}/sources.cmake OPTIONAL RESULT_VARIABLE found)
  endif()
  if(found)
    target_compile_definitions(mote_import PRIVATE MOTE_IMPORT_${engine})
  endif()
endforeach()
