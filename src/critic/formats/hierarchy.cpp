#include "critic/formats/hierarchy.h"

#include <utility>

#include "critic/topics.h"
#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::critic {

Hierarchy::Hierarchy(std::vector<Holder> holders, std::string file_name)
    : holders_(std::move(holders)), file_name_(std::move(file_name)) {}

std::vector<std::size_t> Hierarchy::ancestry(std::size_t index) const {
  constexpr std::size_t kDeepest = 64;  // which also ends a cycle
  foreign::spend(200);
  std::vector<std::size_t> line = {index};
  while (holders_[line.back()].parent && line.size() < kDeepest) {
    line.push_back(*holders_[line.back()].parent);
  }
  return line;
}

std::size_t Hierarchy::centre_of(std::size_t index) const {
  const std::vector<std::size_t> line = ancestry(index);
  for (const std::size_t holder : line) {
    if (!holders_[holder].is_near_parent) {
      return holder;
    }
  }
  return line.back();
}

Holder Hierarchy::inherited(std::size_t index) const {
  Holder sum{.name = holders_[index].name, .line = holders_[index].line};
  for (const std::size_t above : ancestry(index)) {
    const Holder& holder = holders_[above];
    sum.scale *= holder.scale;
    sum.moves = sum.moves || holder.moves ||
                mentions(holder.name, "player character vehicle bullet projectile missile ball");
    sum.is_ui = sum.is_ui || holder.is_ui;
    sum.has_lod = sum.has_lod || holder.has_lod;
  }
  return sum;
}

void Hierarchy::add(std::size_t index, Emitter emitter, const std::string& tiers) {
  const Holder holder = inherited(index);
  emitter.label = "emitter " + description::quote(holder.name);
  emitter.topic = file_name_;
  for (const std::size_t above : ancestry(index)) {
    if (!says_nothing(holders_[above].name)) {
      emitter.topic = holders_[above].name;
      emitter.label += above == index ? "" : " of " + description::quote(emitter.topic);
      break;
    }
  }
  foreign::spend(kStepsForAnEmitter + 200 * emitter.topic.size());
  emitter.motion.carried = emitter.motion.carried || holder.moves;
  emitter.is_ui = holder.is_ui;
  emitter.has_lod = emitter.has_lod || holder.has_lod;

  const std::size_t centre = centre_of(index);
  Outline& effect = effects_[centre];
  if (effect.emitters.empty()) {
    foreign::spend(200 * holders_[centre].name.size());
    const Holder& top = holders_[centre];
    effect = {"effect " + description::quote(top.name), top.name, top.line, {}, true};
  }
  if (!tiers.empty() && !holder.is_ui) {
    effect.no_tiers = Setting{effect.line, tiers};
  }
  effect.emitters.push_back(std::move(emitter));
}

std::vector<Outline> Hierarchy::finish() && {
  for (std::size_t index = 0; index < holders_.size() && !effects_.empty(); ++index) {
    const auto effect =
        holders_[index].draws_more ? effects_.find(centre_of(index)) : effects_.end();
    if (effect != effects_.end()) {
      effect->second.is_whole = false;
    }
  }
  std::vector<Outline> all;
  for (auto& [centre, effect] : effects_) {
    if (effect.is_whole && effect.emitters.size() == 1) {
      effect.emitters.front().topic += " " + effect.topic;
    }
    all.push_back(std::move(effect));
  }
  return all;
}

}  // namespace mote::critic
