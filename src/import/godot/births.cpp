// Godot gives each of `amount` particles a birth in every `lifetime`, and explosiveness squeezes
// those births toward its start.
#include <algorithm>
#include <cmath>
#include <string>

#include "format/number_text.h"
#include "import/godot/steps.h"
#include "ir/limits.h"

namespace mote::importer::godot {
namespace {

struct Cycle {
  double count;
  double seconds;
  double active;  // the part of it in which they are born

  bool is_burst() const { return active < ir::kMinLoop; }
  bool is_even() const { return active >= seconds; }
};

double as_written(double number) {
  return format::parse_number(number_text(number)).value_or(number);
}

void write_stream(const Cycle& cycle, double duration, Item& layer) {
  const double rate = cycle.count / cycle.active;
  const double births = std::ceil(rate * duration - 1e-4);
  // Rounding must not let in the birth that falls at the very end.
  const bool overruns = as_written(rate) * as_written(duration) > births * (1 + 1e-9);
  layer["rate"] = rate;
  layer["duration"] = overruns ? (births - 0.5) / rate : duration;
}

// One cycle, cut to `seconds`, as a series of bursts. Those too close for one come in groups.
Item series_of(const Emitter& emitter, const Cycle& cycle, double seconds) {
  const double gap = cycle.active / cycle.count;
  const double births = std::clamp(std::ceil(seconds / gap - 1e-4), 1.0, cycle.count);
  double group = std::ceil(ir::kMinLoop / gap - 1e-6);
  for (const double most = group + std::min(group, 1000.0);
       group < most && std::fmod(births, group) != 0;) {
    ++group;
  }
  if (group > 1) {
    emitter.node.approximate("explosiveness", "births less than 1 ms apart come together");
  }
  Item burst;
  burst["count"] = group;
  burst["repeat"] = std::max(std::round(births / group), 1.0);
  burst["every"] = gap * group;
  return burst;
}

void write_for(const Emitter& emitter, const Cycle& cycle, double seconds, Item& layer) {
  const double turns = std::max(std::ceil(seconds / cycle.seconds - 1e-4), 1.0);
  layer["once"] = true;
  if ((cycle.is_burst() || cycle.count == 1) && turns == 1) {
    layer["count"] = cycle.count;
  } else if (cycle.is_burst()) {
    Item& burst = layer["bursts"].add();
    burst["count"] = cycle.count;
    burst["repeat"] = turns;
    burst["every"] = cycle.seconds;
  } else if (turns == 1 || cycle.is_even()) {
    write_stream(cycle, turns == 1 ? std::min(seconds, cycle.active) : seconds, layer);
  } else if (turns > ir::kMaxBursts) {
    emitter.node.approximate("explosiveness", "its births are spread evenly");
    write_stream({cycle.count, cycle.seconds, cycle.seconds}, seconds, layer);
  } else {
    for (int turn = 0; turn < turns; ++turn) {
      const double start = turn * cycle.seconds;
      layer["bursts"].add(series_of(emitter, cycle, seconds - start))["at"] = start;
    }
  }
}

void judge_pacing(const Emitter& emitter, const Cycle& cycle, const Window& window) {
  Object& node = emitter.node;
  if (cycle.is_burst()) {
    node.idle("randomness", "all are born at once");
  } else {
    node.approximate("randomness", "births are evenly spaced; Godot delays each by up to one gap");
  }
  node.carry("emitting", window.is_animated || node.flag("one_shot")
                             ? ""
                             : "it plays with the effect, where Godot waits for a script");
  node.carry("preprocess", window.start > 0 ? "it is seen during its head start" : "");
  if (!emitter.is_old && emitter.pace != 1) {
    node.approximate("preprocess", "it is divided by `speed_scale`, as in the latest Godot 4");
  }
  // All but Godot 4's GPU particles put a short life's successor ahead of its turn.
  const bool keeps_turns = (emitter.is_gpu && !emitter.is_old) || node.flag("one_shot");
  emitter.motion.carry("lifetime_randomness",
                       keeps_turns ? "" : "a particle that dies early is not born again early");
}

}  // namespace

double head_start(const Emitter& emitter) {
  const double seconds = emitter.node.number("preprocess") / (emitter.is_old ? 1 : emitter.pace);
  return std::clamp(seconds, 0.0, 3600.0);
}

std::optional<double> write_births(const Emitter& emitter, Window window, double prewarm,
                                   Item& layer) {
  Object& node = emitter.node;
  const double share = std::clamp(node.exact("amount_ratio").number_or(1), 0.0, 1.0);
  const double amount = std::clamp(node.exact("amount").number_or(8), 1.0, 1e7);
  const double squeeze = std::clamp(node.exact("explosiveness").number_or(0), 0.0, 1.0);
  const Cycle cycle{std::max(std::round(amount * share), 1.0), emitter.lifetime,
                    emitter.lifetime * (1 - squeeze)};
  if (share == 0) {
    node.approximate("amount_ratio", "one particle is born, where Godot has none");
  }
  judge_pacing(emitter, cycle, window);

  const double start = window.start - head_start(emitter);
  layer["delay"] = std::max(start + prewarm, 0.0);
  if (node.exact("one_shot").flag_or(false)) {
    window.end = std::min(window.end, start + cycle.seconds);
  }
  if (window.end != kForever) {
    write_for(emitter, cycle, window.end - start, layer);
    return std::nullopt;
  }
  if (cycle.is_burst()) {
    layer["count"] = cycle.count;
    return std::max(cycle.seconds, ir::kMinLoop);
  }
  if (cycle.is_even()) {
    write_stream(cycle, cycle.seconds + head_start(emitter), layer);
    return std::nullopt;
  }
  layer["bursts"].add(series_of(emitter, cycle, cycle.seconds));
  return cycle.seconds;
}

}  // namespace mote::importer::godot
