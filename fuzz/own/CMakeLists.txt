mote_add_fuzz_targets(own_fuzz_targets
  TARGETS asset effect expression pack scene snapshot
  SOURCES asset.cpp effect.cpp expression.cpp scene.cpp small_assets.cpp specimens.cpp stored.cpp)

if(MOTE_BUILD_CLI)
  target_link_libraries(own_fuzz_targets PRIVATE mote_commands)
else()
  # The program's reader of scenes, without the renderer that the rest of it needs.
  find_package(fmt REQUIRED)
  set(cli "${PROJECT_SOURCE_DIR}/tools/cli")
  file(GLOB staging CONFIGURE_DEPENDS "${cli}/staging/*.cpp")
  add_library(fuzz_staging STATIC ${staging}
    "${cli}/images/srgb.cpp" "${cli}/playback/setting.cpp" "${cli}/terminal/messages.cpp")
  mote_configure_target(fuzz_staging)
  target_include_directories(fuzz_staging PUBLIC "${cli}")
  target_link_libraries(fuzz_staging PRIVATE mote::author fmt::fmt)
  target_link_libraries(own_fuzz_targets PRIVATE fuzz_staging)
endif()
