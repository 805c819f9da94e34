#pragma once

#include <filesystem>
#include <string>

#include "mote/result.h"

namespace mote::studio {

// Refuses what is not a plain file, or is larger than `most` bytes.
Result<std::string> read_whole_file(const std::filesystem::path& file, std::size_t most);

}  // namespace mote::studio
