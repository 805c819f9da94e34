#include "draw/collector.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "draw/frustum.h"

namespace mote::draw {
namespace {

using ir::Output;

// Where `look` leaves its outputs for the block at `columns`.
cpu::Looks find_looks(cpu::Kernel& look, cpu::Columns columns, cpu::Scratch& scratch) {
  const auto output = [&](Output first, std::size_t offset = 0) {
    return look.output(first + offset, columns, scratch.registers.data());
  };
  cpu::Looks looks{
      .position = {output(Output::Position), output(Output::Position, 1),
                   output(Output::Position, 2)},
      .origin = {output(Output::Origin), output(Output::Origin, 1), output(Output::Origin, 2)},
      .reach = output(Output::Reach),
      .halves = {output(Output::Halves), output(Output::Halves, 1), output(Output::Halves, 2),
                 output(Output::Halves, 3)},
      .form = output(Output::Form),
      .has_lines = look.leaves_packing()};
  for (std::size_t index = 0; looks.has_lines && index < cpu::kPackingOperands; ++index) {
    looks.lines[index / ir::kMaxOperands][index % ir::kMaxOperands] =
        output(cpu::packing_operand(index));
  }
  return looks;
}

// Moves `count` items down to `end`, and returns the new end.
template <class Item>
std::uint32_t close_gap(Array<Item>& items, std::uint32_t end, std::uint32_t first,
                        std::uint32_t count) {
  if (first != end) {
    std::copy(items.data() + first, items.data() + first + count, items.data() + end);
  }
  return end + count;
}

}  // namespace

void Collector::begin(const Camera& camera) {
  camera_ = camera;
  frustum_ = frustum_of(camera);
  materials_.clear();
  batches_.clear();
  records_.clear();
  tasks_.clear();
  unsorted_count_ = 0;
  sorted_count_ = 0;
}

bool Collector::add(cpu::Pool& pool) {
  const auto material = static_cast<std::size_t>(materials_.size());
  if (material > std::numeric_limits<std::uint16_t>::max() ||
      (material == materials_.size() && !materials_.push(pool.program.material))) {
    return false;
  }
  std::uint32_t& total = pool.program.sorted ? sorted_count_ : unsorted_count_;
  for (cpu::Page& page : pool.pages.in_use()) {
    if (!tasks_.push({&pool, &page, static_cast<std::uint16_t>(material), total})) {
      return false;
    }
    total += page.count;
  }
  return true;
}

bool Collector::finish(cpu::Workers& workers) {
  const std::size_t total = std::size_t{sorted_count_} + unsorted_count_;
  if (!batches_.reserve(2) || !waiting_.resize_for_overwrite(sorted_count_) ||
      !items_.resize_for_overwrite(sorted_count_) ||
      !spare_items_.resize_for_overwrite(sorted_count_) ||
      !ties_.resize_for_overwrite(sorted_count_) || !records_.resize_for_overwrite(total)) {
    return false;
  }
  workers.run(tasks_.size(), total, [&](std::size_t index, cpu::Scratch& scratch) {
    look_at_page(tasks_[index], scratch);
  });

  std::uint32_t sorted = 0;
  std::uint32_t unsorted = 0;
  for (const Task& task : tasks_) {
    if (task.pool->program.sorted) {
      sorted = close_gap(items_, sorted, task.first, task.visible);
    } else {
      unsorted = close_gap(records_, unsorted, task.first, task.visible);
    }
  }
  std::ranges::transform(sort({items_.data(), sorted}, spare_items_, ties_),
                         records_.data() + unsorted,
                         [&](const SortItem& item) { return waiting_[item.record]; });
  records_.truncate(std::size_t{unsorted} + sorted);

  for (const Batch& batch : {Batch{unsorted, sorted, true}, Batch{0, unsorted, false}}) {
    if (batch.count > 0) {
      batches_.push_reserved(batch);
    }
  }
  return true;
}

void Collector::look_at_page(Task& task, cpu::Scratch& scratch) {
  cpu::Page& page = *task.page;
  cpu::Kernel& look = task.pool->look.kernel();
  cpu::Looks looks = find_looks(look, page.columns(), scratch);
  for (std::uint32_t first = 0; first < page.count; first += cpu::kBlockSize) {
    std::size_t count = std::min<std::size_t>(cpu::kBlockSize, page.count - first);
    cpu::Columns block = page.columns().from(first);
    if (task.pool->interpolates()) {
      const cpu::Columns ahead = std::exchange(block, {scratch.batch.data()});
      count = task.pool->look_back(ahead, count, block);
    }
    look.run(block, count, task.pool->table, scratch.registers.data());
    // Only the position is read straight from its columns: see Variant::records.
    looks.count = count;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      looks.position[axis] = look.output(Output::Position + axis, block, scratch.registers.data());
    }
    task.visible += static_cast<std::uint32_t>(task.pool->program.sorted
                                                   ? add_sorted(task, looks, block, scratch)
                                                   : add_unsorted(task, looks, scratch));
    task.written += static_cast<std::uint32_t>(count);
  }
}

// A block that is all in view, as most are, needs no test for each particle.
std::size_t Collector::add_unsorted(const Task& task, const cpu::Looks& looks,
                                    cpu::Scratch& scratch) {
  const cpu::InstructionSet& instructions = task.pool->instructions;
  ParticleRecord* const records = &records_[task.first + task.visible];
  if (contains(frustum_, instructions.write_records(looks, task.material, records))) {
    return looks.count;
  }
  const std::size_t visible =
      instructions.find_visible(looks, frustum_, scratch.lanes.data(), scratch.found.data());
  for (std::size_t index = 0; visible < looks.count && index < visible; ++index) {
    records[index] = records[scratch.found[index]];
  }
  return visible;
}

std::size_t Collector::add_sorted(const Task& task, const cpu::Looks& looks, cpu::Columns block,
                                  cpu::Scratch& scratch) {
  const cpu::InstructionSet& instructions = task.pool->instructions;
  const std::size_t visible =
      instructions.find_visible(looks, frustum_, scratch.lanes.data(), scratch.found.data());
  if (visible == 0) {
    return 0;
  }
  const std::uint32_t first_record = task.first + task.written;
  instructions.write_records(looks, task.material, &waiting_[first_record]);

  const cpu::Word* const order = task.pool->table.column(ir::Input::Order);
  SortItem* item = &items_[task.first + task.visible];
  for (const std::uint32_t particle : std::span(scratch.found).first(visible)) {
    *item++ = {far_first_key(scratch.lanes[particle]), first_record + particle};
    ties_[first_record + particle] = std::uint64_t{order[block[ir::column::kRow][particle]]} << 32 |
                                     block[ir::column::kId][particle];
  }
  return visible;
}

}  // namespace mote::draw
