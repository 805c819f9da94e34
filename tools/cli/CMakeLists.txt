find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyexr REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MOTE_CODECS REQUIRED IMPORTED_TARGET cgif libwebp libwebpmux)

# All but main(), so that tests can link it.
add_library(mote_commands STATIC
  commands/bake.cpp
  commands/bench.cpp
  commands/diff.cpp
  commands/gallery.cpp
  commands/import.cpp
  commands/lint.cpp
  commands/profile.cpp
  commands/read_effects.cpp
  commands/render.cpp
  commands/sheet.cpp
  commands/simulate.cpp
  craft/contrast.cpp
  craft/craft.cpp
  craft/flashes.cpp
  craft/lives.cpp
  craft/reel.cpp
  craft/rhythm.cpp
  diff/difference.cpp
  diff/sides.cpp
  files/atomic_file.cpp
  files/depfile.cpp
  files/interrupt.cpp
  files/outputs.cpp
  gallery/page.cpp
  images/animation.cpp
  images/apng.cpp
  images/dither.cpp
  images/exr.cpp
  images/frame_times.cpp
  images/gif.cpp
  images/mp4.cpp
  images/output.cpp
  images/palette.cpp
  images/png.cpp
  images/srgb.cpp
  images/webp.cpp
  importing/account.cpp
  importing/batch.cpp
  importing/delivery.cpp
  options/conflicts.cpp
  options/sheet_options.cpp
  options/syntax.cpp
  options/values.cpp
  playback/effect_file.cpp
  playback/effect_source.cpp
  playback/gpu.cpp
  playback/performer.cpp
  playback/playback.cpp
  playback/setting.cpp
  playback/thread_pool.cpp
  profile/cost.cpp
  profile/counts.cpp
  profile/fill.cpp
  profile/html_report.cpp
  profile/json_report.cpp
  profile/limits.cpp
  profile/plan.cpp
  profile/plot.cpp
  profile/profile.cpp
  profile/tables.cpp
  profile/text_report.cpp
  profile/verdict.cpp
  report/html.cpp
  report/report.cpp
  report/state_hash.cpp
  report/text_values.cpp
  sheet/codes.cpp
  sheet/descriptions.cpp
  sheet/flow.cpp
  sheet/light_maps.cpp
  sheet/loop.cpp
  sheet/picture.cpp
  sheet/plan.cpp
  sheet/rig.cpp
  sheet/sheet.cpp
  sheet/window.cpp
  shot/extent.cpp
  shot/film.cpp
  shot/framing.cpp
  shot/image_options.cpp
  shot/outlines.cpp
  shot/shot.cpp
  shot/stills.cpp
  shot/survey.cpp
  shot/timing.cpp
  staging/prop_collider.cpp
  staging/scene.cpp
  staging/setting_reader.cpp
  staging/timeline_reader.cpp
  staging/track.cpp
  terminal/messages.cpp
  terminal/progress.cpp)
mote_configure_target(mote_commands)
mote_embed(mote_commands gallery_templates gallery/card.html gallery/page.html)
mote_embed(mote_commands page_styles report/page.css)
mote_embed(mote_commands profile_page profile/page.html)
target_include_directories(mote_commands PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mote_commands
  PUBLIC mote::author mote::import mote::runtime mote::vulkan
  PRIVATE mote::bench mote::critic fmt::fmt PkgConfig::MOTE_CODECS PNG::PNG TBB::tbb
          Threads::Threads tinyexr::tinyexr ZLIB::ZLIB)

add_executable(mote_cli main.cpp)
add_executable(mote::cli ALIAS mote_cli)
mote_configure_target(mote_cli)
set_target_properties(mote_cli PROPERTIES OUTPUT_NAME mote EXPORT_NAME cli)
target_compile_definitions(mote_cli PRIVATE MOTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(mote_cli PRIVATE mote_commands CLI11::CLI11)

if(NOT MSVC)
  # Reading a command line takes no time, and optimising the code that does it takes much.
  set_source_files_properties(main.cpp options/sheet_options.cpp options/syntax.cpp
                              PROPERTIES COMPILE_OPTIONS -O0)
endif()
