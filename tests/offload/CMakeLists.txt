mote_add_tests(offload ONE_PROCESS
  SOURCES cases_test.cpp faults_test.cpp game.cpp preparation_test.cpp reports_test.cpp
  LIBRARIES test_support mote::vulkan)
