mote_add_fuzz_targets(own_fuzz_targets
  TARGETS effect
  SOURCES effect.cpp)
