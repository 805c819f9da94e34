// From the text of an effect file to descriptions that are ready to compile.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "assets/file_access.h"
#include "description/description.h"
#include "format/source_text.h"
#include "mote/library.h"

namespace mote::format {

struct EffectFile {
  std::vector<description::Effect> effects;
  std::vector<Mark> marks;  // of each effect's name
};

// Reads and validates YAML or JSON. Its events may also play the effects in `present`, and its own
// effects stand in for those of the same names. Paths start from the folder of `file_name`. The
// files that `edited` names are not read again.
Result<EffectFile, LoadError> read_effects(std::string_view bytes, std::string_view file_name,
                                           std::span<const description::Effect* const> present = {},
                                           const description::Effect* edited = nullptr,
                                           const assets::FileAccess& access = {});

}  // namespace mote::format
