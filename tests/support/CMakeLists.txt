add_library(test_support STATIC host.cpp stage.cpp)
mote_configure_target(test_support)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC mote::author GTest::gmock)

add_library(random_effects STATIC random_effect.cpp)
mote_configure_target(random_effects)
target_include_directories(random_effects PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(random_effects PUBLIC test_support)
