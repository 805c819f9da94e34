#pragma once

#include <cstdint>

namespace mote {

// How a call into the runtime went. The runtime never throws.
enum class Status : std::uint8_t {
  Ok,
  InvalidArgument,   // NaN, an infinity, or a value outside its stated range; nothing changed
  StaleInstance,     // the instance has finished or never existed; nothing changed
  UnknownParameter,  // the effect has no parameter of that name and type; nothing changed
  StaleHandle,       // the collider or zone is gone or never existed; nothing changed
  OutOfMemory,       // the allocator refused; what needed the memory was left out
  WorldFull,         // its limits or its allocator leave no room for this; nothing changed
  DamagedData,       // the bytes are cut short, altered, or of another kind; nothing changed
  UnknownVersion,    // the bytes are from a later release; nothing changed
  OnGpu,             // it needs particles that are on the GPU; nothing changed
};

// A short English sentence for a log.
const char* describe(Status status);

}  // namespace mote
