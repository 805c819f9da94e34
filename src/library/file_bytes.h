#pragma once

#include <filesystem>
#include <string>

#include "mote/library.h"

namespace mote::library {

// The path as UTF-8, for messages.
std::string display_name(const std::filesystem::path& file);

// It stops soon after the most that an effect file may hold, so an endless one does no harm.
Result<std::string, LoadError> read_bytes(const std::filesystem::path& file);

}  // namespace mote::library
