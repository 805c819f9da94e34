list(APPEND shaders
  geometry/shaders/particle.vert)
