mote_add_tests(cpu
  SOURCES interpreter_test.cpp machine.cpp reference.cpp
  LIBRARIES random_effects)
