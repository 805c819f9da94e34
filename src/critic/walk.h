#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/file_access.h"
#include "critic/format.h"
#include "critic/glob.h"
#include "foreign/fault.h"

namespace mote::critic {

struct Candidate {
  std::filesystem::path path;    // as it was reached
  std::string absolute;          // in UTF-8
  std::filesystem::path origin;  // the folder that was given, or else its own
  Formats format = 0;            // by its extension
  bool was_named = false;
  std::optional<foreign::Fault> fault;  // for a folder that cannot be listed
};

// The files that were named, and those of known formats in the folders that were, each once and in
// order. Ignored, hidden and generated folders are left out, as are links to folders.
std::vector<Candidate> find_candidates(std::span<const std::filesystem::path> paths,
                                       const GlobList& excluded, const assets::FileAccess& access);

}  // namespace mote::critic
