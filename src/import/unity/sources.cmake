target_sources(mote_import PRIVATE
  import/unity/color.cpp
  import/unity/emission.cpp
  import/unity/fbx_file.cpp
  import/unity/fbx_mesh.cpp
  import/unity/field.cpp
  import/unity/form.cpp
  import/unity/hierarchy.cpp
  import/unity/long_curve.cpp
  import/unity/look.cpp
  import/unity/material.cpp
  import/unity/mesh.cpp
  import/unity/mesh_asset.cpp
  import/unity/min_max.cpp
  import/unity/module.cpp
  import/unity/motion.cpp
  import/unity/nova.cpp
  import/unity/prefab.cpp
  import/unity/project.cpp
  import/unity/reader.cpp
  import/unity/rotation.cpp
  import/unity/shader.cpp
  import/unity/shape.cpp
  import/unity/sheet.cpp
  import/unity/space.cpp
  import/unity/system.cpp
  import/unity/texture.cpp
  import/unity/trail.cpp
  import/unity/upgrade.cpp)
mote_embed(mote_import unity_defaults import/unity/defaults.yaml)
mote_link_packages(import PACKAGES ZLIB TARGETS ZLIB::ZLIB PKG_CONFIG zlib)
