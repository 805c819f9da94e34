list(APPEND sources
  geometry/geometry_drawer.cpp
  geometry/mesh_cache.cpp
  geometry/placements.cpp
  geometry/polygon.cpp)

list(APPEND shaders
  geometry/shaders/decal.vert
  geometry/shaders/mesh.vert
  geometry/shaders/sprite.vert)
