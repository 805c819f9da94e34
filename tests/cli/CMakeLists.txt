find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MOTE_WEBP_DECODER REQUIRED IMPORTED_TARGET libwebpdemux libwebp)

mote_add_tests(cli
  SOURCES
    bake_test.cpp
    craft_test.cpp
    decoders.cpp
    device_test.cpp
    diff_test.cpp
    files_test.cpp
    images_test.cpp
    import_test.cpp
    lint_test.cpp
    playback_test.cpp
    profile_test.cpp
    program_test.cpp
    render_test.cpp
    sandbox.cpp
    scene_test.cpp
    shot_test.cpp
    simulate_test.cpp
  LIBRARIES mote_commands nlohmann_json::nlohmann_json PkgConfig::MOTE_WEBP_DECODER)
set_source_files_properties(scene_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "MOTE_EXAMPLES_DIR=\"${PROJECT_SOURCE_DIR}/examples\"")
add_dependencies(cli_tests mote_cli)
set_source_files_properties(sandbox.cpp PROPERTIES
  COMPILE_DEFINITIONS "MOTE_PROGRAM=\"$<TARGET_FILE:mote_cli>\"")
