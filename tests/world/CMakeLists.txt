mote_add_tests(world
  SOURCES capacity_test.cpp clocks_test.cpp emission_test.cpp events_test.cpp scaling_test.cpp life_cycle_test.cpp live_change_test.cpp timing_test.cpp
  LIBRARIES test_support)

mote_add_tests(determinism SOURCES company_test.cpp determinism_test.cpp LIBRARIES test_support)
mote_add_tests(memory SOURCES memory_test.cpp LIBRARIES test_support)
mote_add_tests(random_effect SOURCES random_effects_test.cpp LIBRARIES random_effects)
mote_add_tests(host
  SOURCES distance_test.cpp mistakes_test.cpp rehearsal.cpp shortage_test.cpp soak_test.cpp threads_test.cpp
  LIBRARIES random_effects)
