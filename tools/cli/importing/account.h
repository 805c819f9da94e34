// What became of each file's settings, for a person and for a program.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "mote/import.h"

namespace mote::cli {

struct CopiedAsset {
  std::string name;
  std::string source;
};

struct ImportAccount {
  std::size_t count(ImportedSetting::Fidelity fidelity) const;
  bool has_loss() const;

  std::string source;
  std::string output;  // empty if nothing was written
  std::string error;   // empty if it was imported
  std::vector<ImportedSetting> settings;
  std::vector<std::string> warnings;
  std::vector<CopiedAsset> copies;
};

// As in "12 exact, 1 approximated, 0 unsupported, 2 idle".
std::string tally_text(std::span<const ImportAccount> accounts);

// What was lost comes first, then the files that are copied, and then the rest. Settings are under
// their owners.
std::string account_text(const ImportAccount& account);

std::string accounts_json(std::span<const ImportAccount> accounts);

}  // namespace mote::cli
