mote_add_tests(cpu
  SOURCES fetch_test.cpp interpreter_test.cpp machine.cpp reference.cpp
  LIBRARIES random_effects)
