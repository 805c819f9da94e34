target_sources(mote_runtime PRIVATE
  flat/billow_volume.cpp
  flat/brush.cpp
  flat/cadence.cpp
  flat/figures.cpp
  flat/mapped_textures.cpp
  flat/mesher.cpp
  flat/quad.cpp
  flat/shape_atlas.cpp
  flat/shapes.cpp
  flat/sprite.cpp
  flat/vertex_list.cpp)
