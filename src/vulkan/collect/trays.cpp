#include "vulkan/collect/trays.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "draw/frustum.h"
#include "draw/sort.h"
#include "vulkan/simulate/family_player.h"
#include "world/live_layer.h"

namespace mote::vulkan {
namespace {

// As in strip_writer.cpp. Trails are rounded less finely if that could give more than so many
// pieces.
constexpr std::uint64_t kMostPiecesToAStep = 8;
constexpr std::uint64_t kPlentyOfPieces = 1U << 19;

// The CPU's runs that no tray can take are split into about this many parts, if they are fewer.
constexpr std::size_t kPartsOfStrangers = 64;

// Trays that cannot be sorted together take turns in up to this many slabs of depth, which reach
// from their farthest point to this share of its depth.
constexpr std::uint32_t kMostSlabs = 32;
constexpr float kNearestSlab = 1.0f / 256;

bool commutes(const Material& material) {
  return material.outline.pixels == 0 &&
         (material.blend == Blend::Additive || material.blend == Blend::SoftAdditive ||
          material.blend == Blend::Multiply);
}

TrayOrder order_of(const DeviceBatch& batch, const Material& material, const DrawOptions& options) {
  const bool is_weighed = options.order_independent && batch.pass == Pass::Translucent &&
                          ir::shares_blend_state(material.blend);
  if (batch.sorted && !is_weighed) {
    return TrayOrder::FarFirst;
  }
  // The sort also parts mirrored meshes from the rest.
  const bool is_free = is_weighed || batch.pass == Pass::Distortion || commutes(material);
  return is_free && material.geometry != Geometry::Mesh ? TrayOrder::Any : TrayOrder::ByBirth;
}

std::uint32_t key_of(float depth) {
  return draw::far_first_key(ir::to_word(depth));
}

// A place in a sorted pass where every tray stops, and what is drawn there, if anything.
struct Cut {
  SortKey key;
  std::optional<DrawRun> run{};
};

class Weaver {
 public:
  Weaver(const Painter& painter, const PaintedView& view, std::uint32_t most_records)
      : painter_(painter),
        view_(view),
        data_(view.data),
        near_plane_(draw::frustum_of(view.data.camera)[0]),
        most_records_(most_records) {}

  void add(std::uint32_t source, const DrawOptions& options) {
    const DeviceBatch& batch = data_.device_batches[source];
    const Material& material = data_.materials[batch.material];
    // Custom values share a buffer with the extras.
    const std::uint64_t most = material.custom != nullptr ? most_records_ / 2 : most_records_;
    const auto records = static_cast<std::uint32_t>(std::min(yield_of(batch).records, most));
    if (records == 0) {
      return;
    }
    const DrawRun run = run_of(painter_, view_, {.pass = batch.pass, .material = batch.material});
    const TrayOrder order = order_of(batch, material, options);
    Tray* tray = find_room(run, order, records);
    tray = tray != nullptr ? tray : &trays_.emplace_back(Tray{run, order, records});
    tray->sources.push_back(source);
  }

  std::vector<Tray> weave(std::vector<DrawRun>& runs) {
    std::ranges::stable_sort(trays_, {}, [](const Tray& tray) { return tray.run.batch.pass; });
    for (std::uint32_t index = 0; index < trays_.size(); ++index) {
      trays_[index].run.tray = index;
    }
    for (int number = 0; number <= static_cast<int>(Pass::Distortion); ++number) {
      const auto pass = static_cast<Pass>(number);
      const auto pass_of_run = [](const DrawRun& run) { return run.batch.pass; };
      const auto pass_of_tray = [](const Tray& tray) { return tray.run.batch.pass; };
      weave_pass(std::ranges::equal_range(runs, pass, {}, pass_of_run),
                 std::ranges::equal_range(trays_, pass, {}, pass_of_tray));
    }
    runs = std::move(woven_);
    return std::move(trays_);
  }

 private:
  // Makes room in the first tray that can draw the run too.
  Tray* find_room(const DrawRun& run, TrayOrder order, std::uint32_t records) {
    for (Tray& tray : trays_) {
      if (tray.order == order && records <= most_records_ - tray.capacity && widen(tray.run, run)) {
        tray.capacity += records;
        return &tray;
      }
    }
    return nullptr;
  }

  void weave_pass(std::span<const DrawRun> runs, std::span<Tray> trays) {
    std::vector<Tray*> sorted;
    std::vector<DrawRun> last;
    for (Tray& tray : trays) {
      tray.order == TrayOrder::FarFirst ? sorted.push_back(&tray) : last.push_back(tray.run);
    }
    std::vector<DrawRun> by_depth;
    std::vector<DrawRun> others;
    for (const DrawRun& run : runs) {
      (run.batch.sorted && !sorted.empty() ? by_depth : others).push_back(run);
    }
    if (sorted.size() == 1 && by_depth.empty() && needs_no_order(*sorted[0])) {
      sorted[0]->order = TrayOrder::Any;
    }
    std::vector<Cut> cuts = admit_or_cut(by_depth);
    if (sorted.size() > 1) {
      add_slabs(sorted, cuts);
    }
    for (const Cut& cut : cuts) {
      for (Tray* tray : sorted) {
        add_slice(*tray);
        tray->cuts.push_back(cut.key);
      }
      if (cut.run) {
        woven_.push_back(*cut.run);
      }
    }
    for (const Tray* tray : sorted) {
      add_slice(*tray);
    }
    woven_.insert(woven_.end(), others.begin(), others.end());
    woven_.insert(woven_.end(), last.begin(), last.end());
  }

  bool needs_no_order(const Tray& tray) const {
    return tray.run.mesh == nullptr && std::ranges::all_of(tray.sources, [&](std::uint32_t source) {
             return commutes(data_.materials[data_.device_batches[source].material]);
           });
  }

  void add_slice(const Tray& tray) {
    woven_.push_back(tray.run);
    woven_.back().slice = static_cast<std::uint32_t>(tray.cuts.size());
  }

  // Their keys never fall, so the CPU's records keep their order among themselves.
  std::vector<SortKey> keys_of(std::span<const DrawRun> runs) const {
    std::vector<SortKey> keys;
    std::uint32_t key = 0;
    for (const DrawRun& run : runs) {
      for (const ParticleRecord& record : data_.records.subspan(run.batch.first, run.batch.count)) {
        const float depth = dot(near_plane_.normal, record.position) + near_plane_.offset;
        key = std::isfinite(depth) ? std::max(key, key_of(depth)) : key;
        keys.push_back({key, 0, static_cast<std::uint32_t>(keys.size())});
      }
    }
    return keys;
  }

  // Each sorted run of the CPU's goes into a tray, or else is drawn at cuts of its own.
  std::vector<Cut> admit_or_cut(std::span<const DrawRun> runs) {
    const std::vector<SortKey> keys = keys_of(runs);
    std::vector<std::pair<const DrawRun*, const SortKey*>> strangers;
    std::size_t strange_records = 0;
    const SortKey* own_keys = keys.data();
    for (const DrawRun& run : runs) {
      if (Tray* tray = find_room(run, TrayOrder::FarFirst, run.batch.count)) {
        for (std::uint32_t index = 0; index < run.batch.count; ++index) {
          tray->guests.push_back(run.batch.first + index);
          tray->guest_keys.push_back(own_keys[index]);
        }
      } else {
        strangers.emplace_back(&run, own_keys);
        strange_records += run.batch.count;
      }
      own_keys += run.batch.count;
    }
    std::vector<Cut> cuts;
    const auto step =
        static_cast<std::uint32_t>((strange_records + kPartsOfStrangers - 1) / kPartsOfStrangers);
    for (const auto& [run, first_key] : strangers) {
      for (std::uint32_t done = 0; done < run->batch.count; done += step) {
        DrawRun part = *run;
        part.batch.first += done;
        part.batch.count = std::min(step, run->batch.count - done);
        cuts.push_back({first_key[done + part.batch.count / 2], part});
      }
    }
    return cuts;
  }

  // Slabs end at round keys, so they stay where they are as the layers grow and shrink.
  void add_slabs(std::span<Tray* const> trays, std::vector<Cut>& cuts) const {
    float nearest = HUGE_VALF;
    float farthest = 0;
    const Vec3 forward = near_plane_.normal;
    for (const Tray* tray : trays) {
      for (const std::uint32_t source : tray->sources) {
        if (const auto box = reported_box(data_.device_batches[source], data_.camera)) {
          const Vec3 half = (box->max - box->min) * 0.5f;
          const float middle = dot(forward, box->min + half) + near_plane_.offset;
          const float reach = std::abs(forward.x * half.x) + std::abs(forward.y * half.y) +
                              std::abs(forward.z * half.z);
          nearest = std::min(nearest, middle - reach);
          farthest = std::max(farthest, middle + reach);
        }
      }
    }
    farthest = std::min(farthest, data_.camera.far_plane - data_.camera.near_plane);
    const std::uint32_t first = key_of(farthest);
    const std::uint32_t last = key_of(std::clamp(nearest, farthest * kNearestSlab, farthest));
    unsigned shift = 0;
    while ((last >> shift) - (first >> shift) >= kMostSlabs) {
      ++shift;
    }
    for (std::uint32_t slab = (first >> shift) + 1; slab <= last >> shift; ++slab) {
      cuts.push_back({{slab << shift, 0, 0}});
    }
    std::ranges::stable_sort(cuts, {}, &Cut::key);
  }

  const Painter& painter_;
  const PaintedView& view_;
  const DrawData& data_;
  cpu::Plane near_plane_;
  std::uint32_t most_records_;
  std::vector<Tray> trays_;
  std::vector<DrawRun> woven_;
};

}  // namespace

Yield yield_of(const DeviceBatch& batch) {
  const auto& player = static_cast<const FamilyPlayer&>(*batch.layer);
  const std::uint64_t slots = player.most_slots(batch.member);
  if (!batch.is_trail || slots == 0) {
    return {slots};
  }
  const std::uint64_t steps = slots * (player.members()[batch.member].layer().trail->segments + 1);
  const std::uint64_t pieces =
      std::clamp<std::uint64_t>(kPlentyOfPieces / steps, 1, kMostPiecesToAStep);
  return {steps * pieces, steps * pieces + slots, static_cast<std::uint32_t>(pieces)};
}

std::optional<cpu::Box> reported_box(const DeviceBatch& batch, const Camera& camera) {
  const auto& player = static_cast<const FamilyPlayer&>(*batch.layer);
  std::optional<Bounds> all;
  for (std::uint32_t row = 0; row < player.row_count(); ++row) {
    all = world::joined(all, player.standing(row).bounds);
  }
  if (!all) {
    return std::nullopt;
  }
  return cpu::Box{all->min - camera.position, all->max - camera.position};
}

std::vector<Tray> plan_trays(const Painter& painter, const PaintedView& view,
                             const DrawOptions& options, std::uint32_t most_records,
                             std::vector<DrawRun>& runs) {
  if (view.data.device_batches.empty()) {
    return {};
  }
  Weaver weaver(painter, view, most_records);
  for (std::uint32_t source = 0; source < view.data.device_batches.size(); ++source) {
    weaver.add(source, options);
  }
  return weaver.weave(runs);
}

}  // namespace mote::vulkan
