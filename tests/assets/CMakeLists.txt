set(MOTE_CORPUS_DIR "${PROJECT_SOURCE_DIR}/../shared/corpus" CACHE PATH
  "Sample files from other projects. The tests that read them are skipped without it.")

mote_add_tests(assets
  SOURCES confinement_test.cpp fga_test.cpp generated_test.cpp gltf_test.cpp images_test.cpp naming_test.cpp
          scratch_folder.cpp textures_test.cpp totals_test.cpp
  LIBRARIES mote::author)
target_compile_definitions(assets_tests PRIVATE MOTE_CORPUS_DIR="${MOTE_CORPUS_DIR}")
