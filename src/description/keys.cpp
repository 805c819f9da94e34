#include "description/keys.h"

#include <utility>
#include <vector>

#include "description/keys/rows.h"

namespace mote::description {
namespace {

std::vector<Key> join_groups() {
  const std::pair<Group, KeyTable> groups[] = {
      {Group::What, what_keys()},     {Group::When, when_keys()},
      {Group::Where, where_keys()},   {Group::Launch, launch_keys()},
      {Group::Motion, motion_keys()}, {Group::Contact, contact_keys()},
      {Group::Look, look_keys()},     {Group::Form, form_keys()},
      {Group::Paint, paint_keys()},   {Group::Cost, cost_keys()},
  };
  std::vector<Key> keys;
  for (const auto& [group, rows] : groups) {
    for (const Key& row : rows) {
      keys.emplace_back(row).group = group;
    }
  }
  return keys;
}

}  // namespace

KeyTable layer_keys() {
  static const std::vector<Key> keys = join_groups();
  return {keys.data(), keys.data() + keys.size()};
}

const Key* find_key(KeyTable keys, std::string_view name) {
  for (const Key& key : keys) {
    if (key.name == name) {
      return &key;
    }
  }
  return nullptr;
}

}  // namespace mote::description
