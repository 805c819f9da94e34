list(APPEND sources
  paint/billow_volume.cpp)
list(APPEND shaders
  paint/shaders/shadow.frag
  paint/shaders/shadow.vert
  paint/shaders/survey.comp)
