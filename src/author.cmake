mote_add_library(author
  description/defaults.cpp
  description/drawing_rules.cpp
  description/effect_rules.cpp
  description/estimate.cpp
  description/event_graph.cpp
  description/keys.cpp
  description/keys/contact.cpp
  description/keys/cost.cpp
  description/keys/effect.cpp
  description/keys/form.cpp
  description/keys/launch.cpp
  description/keys/look.cpp
  description/keys/motion.cpp
  description/keys/paint.cpp
  description/keys/what.cpp
  description/keys/when.cpp
  description/keys/where.cpp
  description/layer_rules.cpp
  description/prewarm_cost.cpp
  description/record.cpp
  description/shading.cpp
  description/value_rules.cpp
  description/vocabulary.cpp
  description/wording.cpp
  format/asset_files.cpp
  format/asset_uses.cpp
  format/color_reader.cpp
  format/curve_reader.cpp
  format/document.cpp
  format/effect_reader.cpp
  format/expression_parser.cpp
  format/expression_tokens.cpp
  format/expression_types.cpp
  format/extent_reader.cpp
  format/formula_reader.cpp
  format/json_text.cpp
  format/layer_reader.cpp
  format/map_reader.cpp
  format/number_reader.cpp
  format/number_text.cpp
  format/old_breaks.cpp
  format/quoting.cpp
  format/reader.cpp
  format/record_reader.cpp
  format/reference_page.cpp
  format/report.cpp
  format/scalar_reader.cpp
  format/schema.cpp
  format/site.cpp
  format/source_text.cpp
  format/syntax_advice.cpp
  format/writer.cpp
  library/cube_file.cpp
  library/data_file.cpp
  library/direct.cpp
  library/draft.cpp
  library/effect_builder.cpp
  library/key_path.cpp
  library/keys.cpp
  library/library.cpp
  library/loaded_image.cpp
  library/shelf.cpp
  listing/listing.cpp
  listing/names.cpp)
target_link_libraries(mote_author PUBLIC mote::runtime)
mote_link_modules(author yaml-0.1)
mote_link_packages(author PACKAGES fmt TARGETS fmt::fmt PKG_CONFIG fmt)

file(GLOB built_in_effects CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/effects/*.yaml")
mote_embed(mote_author effects ${built_in_effects})
mote_embed(mote_author direct library/direct.yaml)

include(assets/sources.cmake)
include(compiler/sources.cmake)
