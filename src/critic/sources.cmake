if(NOT MOTE_BUILD_CLI AND NOT MOTE_BUILD_FUZZERS)
  return()
endif()

include(foreign/sources.cmake)

mote_add_library(critic
  critic/baseline.cpp
  critic/comments.cpp
  critic/config.cpp
  critic/formats/godot_particles.cpp
  critic/formats/godot_resource.cpp
  critic/formats/godot_scene.cpp
  critic/formats/hierarchy.cpp
  critic/formats/image.cpp
  critic/formats/mote_file.cpp
  critic/formats/mote_layer.cpp
  critic/formats/neighbours.cpp
  critic/formats/script.cpp
  critic/formats/shader.cpp
  critic/formats/survey.cpp
  critic/formats/uasset.cpp
  critic/formats/unity_material.cpp
  critic/formats/unity_particles.cpp
  critic/formats/unity_prefab.cpp
  critic/formats/vfx_graph.cpp
  critic/glob.cpp
  critic/lint.cpp
  critic/manual.cpp
  critic/output.cpp
  critic/rules.cpp
  critic/rules/births.cpp
  critic/rules/cost.cpp
  critic/rules/look.cpp
  critic/rules/mobile.cpp
  critic/rules/motion.cpp
  critic/rules/timing.cpp
  critic/topics.cpp
  critic/walk.cpp)
target_link_libraries(mote_critic PUBLIC mote::author PRIVATE mote::foreign)
mote_link_packages(critic PACKAGES fmt TARGETS fmt::fmt PKG_CONFIG fmt)
mote_link_packages(critic PACKAGES nlohmann_json TARGETS nlohmann_json::nlohmann_json)
target_compile_definitions(mote_critic PRIVATE MOTE_VERSION="${PROJECT_VERSION}")
