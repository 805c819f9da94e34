#include "library/draft.h"

#include <fmt/format.h>

#include <utility>

#include "description/keys.h"
#include "description/wording.h"
#include "format/quoting.h"
#include "format/writer.h"
#include "library/key_path.h"

namespace mote::library {
namespace {

using format::Member;
using format::Node;

std::string to_json(const Node& node) {
  std::vector<std::string> parts;
  parts.reserve(node.items.size() + node.members.size());
  switch (node.kind) {
    case Node::Kind::Scalar:
      return format::in_quotes(node.text);
    case Node::Kind::List:
      for (const Node& item : node.items) {
        parts.push_back(to_json(item));
      }
      return fmt::format("[{}]", fmt::join(parts, ",\n"));
    case Node::Kind::Map:
      for (const Member& member : node.members) {
        parts.push_back(format::in_quotes(member.key.text) + ": " + to_json(member.value));
      }
      return fmt::format("{{{}}}", fmt::join(parts, ",\n"));
    case Node::Kind::Null:
      break;
  }
  return "null";
}

}  // namespace

Draft::Draft(std::string name, Node map) : name_(std::move(name)), map_(std::move(map)) {}

Result<Draft> Draft::of(const EffectBuilder& builder) {
  Draft draft(builder.name_, {.kind = Node::Kind::Map});
  Node layers{.kind = Node::Kind::List};
  for (const LayerBuilder& layer : builder.layers_) {
    Node& map = layers.items.emplace_back(Node{.kind = Node::Kind::Map});
    for (const auto& [key, value] : layer.settings_) {
      const Result<> done = assign(map, description::layer_keys(), split_key(key), to_node(value));
      if (!done) {
        return draft.fault(done.error());
      }
    }
  }
  if (!layers.items.empty()) {
    draft.map_.members.push_back({{.kind = Node::Kind::Scalar, .text = "layers"}, layers});
  }
  for (const auto& [key, value] : builder.settings_) {
    if (const Result<> done = draft.set(std::nullopt, key, value); !done) {
      return done.error();
    }
  }
  return draft;
}

Result<Draft> Draft::of(const description::Effect& effect) {
  const description::Effect* const effects[] = {&effect};
  auto root = format::parse_document(format::SourceText(format::write_effects(effects)));
  if (!root) {
    return Draft(effect.name, {}).fault({root.error().message});
  }
  return Draft(effect.name, std::move(root->members.front().value));
}

Result<> Draft::set(std::optional<std::string_view> layer, std::string_view key,
                    const KeyValue& value) {
  std::vector<std::string_view> path = split_key(key);
  if (layer) {
    path.insert(path.begin(), {"layers", *layer});
  }
  const Result<> done = assign(map_, description::effect_keys(), path, to_node(value));
  return done ? done : fault(done.error());
}

std::string Draft::text() const {
  return fmt::format("{{{}: {}}}", format::in_quotes(name_), to_json(map_));
}

Node Draft::to_node(const KeyValue& value) {
  Node node;
  switch (value.form_) {
    case KeyValue::Form::Text:
      node.kind = Node::Kind::Scalar;
      node.text = value.text_;
      break;
    case KeyValue::Form::List:
      node.kind = Node::Kind::List;
      for (const KeyValue& item : value.items_) {
        node.items.push_back(to_node(item));
      }
      break;
    case KeyValue::Form::Map:
      node.kind = Node::Kind::Map;
      for (std::size_t i = 0; i < value.keys_.size(); ++i) {
        node.members.push_back({to_node(value.keys_[i]), to_node(value.items_[i])});
      }
      break;
    case KeyValue::Form::None:
      break;
  }
  return node;
}

Error Draft::fault(const Error& cause) const {
  return {fmt::format("effect {}: {}", description::quote(name_), cause.message)};
}

}  // namespace mote::library
