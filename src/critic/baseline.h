#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "mote/lint.h"

namespace mote::critic {

// Findings that a team has accepted for now. They are known by file, rule and subject, and not by
// line, so an edit elsewhere in the file does not bring them back.
class Baseline {
 public:
  static Result<Baseline> load(const std::filesystem::path& file,
                               const std::optional<std::filesystem::path>& confinement);

  // Whether it accepts the finding. Each entry accepts one.
  bool take(const lint::Finding& finding);

 private:
  std::map<std::string, std::size_t> counts_;
};

}  // namespace mote::critic
