#include "vulkan/simulate/depot.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize kQuadBytes = Parcel::kQuadWords * sizeof(std::uint32_t);
// An arena keeps its memory for good, so more than this gets a buffer of its own.
constexpr std::size_t kMostArenaBytes = std::size_t{1} << 20;

}  // namespace

Depot::Depot(const Device& device)
    : most_quads_(static_cast<std::uint32_t>(largest_binding(device) / kQuadBytes)) {}

void Depot::free_rooms() {
  std::erase_if(rooms_, [](const Room& room) { return room.parcel.expired(); });
}

// A room that was freed can be filled at once: a frame's first barrier waits for earlier frames.
std::shared_ptr<Parcel> Depot::reserve(std::uint64_t words) {
  free_rooms();
  const std::uint64_t quads = (words + Parcel::kQuadWords - 1) / Parcel::kQuadWords;
  std::uint32_t first = 1;
  auto next = rooms_.begin();
  for (; next != rooms_.end() && first + quads > next->first; ++next) {
    first = next->end;
  }
  if (first + quads > most_quads_) {
    return nullptr;
  }
  auto parcel = std::make_shared<Parcel>(Parcel{first, static_cast<std::uint32_t>(quads)});
  rooms_.insert(next, {first, first + parcel->quads, parcel});
  return parcel;
}

Result<> Depot::upload(const Workshop& shop) {
  free_rooms();
  if (rooms_.empty()) {
    if (store_.bytes > 0) {
      shop.arena.retire(std::exchange(store_, {}));
    }
    return {};
  }
  MOTE_TRY(grow(shop));
  std::vector<std::pair<std::shared_ptr<Parcel>, BufferRange>> staged;
  for (const Room& room : rooms_) {
    if (std::shared_ptr<Parcel> parcel = room.parcel.lock(); !parcel->is_on_device) {
      BufferRange words{};
      MOTE_TRY_ASSIGN(words, parcel->words.empty() ? words : stage(shop, parcel->words));
      staged.emplace_back(std::move(parcel), words);
    }
  }
  for (const auto& [parcel, words] : staged) {
    if (words.range > 0) {
      shop.script.add({0, Phase::Reset},
                      Copy{words, store_.buffer.get(), parcel->first * kQuadBytes});
    }
    parcel->is_on_device = true;
    parcel->words = std::vector<std::uint32_t>();
  }
  return {};
}

Result<> Depot::grow(const Workshop& shop) {
  const VkDeviceSize quads = rooms_.back().end;
  if (quads * kQuadBytes <= store_.bytes) {
    return {};
  }
  // What changes has two rooms, the old and the new, so a small depot soon needs more.
  constexpr VkDeviceSize kSpareQuads = 4096;
  const VkDeviceSize wanted = std::min<VkDeviceSize>(quads + quads / 4 + kSpareQuads, most_quads_);
  Store grown;
  MOTE_TRY_ASSIGN(grown, Store::create(shop.device, wanted * kQuadBytes));
  if (store_.bytes > 0) {
    shop.script.add({0, Phase::Grow}, Copy{store_.whole(), grown.buffer.get()});
  }
  shop.arena.retire(std::exchange(store_, std::move(grown)));
  return {};
}

Result<BufferRange> Depot::stage(const Workshop& shop, const std::vector<std::uint32_t>& words) {
  const std::span bytes = std::as_bytes(std::span(words));
  BufferRange range{};
  if (bytes.size() <= kMostArenaBytes) {
    MOTE_TRY_ASSIGN(range, shop.arena.upload(bytes));
  } else {
    MappedBuffer own;
    MOTE_TRY_ASSIGN(own, create_upload_buffer(shop.device, bytes.size()));
    std::ranges::copy(bytes, own.bytes);
    range.buffer = own.buffer.get();
    shop.arena.retire(std::move(own));
    bytes_staged_ += bytes.size();
  }
  range.range = bytes.size();
  return range;
}

}  // namespace mote::vulkan
