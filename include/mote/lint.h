// Finds costly and careless effects in Mote, Unity, Godot and Unreal projects. Link `mote::critic`.
// docs/lint.md has the rules, and the forms of the config and baseline files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mote/result.h"

namespace mote::lint {

enum class Severity : std::uint8_t { Warning, Error, Critical };
enum class Platform : std::uint8_t { Desktop, Mobile };
enum class Output : std::uint8_t { Text, Json, Sarif };

struct Finding {
  std::string rule;
  Severity severity = Severity::Warning;
  std::string file;     // as it was reached from the given path, with forward slashes
  int line = 1;         // from 1; always 1 in a binary file
  std::string subject;  // what it is about, which stays the same when lines move
  std::string message;
  std::string fix;
};

struct Options {
  std::optional<Platform> platform;  // else the config's, else the desktop
  std::filesystem::path config;      // else the nearest .mote-lint.yaml to the first path
  std::filesystem::path baseline;    // else the config's
  bool use_baseline = true;
  // Nothing outside this folder is read, by a path or by a link, but `config`, `baseline`, and a
  // config above the folder, each config with its baseline.
  std::optional<std::filesystem::path> confinement;
};

struct Report {
  std::vector<Finding> findings;  // by file, then by line
  std::size_t files = 0;          // of the formats that it knows
  std::size_t suppressed = 0;
  std::size_t in_baseline = 0;
  std::vector<std::filesystem::path> sources;  // those files, the config and the baseline

  // Whether a finding is an error or worse.
  bool failed() const;
};

// A file that cannot be read is a finding. A bad config or baseline is an error.
Result<Report> run(std::span<const std::filesystem::path> paths, const Options& options = {});

// For an editor: the findings that a Mote effect file would have if `text` were saved in it.
Result<Report> run_on_text(std::string_view text, const std::filesystem::path& file,
                           const Options& options = {});

std::string to_string(const Report& report, Output output);

// The text of a baseline that accepts the report's findings, to be saved as `file`.
Result<std::string> to_baseline(const Report& report, const std::filesystem::path& file);

// A rule's page of the manual. The error suggests the nearest id.
Result<std::string> explain(std::string_view rule);

}  // namespace mote::lint
