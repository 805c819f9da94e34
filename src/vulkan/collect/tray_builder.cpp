#include "vulkan/collect/tray_builder.h"

#include <algorithm>
#include <bit>

#include "draw/frustum.h"
#include "scene/wide.h"
#include "vulkan/simulate/family_player.h"

namespace mote::vulkan {
namespace {

// The size of a record, an extra and a point.
constexpr VkDeviceSize kItem = sizeof(ParticleRecord);

// All the parts of a tray take less than this for each record.
constexpr VkDeviceSize kMostBytesARecord = 256;

// A batch has about this many records sampled, at the most. A stride must fit a half.
constexpr std::uint64_t kSampledRecords = 4096;
constexpr std::uint64_t kLongestStride = 32768;

// As in sorting.glsl. Every tile reads every other's counts, so there must not be many.
constexpr std::uint32_t kRadix = 256;
constexpr std::uint32_t kShortestTile = 2048;
constexpr std::uint32_t kMostTiles = 256;

constexpr std::uint32_t kMirrored = 0x80000000;
constexpr SortKey kLastKey{~0U, ~0U, ~0U};

constexpr Half kHalfOne = 0x3C00;
constexpr ParticleExtra kPlainExtra{.turn = {0, 0, 0, kHalfOne},
                                    .size = {kHalfOne, kHalfOne, kHalfOne}};

// Puts the parts one after another in a buffer, by their `range`. None is left empty.
Result<> lay_out(TrayStores& stores, std::span<BufferRange* const> parts) {
  VkDeviceSize bytes = 0;
  for (BufferRange* part : parts) {
    part->offset = bytes;
    part->range = std::max(part->range, 2 * kItem);
    bytes += (part->range + kOffsetAlignment - 1) / kOffsetAlignment * kOffsetAlignment;
  }
  VkBuffer buffer = VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(buffer, stores.take(bytes));
  for (BufferRange* part : parts) {
    part->buffer = buffer;
  }
  return {};
}

// As depth_key in sighting.glsl.
SortKey key_of_mesh(SortKey key, bool is_mirrored) {
  key[0] = (is_mirrored ? kMirrored : 0) | key[0] >> 1;
  return key;
}

void add_style(const ir::StripStyle& style, Sight& sight) {
  sight.tile = style.tile;
  for (std::size_t step = 0; step < style.samples.size(); ++step) {
    sight.colors[step] = style.samples[step].color;
    sight.widths[step] = {style.samples[step].width};
    sight.widest = std::max(sight.widest, style.samples[step].width);
  }
}

class TrayBuilder {
 public:
  TrayBuilder(const TrayWorkshop& shop, const Tray& tray, Collection& collection)
      : shop_(shop),
        data_(shop.geometry.data),
        tray_(tray),
        collection_(collection),
        is_sorted_(tray.order != TrayOrder::Any),
        is_mesh_(tray.run.mesh != nullptr),
        is_custom_(tray.run.paint.custom != nullptr) {}

  Result<BufferRange> build() {
    survey_sources();
    const std::vector<DrawRequest> requests = request_draws();
    MOTE_TRY(make_room(requests.size()));
    MOTE_TRY(preload());
    collection_.turns.resize(std::max(collection_.turns.size(), tray_.sources.size()));
    for (std::size_t turn = 0; turn < tray_.sources.size(); ++turn) {
      MOTE_TRY_ASSIGN(collection_.turns[turn].emplace_back(), look_at(tray_.sources[turn]));
    }
    MOTE_TRY(add_sort(requests));
    collection_.trays.push_back({.batch = tray_.run.batch,
                                 .indirect = {is_sorted_ ? records_ : given_records_, draws_},
                                 .extras = is_sorted_ ? extras_ : given_extras_,
                                 .points = points_,
                                 .extra_count = has_extras_ ? tray_.capacity : 0,
                                 .point_count = point_capacity_});
    return tally_;
  }

 private:
  bool reads_extras(std::uint16_t material) const {
    return shop_.wants_velocities || data_.materials[material].reads_extras;
  }

  std::uint32_t extra_blocks() const { return is_custom_ ? 2 : has_extras_ ? 1 : 0; }

  // The guests' strips keep the numbers of their points, so all the CPU's come first.
  void survey_sources() {
    guest_points_ = tray_.guests.empty() ? std::span<const StripPoint>() : data_.points;
    has_extras_ = is_custom_ || (!tray_.guests.empty() && !data_.extras.empty());
    std::uint64_t points = guest_points_.size();
    for (const std::uint32_t source : tray_.sources) {
      const DeviceBatch& batch = data_.device_batches[source];
      has_extras_ |= reads_extras(batch.material);
      points += yield_of(batch).points;
    }
    point_capacity_ = static_cast<std::uint32_t>(std::max<std::uint64_t>(
        std::min<std::uint64_t>(points, most_tray_records(shop_.device)), guest_points_.size()));
  }

  std::vector<DrawRequest> request_draws() const {
    std::vector<std::uint16_t> materials;
    materials.reserve(tray_.sources.size() + 1);
    for (const std::uint32_t source : tray_.sources) {
      materials.push_back(data_.device_batches[source].material);
    }
    if (!tray_.guests.empty()) {
      materials.push_back(data_.records[tray_.guests[0]].material);
    }
    const std::vector<IndirectShape> shapes =
        GeometryDrawer::shapes_of(shop_.geometry, materials, tray_.capacity);
    std::vector<DrawRequest> requests;
    for (std::size_t slice = 0; slice <= tray_.cuts.size(); ++slice) {
      const SortKey from = slice > 0 ? tray_.cuts[slice - 1] : SortKey{};
      const SortKey to = slice < tray_.cuts.size() ? tray_.cuts[slice] : kLastKey;
      for (const IndirectShape& shape : shapes) {
        requests.push_back({is_mesh_ ? key_of_mesh(from, shape.is_mirrored) : from, shape.count,
                            is_mesh_ ? key_of_mesh(to, shape.is_mirrored) : to, shape.first});
      }
    }
    return requests;
  }

  Result<> make_room(std::size_t draws) {
    const VkDeviceSize given = tray_.capacity;
    const VkDeviceSize sorted = is_sorted_ ? given : 0;
    const VkDeviceSize extra = extra_blocks() * kItem;
    tally_.range = sizeof(TrayTally) + sorted * sizeof(SortKey);
    lists_.range = 2 * sorted * sizeof(std::uint64_t);
    tile_counts_.range = sizeof(std::uint32_t) * kRadix * tiles_for(tray_.capacity);
    given_records_.range = given * kItem;
    given_extras_.range = given * extra;
    records_.range = sorted * kItem;
    extras_.range = sorted * extra;
    points_.range = point_capacity_ * kItem;
    draws_.range = draws * sizeof(VkDrawIndexedIndirectCommand);
    return lay_out(shop_.stores, std::array{&tally_, &lists_, &tile_counts_, &draws_, &points_,
                                            &given_extras_, &extras_, &given_records_, &records_});
  }

  template <class Items>
  Result<> copy_to(const BufferRange& part, const Items& items, VkDeviceSize offset = 0) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
    if (!bytes.empty()) {
      BufferRange from{};
      MOTE_TRY_ASSIGN(from, shop_.arena.upload(bytes));
      from.range = bytes.size();
      collection_.preloads.push_back({from, part.buffer, part.offset + offset});
    }
    return {};
  }

  // The tray begins with its guests in it.
  Result<> preload() {
    TrayTally tally{.records = static_cast<std::uint32_t>(tray_.guests.size()),
                    .points = static_cast<std::uint32_t>(guest_points_.size())};
    for (const SortKey& key : tray_.guest_keys) {
      for (std::size_t word = 0; word < key.size(); ++word) {
        tally.ones[word] |= key[word];
        tally.zeros[word] |= ~key[word];
      }
    }
    std::vector<ParticleRecord> records;
    std::vector<ParticleExtra> extras;
    for (const std::uint32_t guest : tray_.guests) {
      records.push_back(data_.records[guest]);
      if (const std::uint32_t extra = guest - data_.first_extra; has_extras_) {
        extras.push_back(extra < data_.extras.size() ? data_.extras[extra] : kPlainExtra);
      }
    }
    MOTE_TRY(copy_to(tally_, std::span(&tally, 1)));
    MOTE_TRY(copy_to(tally_, tray_.guest_keys, sizeof(tally)));
    MOTE_TRY(copy_to(given_records_, records));
    MOTE_TRY(copy_to(given_extras_, extras));
    return copy_to(points_, guest_points_);
  }

  Sight sight_of(const DeviceBatch& batch, const Collection::Sample& sample) const {
    const Camera& camera = data_.camera;
    const scene::Split position(scene::widen(camera.position));
    Sight sight{.planes = draw::frustum_of(camera),
                .camera_high = position.high,
                .material = batch.material,
                .camera_low = position.low,
                .order = tray_.order,
                .right = axes_of(camera).right,
                .has_perspective = camera.ortho_height == 0,
                .capacity = tray_.capacity,
                .point_capacity = point_capacity_,
                .has_extras = has_extras_,
                .reads_extras = reads_extras(batch.material),
                .is_custom = is_custom_,
                .is_mesh = is_mesh_,
                .sample_stride = sample.stride,
                .sample_capacity = static_cast<std::uint32_t>(sample.range.range / kItem - 1),
                .most_pieces = yield_of(batch).most_pieces};
    if (const auto& trail = batch.layer->members()[batch.member].layer().appearance->trail) {
      add_style(trail->strip, sight);
    }
    return sight;
  }

  Result<Dispatch> look_at(std::uint32_t source) {
    const DeviceBatch& batch = data_.device_batches[source];
    const Collection::Sample& sample = collection_.samples[source];
    const Sight sight = sight_of(batch, sample);
    BufferRange uniforms{};
    MOTE_TRY_ASSIGN(uniforms, shop_.arena.upload_one(sight));
    Dispatch look;
    MOTE_TRY_ASSIGN(look,
                    static_cast<FamilyPlayer*>(batch.layer)
                        ->dispatch_over_slots(shop_.arena, batch.member,
                                              batch.is_trail ? Kernel::LookTrail : Kernel::Look));
    MOTE_TRY_ASSIGN(look.second_set,
                    shop_.arena.describe(*look.layout, {tally_, given_records_, given_extras_,
                                                        points_, sample.range, uniforms}));
    return look;
  }

  // With no depth, only a mesh has anything in the first word of its key: whether it is mirrored.
  std::uint32_t most_passes() const {
    if (tray_.order == TrayOrder::ByBirth) {
      return 2 * sizeof(std::uint32_t) + (is_mesh_ ? 1 : 0);
    }
    return is_sorted_ ? sizeof(SortKey) : 0;
  }

  Result<> add_sort(std::span<const DrawRequest> requests) {
    Collection::Sort sort{.constants = {.capacity = tray_.capacity,
                                        .draws = static_cast<std::uint32_t>(requests.size()),
                                        .is_sorted = is_sorted_,
                                        .extra_blocks = extra_blocks(),
                                        .is_indexed = is_mesh_},
                          .most_passes = most_passes()};
    BufferRange uploaded{};
    MOTE_TRY_ASSIGN(uploaded, shop_.arena.upload(std::as_bytes(requests)));
    MOTE_TRY_ASSIGN(
        sort.set, shop_.arena.describe(shop_.sort_layout,
                                       {tally_, lists_, tile_counts_, given_records_, given_extras_,
                                        records_, extras_, uploaded, draws_}));
    collection_.sorts.push_back(sort);
    return {};
  }

  const TrayWorkshop& shop_;
  const DrawData& data_;
  const Tray& tray_;
  Collection& collection_;
  bool is_sorted_;
  bool is_mesh_;
  bool is_custom_;  // it then has one source, and no guests
  bool has_extras_ = false;
  std::span<const StripPoint> guest_points_;
  std::uint32_t point_capacity_ = 0;

  BufferRange tally_{};
  BufferRange lists_{};
  BufferRange tile_counts_{};
  BufferRange given_records_{};  // these two are in the order in which they came
  BufferRange given_extras_{};
  BufferRange records_{};
  BufferRange extras_{};
  BufferRange points_{};
  BufferRange draws_{};
};

}  // namespace

std::uint32_t tiles_for(std::uint32_t capacity) {
  return std::min(capacity / kShortestTile + 1, kMostTiles);
}

std::uint32_t most_tray_records(const Device& device) {
  return static_cast<std::uint32_t>(std::min(device.properties.limits.maxStorageBufferRange / kItem,
                                             device.max_allocation / kMostBytesARecord));
}

Result<Collection> begin_collection(TrayStores& stores, const DrawData& data,
                                    const BufferRange& records) {
  Collection collection{.lit_records = records};
  if (data.device_batches.empty()) {
    return collection;
  }
  std::vector<BufferRange*> parts;
  collection.samples.reserve(data.device_batches.size());
  for (const DeviceBatch& batch : data.device_batches) {
    const std::uint64_t most = yield_of(batch).records;
    const std::uint64_t stride =
        std::min(std::bit_ceil((most + kSampledRecords - 1) / kSampledRecords), kLongestStride);
    // Chance may pick more than its share, and the count takes one place.
    const std::uint64_t room = std::min(most, kSampledRecords + kSampledRecords / 8) + 1;
    collection.samples.push_back({{.range = room * kItem}, static_cast<std::uint32_t>(stride)});
    parts.push_back(&collection.samples.back().range);
  }
  BufferRange own{.range = data.records.size_bytes()};
  parts.push_back(&own);
  MOTE_TRY(lay_out(stores, parts));
  collection.lit_records = {own.buffer, 0, own.offset + own.range};
  collection.sampled = static_cast<std::uint32_t>(own.offset / kItem);
  if (!data.records.empty()) {
    collection.preloads.push_back(
        {{records.buffer, records.offset, data.records.size_bytes()}, own.buffer, own.offset});
  }
  return collection;
}

Result<BufferRange> add_tray(const TrayWorkshop& shop, const Tray& tray, Collection& collection) {
  return TrayBuilder(shop, tray, collection).build();
}

}  // namespace mote::vulkan
