#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "vulkan/simulate/script.h"
#include "vulkan/simulate/store.h"

namespace mote::vulkan {

// Words in a depot. They stay where they are for as long as anything holds it.
struct Parcel {
  static constexpr std::uint32_t kQuadWords = 4;

  std::uint32_t first_word() const { return first * kQuadWords; }

  std::uint32_t first = 0;  // in quads of words; never 0
  std::uint32_t quads = 0;
  bool is_on_device = false;
  std::vector<std::uint32_t> words;            // until it is
  std::vector<std::shared_ptr<Parcel>> needs;  // those that its words point to
};

// One buffer on the device for all that steps read of the host's surroundings. Each parcel is
// uploaded once.
class Depot {
 public:
  explicit Depot(const Device& device);

  // The most words that it can hold.
  std::uint64_t limit() const { return std::uint64_t{most_quads_ - 1} * Parcel::kQuadWords; }

  // Room for so many words, which the caller may then put in it. Null if there is none.
  std::shared_ptr<Parcel> reserve(std::uint64_t words);

  // Scripts the upload of all new parcels, or after an error of none, ahead of the first round.
  Result<> upload(const Workshop& shop);

  BufferRange whole() const { return store_.whole(); }

  // Over all frames, besides what has gone through their arenas.
  std::uint64_t bytes_staged() const { return bytes_staged_; }

 private:
  struct Room {
    std::uint32_t first;
    std::uint32_t end;
    std::weak_ptr<Parcel> parcel;
  };

  void free_rooms();
  Result<> grow(const Workshop& shop);
  Result<BufferRange> stage(const Workshop& shop, const std::vector<std::uint32_t>& words);

  std::uint32_t most_quads_;
  std::vector<Room> rooms_;  // in order
  Store store_;
  std::uint64_t bytes_staged_ = 0;
};

}  // namespace mote::vulkan
