#pragma once

#include <memory>
#include <vector>

#include "vulkan/simulate/device_scene.h"
#include "vulkan/simulate/family_reports.h"
#include "vulkan/simulate/job.h"
#include "vulkan/simulate/member_pool.h"
#include "vulkan/simulate/row_words.h"

namespace mote::vulkan {

// One world's playing of a family: it queues the world's orders, and turns them into commands.
class FamilyPlayer final : public DeviceLayer {
 public:
  FamilyPlayer(std::shared_ptr<BuiltFamily> built, DeviceScene& scene,
               std::size_t frames_in_flight);

  void release() override { is_released_ = true; }
  std::span<const offload::Member> members() const override { return sources_; }
  bool take(const offload::Order& order) override;
  offload::RowStanding standing(std::uint32_t row) const override;
  offload::News news() override { return reports_.take_news(); }
  std::span<const offload::Inspected> inspected() override { return reports_.inspected(); }

  bool is_released() const { return is_released_; }
  bool is_about_to_collide() const { return needs_.solids && !queue_.empty(); }

  // The device has finished what was last scripted for this frame in flight.
  void begin_frame(std::size_t frame);

  // Scripts the orders that have come, and a report. A family of closed form is counted only every
  // few frames, unless `counts_now`. After an error it has lost its particles, and goes on without.
  Result<> script_orders(const Workshop& shop, bool counts_now);
  Result<> script_inspection(const Workshop& shop);

  // For drawing: the most slots that a member can have in use, and a dispatch of a kernel over
  // them, as the last scripted order left them.
  std::uint32_t most_slots(std::uint32_t member) const { return pools_[member].most_slots(); }
  Result<Dispatch> dispatch_over_slots(FrameArena& arena, std::uint32_t member, Kernel kernel);
  const Family& family() const { return family_; }
  std::size_t row_count() const { return books_.size(); }

 private:
  // An order, copied.
  struct Queued {
    std::uint64_t serial = 0;
    std::vector<std::uint32_t> rows;
    std::vector<Run> runs;
    std::uint32_t births = 0;
    std::uint32_t longest_step = 0;
    bool carries = false;
    Vec3 gravity;
    Vec3 wind;
    DeviceScene::Extract scene{};
  };

  struct Inspection {
    std::vector<MappedBuffer> members;
    std::vector<RowBook> rows;
    bool is_stale = false;
  };

  // What one dispatch reads and writes, besides the pool and the ledger.
  struct Bindings {
    BufferRange rows{};
    BufferRange source{};
    BufferRange events{};
  };

  Result<> script_all(const Workshop& shop, bool counts_now, Result<>& shortage);
  Result<> create_stores(const Workshop& shop);
  Result<> make_room(const Workshop& shop, const Queued& order, std::uint32_t round,
                     Result<>& shortage);
  Result<> catch_up_if_needed(const Workshop& shop, Queued& order, std::uint32_t round);
  Result<> script_order(const Workshop& shop, Queued& order, std::uint32_t round);
  Result<> script_births(const Workshop& shop, const Queued& order, std::uint32_t member,
                         std::uint32_t round, const BufferRange& rows);
  Result<> script_task(const Workshop& shop, Moment moment, std::uint32_t member, Task task,
                       const BufferRange& rows);
  Result<> script_report(const Workshop& shop, std::uint32_t round);
  void lose_everything(FrameArena& arena);

  // One of closed form is stepped only while zones act on it.
  bool is_stepped(const Queued& order) const {
    return !family_.is_closed_form || order.scene.acts_on(needs_);
  }
  Result<BufferRange> upload_rows(FrameArena& arena) const;
  Job job_for(std::uint32_t member) const;
  Result<Dispatch> dispatch_of(FrameArena& arena, std::uint32_t member, Kernel kernel,
                               const Job& job, const Bindings& bindings);
  BufferRange groups_at(VkDeviceSize tally) const;

  std::shared_ptr<BuiltFamily> built_;
  const Family& family_;
  std::vector<offload::Member> sources_;
  ir::InputSet read_by_move_;
  DeviceScene& scene_;
  std::vector<DeviceScene::Needs> member_needs_;
  DeviceScene::Needs needs_;  // of any member
  bool is_released_ = false;

  std::vector<Queued> queue_;
  std::vector<RowBook> books_;
  std::uint64_t serial_ = 0;  // of the last order that was taken
  Queued current_;            // the last that was scripted
  std::uint64_t births_scripted_ = 0;

  std::vector<MemberPool> pools_;
  Store ledger_;
  Store extremes_;
  Store cues_;
  Store tables_;
  Store unused_;  // for a binding that a kernel does not touch
  std::size_t row_capacity_ = 0;

  std::vector<Report> in_flight_;
  std::vector<Inspection> inspections_;
  std::size_t frame_ = 0;
  std::uint64_t births_reported_ = 0;
  std::uint32_t frames_uncounted_ = 0;
  bool owes_report_ = false;
  FamilyReports reports_;
};

}  // namespace mote::vulkan
