#include "import/effekseer/births.h"

#include <algorithm>
#include <cmath>

#include "import/effekseer/color.h"

namespace mote::importer::effekseer {
namespace {

constexpr double kFrame = 1 / kFps;
// Effekseer's own pools hold a few thousand.
constexpr double kMostAtOnce = 20'000;
constexpr int kParentRemoved = 2;

}  // namespace

Births::Births(Role& role, const Actor* parent)
    : start_(parent != nullptr ? parent->born : 0),
      parents_life_(parent != nullptr ? parent->life : std::nullopt),
      preview_(std::clamp(number_in(role.project.fields, "EndFrame", 120), 1.0, 36'000.0) *
               kFrame) {
  Sheet& sheet = role.sheet;
  const std::string generation = "CommonValues.Generation.";
  const bool is_endless = sheet.flag("CommonValues.MaxGeneration.Infinite", false);
  const double stated = sheet.whole("CommonValues.MaxGeneration.Value", 1);
  count_ = is_endless ? kEndless : std::clamp(stated, 0.0, kEndless);
  const Span interval = sheet.range(generation + "GenerationTime", 1);
  if (count_ == 1) {
    sheet.idle(generation + "GenerationTime", "there is only one birth");
  } else if (interval.low < interval.high) {
    sheet.approximate(generation + "GenerationTime",
                      "births are evenly spaced, at the mean interval");
  }
  interval_ = std::max(interval.middle(), 1 / kMostAtOnce) * kFrame;
  const Span wait = sheet.range(generation + "GenerationTimeOffset", 0);
  wait_ = {std::max(wait.low, 0.0) * kFrame, std::max(wait.high, 0.0) * kFrame};
  early_ = std::floor(std::max(-wait.middle(), 0.0) * kFrame / interval_ + 1e-6);
  if (count_ * interval_ <= kFrame || early_ >= count_ - 1) {
    count_ = std::min(count_, kMostAtOnce);
    early_ = count_ - 1;
  }
  early_ = std::min(early_, kMostAtOnce);
  follow_triggers(sheet, parent);
  never_ = never_ || count_ == 0 ||
           (parents_life_ && wait_.low > parents_life_->span().high + kFrame / 2);
}

// The game's triggers have no counterpart, so what waits for one starts at once.
void Births::follow_triggers(Sheet& sheet, const Actor* parent) {
  const std::string generation = "CommonValues.Generation.";
  const bool is_burst = sheet.whole(generation + "Timing", 0) == 1;
  const std::string path = generation + (is_burst ? "Trigger" : "ToStartGeneration");
  const int trigger = sheet.whole(path, 0);
  if (is_burst) {
    count_ = std::clamp(std::round(sheet.range(generation + "TriggerCount", 1).middle()), 0.0,
                        std::min(count_, kMostAtOnce));
    early_ = count_ - 1;
    sheet.approximate(generation + "Timing", "it has one burst, of the mean count");
    sheet.approximate(generation + "TriggerCount", "it has one burst, of the mean count");
  }
  if (trigger == kParentRemoved && parent != nullptr && parent->life) {
    sheet.approximate(path, "what is due at once is born as its parent dies");
    start_ = start_ + *parent->life;
    count_ = early_ + 1;
    parents_life_.reset();
  } else if (trigger != 0) {
    sheet.unsupported(path, "Mote has no triggers, so it does not wait");
  }
}

std::optional<Term> Births::only_time() const {
  return count_ == 1 && wait_.low == wait_.high ? std::optional(start_ + wait_.low) : std::nullopt;
}

Span Births::times() const {
  const double last = wait_.high + (count_ - early_ - 1) * interval_;
  return {
      start_.span().low + wait_.low,
      start_.span().high + std::min(last, parents_life_ ? parents_life_->span().high : kEndless)};
}

void Births::write(Scribe& layer) const {
  const Term wait = wait_.low == wait_.high ? wait_.low : Term::draw("wait", wait_);
  const auto write_key = [&](const char* key, const Term& value) {
    layer.number(layer[key], value, Scribe::When::Birth);
  };
  write_key("delay", start_ + wait);
  // A parent gives birth in its last frame too.
  const Term left = parents_life_ ? *parents_life_ + kFrame / 2 - wait : kEndless;
  const Term in_time = calculate("step", {0, left});
  if (early_ >= count_ - 1) {
    write_key("count", in_time * count_);
    return;
  }
  if (early_ > 0) {
    write_key("count", early_);
  }
  layer["rate"] = 1 / interval_;
  if (count_ == kEndless && !parents_life_) {
    layer["duration"] = preview_;
    return;
  }
  write_key("duration", calculate("min", {left, (count_ - early_ - 0.5) * interval_}));
  layer["once"] = true;
}

Actor make_actor(Role& role, const Actor* parent, const Term& born, const Term& index,
                 const std::optional<Term>& seed) {
  Sheet& sheet = role.sheet;
  const std::string removal = "CommonValues.Removal.";
  Actor actor{&role, parent, born, index, seed};
  actor.stated_life =
      calculate("max", {actor.ranged("CommonValues.Life", 100, kFrame), kFrame}).called("span");
  if (sheet.flag(removal + "WhenLifeIsExtinct", true)) {
    actor.life = actor.stated_life;
  }
  if (sheet.flag(removal + "WhenParentIsRemoved", false) && parent != nullptr && parent->life) {
    const Term left = calculate("max", {parent->born + *parent->life - born, kFrame / 2});
    actor.life = actor.life ? calculate("min", {*actor.life, left}) : left;
  }
  if (const double afterlife = afterlife_of(sheet); actor.life) {
    actor.life = *actor.life + afterlife;
  }
  actor.lives_as_stated = actor.life == actor.stated_life;
  return actor;
}

}  // namespace mote::importer::effekseer
