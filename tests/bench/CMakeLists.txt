find_package(hwy REQUIRED)

mote_add_tests(bench
  SOURCES bench_test.cpp budget_test.cpp fountain_test.cpp
  LIBRARIES mote::bench mote::author mote::vulkan hwy::hwy)
