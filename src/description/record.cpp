#include "description/record.h"

#include <utility>

#include "description/key.h"

namespace mote::description {

Record load_record(KeyTable keys, const void* owner) {
  Record record;
  for (const Key& key : keys) {
    if (key.field.get == nullptr) {
      continue;
    }
    if (std::optional<Value> value = key.field.get(key, owner)) {
      record.entries.push_back({&key, std::move(*value)});
    }
  }
  return record;
}

void store_record(const Record& record, void* owner) {
  for (const Entry& entry : record.entries) {
    entry.key->field.set(entry.value, owner);
  }
}

}  // namespace mote::description
