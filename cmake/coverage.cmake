# scripts/coverage.sh has project() include this. It makes the runtime, and nothing else, count the
# lines that it runs.
cmake_language(DEFER CALL
  target_compile_options mote_runtime PRIVATE --coverage -fprofile-update=atomic -O1)
cmake_language(DEFER CALL target_link_options mote_runtime PUBLIC --coverage)
