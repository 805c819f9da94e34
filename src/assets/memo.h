#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace mote::assets {

// What has been made from an asset, kept for as long as the asset lives. Any thread may use it. It
// is no part of the asset's value: a copy starts empty, and all are equal.
class Memo {
 public:
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment,cert-oop54-cpp)
  Memo& operator=(const Memo& /*other*/) {
    entries_.clear();
    return *this;
  }
  ~Memo() = default;

  // Threads that race may each call `make`, but all get the same result. A key has one type.
  template <class Make>
  auto get(std::uint64_t key, Make make) const {
    using Made = decltype(make());
    std::shared_ptr<const void> made = find_or_add(key, nullptr);
    if (!made) {
      made = find_or_add(key, std::make_shared<const Made>(make()));
    }
    return *static_cast<const Made*>(made.get());
  }

  friend bool operator==(const Memo& /*a*/, const Memo& /*b*/) { return true; }

 private:
  std::shared_ptr<const void> find_or_add(std::uint64_t key,
                                          std::shared_ptr<const void> made) const;

  mutable std::vector<std::pair<std::uint64_t, std::shared_ptr<const void>>> entries_;
};

}  // namespace mote::assets
