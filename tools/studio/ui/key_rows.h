// A row of the inspector, made from a row of the table of keys.
#pragma once

#include <optional>
#include <string>

#include "mote/internal/keys.h"
#include "text/value.h"
#include "ui/theme.h"

namespace mote::studio {

// A row asks for a file, and finds it here in a later frame.
struct FileRequest {
  ImGuiID asker = 0;
  const KeyInfo* key = nullptr;  // until the dialog is opened
  std::optional<std::string> answer;
};

struct RowContext {
  std::size_t kind = 0;
  FileRequest& file;
};

// `value` is null for a key that is not written, and becomes null when it is removed. It gives
// whether the value has changed.
bool edit_key_row(const KeyInfo& key, Value& value, const RowContext& context);

// Its help, unit, limits and default.
std::string describe_key(const KeyInfo& key, std::size_t kind);

}  // namespace mote::studio
