include_guard()

mote_add_library(foreign
  foreign/allowance.cpp
  foreign/files.cpp
  foreign/godot_file.cpp
  foreign/godot_text.cpp
  foreign/image_size.cpp
  foreign/tokens.cpp
  foreign/tree.cpp
  foreign/tree_parser.cpp
  foreign/unity_file.cpp
  foreign/unity_guids.cpp
  foreign/unity_yaml.cpp
  foreign/unreal_names.cpp)
target_link_libraries(mote_foreign PUBLIC mote::author)
mote_link_packages(foreign PACKAGES fmt TARGETS fmt::fmt PKG_CONFIG fmt)
