#include "assets/memo.h"

#include <mutex>

namespace mote::assets {

std::shared_ptr<const void> Memo::find_or_add(std::uint64_t key,
                                              std::shared_ptr<const void> made) const {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  for (const auto& [known, value] : entries_) {
    if (known == key) {
      return value;
    }
  }
  if (made) {
    entries_.emplace_back(key, made);
  }
  return made;
}

}  // namespace mote::assets
