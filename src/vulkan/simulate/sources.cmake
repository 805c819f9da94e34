list(APPEND sources
  simulate/depot.cpp
  simulate/device_scene.cpp
  simulate/family.cpp
  simulate/family_player.cpp
  simulate/family_reports.cpp
  simulate/kernels.cpp
  simulate/member_pool.cpp
  simulate/member_source.cpp
  simulate/preparations.cpp
  simulate/roll.cpp
  simulate/row_words.cpp
  simulate/scene_words.cpp
  simulate/script.cpp
  simulate/simulator.cpp
  simulate/store.cpp)
list(APPEND shaders
  simulate/shaders/compact.comp
  simulate/shaders/copy_depth.comp
  simulate/shaders/copy_depth_samples.comp)
