#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "critic/glob.h"
#include "critic/rules.h"
#include "mote/internal/data_file.h"
#include "mote/lint.h"

namespace mote::critic {

// A suppression for files that cannot keep a comment.
struct Waiver {
  std::string_view rule;
  GlobList files;
};

// A config file, with the options laid over it.
struct Config {
  std::filesystem::path file;                        // empty if there is none
  std::optional<std::filesystem::path> confinement;  // of the files that it names
  lint::Platform platform = lint::Platform::Desktop;
  Limits limits;
  std::filesystem::path baseline;
  GlobList excluded;
  std::map<std::string_view, std::optional<lint::Severity>> severities;  // none for `off`
  std::vector<Waiver> waivers;

  // None if the rule is not in force.
  std::optional<lint::Severity> severity_of(const Rule& rule) const;
};

Result<Config> load_config(const std::filesystem::path& first_path, const lint::Options& options);

// Notes an error unless the file's `version` is 1, or is absent.
void check_version(const DataFile::Value& root);

}  // namespace mote::critic
