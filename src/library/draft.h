#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "description/description.h"
#include "format/document.h"
#include "mote/effect_builder.h"
#include "mote/result.h"

namespace mote::library {

// An effect that is being built or changed. It ends as the text of a file, so that the reader of
// files is the only judge of what is valid.
class Draft {
 public:
  static Result<Draft> of(const EffectBuilder& builder);
  static Result<Draft> of(const description::Effect& effect);

  const std::string& name() const { return name_; }

  // Sets a key of the layer, or of the effect itself. It fails only if the key leads nowhere.
  Result<> set(std::optional<std::string_view> layer, std::string_view key, const KeyValue& value);

  // JSON, with every key and value in quotes.
  std::string text() const;

 private:
  Draft(std::string name, format::Node map);

  static format::Node to_node(const KeyValue& value);
  Error fault(const Error& cause) const;

  std::string name_;
  format::Node map_;
};

}  // namespace mote::library
