#pragma once

#include <filesystem>
#include <span>

#include "mote/result.h"

namespace mote::cli {

// Whether a file could be written there now, and would replace none of the command's `sources`.
Result<> check_output(const std::filesystem::path& output,
                      std::span<const std::filesystem::path> sources);

}  // namespace mote::cli
