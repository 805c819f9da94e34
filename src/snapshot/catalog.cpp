#include "snapshot/catalog.h"

#include <algorithm>

#include "ir/verify.h"
#include "snapshot/program.h"

namespace mote::snapshot {
namespace {

using ir::EffectProgram;
using ir::EffectSlot;

constexpr std::size_t kMaxPrograms = 1U << 16;
// Each level of nesting multiplies them, and some calls visit them all.
constexpr std::size_t kMaxNested = 1'000'000;

// What tells two programs apart: their bytes, and which programs they play.
bool describe(EffectProgram& program, Array<std::byte>& bytes,
              Array<const EffectProgram*>& played) {
  const auto write = [&](std::span<std::byte> room) {
    Archive archive = Archive::writing(room);
    Wardrobe wardrobe(bytes.allocator());
    transfer(archive, program, wardrobe);
    return archive;
  };
  const Archive measured = write({});
  bool fits = measured.ok() && bytes.resize(measured.position()) && write(bytes).ok();
  for_each_link(program, [&](const Effect& link) {
    fits &= played.push(EffectSlot::program_of(link).get());
  });
  return fits;
}

bool are_alike(Archive& archive, EffectProgram& read, EffectProgram& offered) {
  Allocator& allocator = read.allocator();
  std::array bytes{Array<std::byte>(allocator), Array<std::byte>(allocator)};
  std::array played{Array<const EffectProgram*>(allocator), Array<const EffectProgram*>(allocator)};
  return archive.allocated(describe(read, bytes[0], played[0]) &&
                           describe(offered, bytes[1], played[1])) &&
         std::ranges::equal(bytes[0], bytes[1]) && std::ranges::equal(played[0], played[1]);
}

}  // namespace

std::size_t Catalog::index_of(const EffectProgram* program) const {
  const auto address = [](const Entry& entry) { return entry.program.get(); };
  return std::ranges::find(entries_, program, address) - entries_.begin();
}

bool Catalog::add(const Shared<EffectProgram>& program) {
  if (!program || index_of(program.get()) < entries_.size()) {
    return true;
  }
  bool fits = true;
  for_each_link(*program, [&](const Effect& link) { fits &= add(EffectSlot::program_of(link)); });
  return fits && entries_.push({program});
}

bool Catalog::offer(const Effect& effect) {
  const Shared<EffectProgram> program = EffectSlot::program_of(effect);
  const auto is_same = [&](const Offer& known) {
    return EffectSlot::program_of(known.effect).get() == program.get();
  };
  if (!program || std::ranges::any_of(offers_, is_same)) {
    return true;
  }
  bool fits = offers_.push({effect});
  for_each_link(*program, [&](const Effect& link) { fits = fits && offer(link); });
  return fits;
}

void Catalog::find_standings() {
  for (Entry& entry : entries_) {
    const EffectProgram& program = *entry.program;
    entry.standing = program.retired               ? Standing::Retired
                     : program.is_written_in_place ? Standing::Orphaned
                                                   : Standing::Current;
  }
  for (std::size_t index = entries_.size(); index-- > 0;) {
    for_each_link(*entries_[index].program, [&](const Effect& link) {
      const Shared<EffectProgram> played = EffectSlot::program_of(link);
      if (played && entries_[index].standing == Standing::Current) {
        entries_[index_of(played.get())].standing = Standing::Current;
      }
    });
  }
}

bool Catalog::is_all_current() const {
  return std::ranges::all_of(
      entries_, [](const Entry& entry) { return entry.standing == Standing::Current; });
}

void Catalog::transfer(Archive& archive, Wardrobe& wardrobe) {
  find_standings();
  archive.expect("there are too many programs");
  const std::size_t count = archive.count(entries_.size(), kMaxPrograms, 1);
  for (std::size_t index = 0; index < count && archive.ok(); ++index) {
    if (archive.is_reading()) {
      read_entry(archive, wardrobe);
      continue;
    }
    EffectProgram& program = *entries_[index].program;
    archive.choice(entries_[index].standing, Standing::Retired);
    snapshot::transfer(archive, program, wardrobe);
    for_each_link(program, [&](const Effect& link) { transfer_link(archive, link); });
  }
}

void Catalog::read_entry(Archive& archive, Wardrobe& wardrobe) {
  Entry entry{Shared<EffectProgram>(create<EffectProgram>(entries_.allocator()))};
  if (!archive.allocated(static_cast<bool>(entry.program))) {
    return;
  }
  archive.set_subject({});
  archive.expect("a program's standing is unknown");
  archive.choice(entry.standing, Standing::Retired);
  snapshot::transfer(archive, *entry.program, wardrobe);
  archive.expect("it plays an effect that does not come before it");
  for (ir::LayerProgram& layer : entry.program->layers) {
    for_each_link(layer, [&](Effect& link) {
      if (const Entry* played = transfer_link(archive, link)) {
        link = played->effect;
        entry.depth = std::max(entry.depth, played->depth + 1);
        entry.nested += layer.role != ir::Role::Particles ? played->nested + 1 : 0;
      }
    });
  }
  archive.expect("it nests more than a million effects");
  archive.require(entry.nested <= kMaxNested);
  // A reload may have lengthened the chain below what it replaced, though not without end.
  const std::size_t deepest =
      entry.standing == Standing::Current ? ir::kMaxEventDepth : 2 * ir::kMaxEventDepth + 1;
  archive.expect("its chain of events is too long");
  archive.require(entry.depth <= deepest);
  archive.expect("a program reads or writes what it may not, or a limit is passed");
  if (!archive.ok() || !archive.require(verify(*entry.program))) {
    return;
  }
  if (entry.standing == Standing::Retired) {
    entry.program->retired = true;
  } else {
    bind(archive, entry);
  }
  archive.allocated(entries_.push(std::move(entry)));
}

// An effect that the host has changed since is taken up as any reload is, at the next step.
void Catalog::bind(Archive& archive, Entry& entry) {
  Offer* const namesake = std::ranges::find_if(offers_, [&](const Offer& offered) {
    return !offered.is_taken && offered.effect.name() == ir::view(entry.program->name);
  });
  if (namesake == offers_.end() || entry.standing == Standing::Orphaned) {
    entry.effect = EffectSlot::create(entries_.allocator());
    if (archive.allocated(static_cast<bool>(entry.effect))) {
      EffectSlot::assign(entry.effect, entry.program);
    }
    return;
  }
  namesake->is_taken = true;
  entry.effect = namesake->effect;
  const Shared<EffectProgram> current = EffectSlot::program_of(entry.effect);
  if (are_alike(archive, *entry.program, *current)) {
    entry.program = current;
  } else {
    entry.program->retired = true;
  }
}

// Null for an empty effect, and after a fault.
const Catalog::Entry* Catalog::transfer_link(Archive& archive, const Effect& effect) const {
  const Shared<EffectProgram> program = EffectSlot::program_of(effect);
  const std::uint32_t from_one =
      archive.index(program ? index_of(program.get()) + 1 : 0, entries_.size() + 1);
  const bool is_linked =
      from_one > 0 && archive.require(static_cast<bool>(entries_[from_one - 1].effect));
  return is_linked ? &entries_[from_one - 1] : nullptr;
}

void Catalog::refer(Archive& archive, Shared<EffectProgram>& program) const {
  const std::uint32_t index = archive.index(program ? index_of(program.get()) : 0, entries_.size());
  if (archive.ok()) {
    archive.assign(program, entries_[index].program);
  }
}

void Catalog::refer(Archive& archive, Effect& effect) const {
  if (const Entry* entry = transfer_link(archive, effect)) {
    archive.assign(effect, entry->effect);
  }
}

}  // namespace mote::snapshot
