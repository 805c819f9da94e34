list(APPEND sources
  collect/device_collector.cpp
  collect/tray_builder.cpp
  collect/trays.cpp)
list(APPEND shaders
  collect/shaders/count_digits.comp
  collect/shaders/gather_records.comp
  collect/shaders/scatter_digits.comp
  collect/shaders/write_draws.comp)
