#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mote/result.h"

namespace mote::cli {

struct ImportCommand {
  std::vector<std::string> paths;
  std::optional<std::string> output;  // a YAML file or a folder; with none, it only reports
  std::optional<std::string> report;
  std::optional<std::string> confinement;
  bool strict = false;
  bool quiet = false;
};

Result<> check_conflicts(const ImportCommand& command);
Result<> run(const ImportCommand& command);

}  // namespace mote::cli
