list(APPEND sources
  simulate/family.cpp
  simulate/family_player.cpp
  simulate/family_reports.cpp
  simulate/kernels.cpp
  simulate/member_pool.cpp
  simulate/member_source.cpp
  simulate/preparations.cpp
  simulate/row_words.cpp
  simulate/script.cpp
  simulate/simulator.cpp)
list(APPEND shaders
  simulate/shaders/compact.comp)
