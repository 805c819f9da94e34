#include "format/map_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "description/keys.h"

namespace mote::format {
namespace {

using namespace description;

constexpr std::size_t kMostKeysListed = 10;

// What other engines call a key, and what it is called here.
constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
    {"size", "radius"},   {"startSize", "radius"}, {"scale", "radius"},
    {"alpha", "opacity"}, {"type", "kind"},        {"burst", "count"}};

std::string advice_for(const Member& member, Words keys, std::string_view label) {
  const std::string_view name = member.key.text;
  if (member.value.kind == Node::Kind::Null && name.find(':') != std::string_view::npos) {
    return "; put a space after the colon";
  }
  if (label.empty() && find_key(layer_keys(), name) != nullptr) {
    return "; it belongs in a layer, under 'layers'";
  }
  if (label.empty() && find_key(effect_keys(), name) != nullptr) {
    return "; it belongs to the effect, beside 'layers'";
  }
  for (const auto& [other, ours] : kOtherNames) {
    if (name == other && std::ranges::find(keys, ours) != keys.end()) {
      return fmt::format("; did you mean {}?", quote(ours));
    }
  }
  if (std::string hint = did_you_mean(name, keys); !hint.empty()) {
    return hint;
  }
  return keys.size() <= kMostKeysListed ? "; use " + one_of(keys) : "; docs/keys.md lists the keys";
}

}  // namespace

SortedMembers sort_members(const Node& map, Words keys, std::string_view label, Report& report) {
  SortedMembers sorted;
  for (const Member* member : unique_members(map, "key", report)) {
    const std::string_view name = member->key.text;
    if (std::ranges::find(keys, name) != keys.end()) {
      sorted.known.push_back(member);
    } else if (!report.full()) {
      sorted.meant.push_back(nearest(name, keys));
      report.add(member->key.start, fmt::format("unknown key {}{}{}", quote(name),
                                                label.empty() ? "" : " in " + quote(label),
                                                advice_for(*member, keys, label)));
    }
  }
  sorted.sound = sorted.known.size() == map.members.size();
  return sorted;
}

std::vector<const Member*> unique_members(const Node& map, std::string_view noun, Report& report) {
  std::vector<const Member*> members;
  std::unordered_map<std::string_view, std::size_t> first_lines;
  for (const Member& member : map.members) {
    const auto [first, is_new] = first_lines.emplace(member.key.text, member.key.start.line);
    if (is_new) {
      members.push_back(&member);
    } else {
      report.add(member.key.start, fmt::format("repeated {} {}, first on line {}; keep one", noun,
                                               quote(member.key.text), first->second + 1));
    }
  }
  return members;
}

}  // namespace mote::format
