#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

// Each burst draws its own number, and every whole number of a range is as likely as another.
Float burst_count(const Scope& instance, const description::Number& written) {
  Scope burst = instance;
  burst.seed = hash(instance.seed, ir::input<Int>(Input::Burst));
  if (const auto* range = std::get_if<description::Range>(&written)) {
    const Float extra = floor(burst.random("count") * (range->max - range->min + 1));
    return min(extra, range->max - range->min) + range->min;
  }
  return round(burst.number(written, "count", {0, ir::kMaxCount}));
}

}  // namespace

Emission emission(const Scope& instance) {
  const description::Layer& layer = instance.layer;
  return {
      .rate = layer.rate ? instance.number(*layer.rate, "rate", {0, ir::kMaxRate}) : 0,
      .count = layer.count ? burst_count(instance, *layer.count) : 0,
      .delay = instance.number(*layer.delay, "delay", {0, ir::kMaxSeconds}),
      .duration = instance.number(*layer.duration, "duration", {0, ir::kMaxSeconds}),
  };
}

}  // namespace mote::compiler
