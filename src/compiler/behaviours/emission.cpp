#include <algorithm>
#include <cmath>
#include <string>

#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

constexpr Limits kSeconds{0, ir::kMaxSeconds};

// Every whole number of a range is as likely as another.
Float whole_number(const Scope& scope, const description::Number& written, const std::string& key,
                   double least) {
  if (const auto* range = std::get_if<description::Range>(&written)) {
    const Float extra = floor(scope.random(key) * (range->max - range->min + 1));
    return min(extra, range->max - range->min) + range->min;
  }
  return round(scope.number(written, key, {least, ir::kMaxCount}));
}

// Each burst draws its own number.
Float burst_count(const Scope& instance, const description::Number& written,
                  const std::string& key) {
  Scope burst = instance;
  burst.seed = hash(instance.seed, ir::input<Int>(Input::Burst));
  return whole_number(burst, written, key, 0);
}

// `count` is the entry after those of `bursts`.
BurstTiming burst_timing(const Scope& instance) {
  const description::Layer& layer = instance.layer;
  BurstTiming timing{layer.count ? burst_count(instance, *layer.count, "count") : 0};
  for (std::size_t index = 0; layer.bursts && index < layer.bursts->size(); ++index) {
    const description::Burst& burst = (*layer.bursts)[index];
    const std::string key = "bursts" + std::to_string(index);
    const Mask is_asked = equal(input(Input::BurstEntry), static_cast<double>(index));
    const Float every =
        burst.every ? instance.number(*burst.every, key + ".every", {ir::kMinLoop, ir::kMaxSeconds})
                    : 1;
    timing = {
        select(is_asked, burst_count(instance, *burst.count, key + ".count"), timing.count),
        select(is_asked, instance.number(*burst.at, key + ".at", kSeconds), timing.at),
        select(is_asked, whole_number(instance, *burst.repeat, key + ".repeat", 1), timing.repeat),
        select(is_asked, every, timing.every)};
  }
  return timing;
}

double greatest(const std::optional<description::Number>& written) {
  const auto* range = written ? std::get_if<description::Range>(&*written) : nullptr;
  return range != nullptr ? range->max : ir::kMaxSeconds;
}

}  // namespace

Emission emission(const Scope& instance) {
  const description::Layer& layer = instance.layer;
  return {
      .rate = layer.rate ? instance.number(*layer.rate, "rate", {0, ir::kMaxRate}) : 0,
      .per_meter =
          layer.per_meter ? instance.number(*layer.per_meter, "perMeter", kNotNegative) : 0,
      .delay = instance.number(*layer.delay, "delay", kSeconds),
      .duration = instance.number(*layer.duration, "duration", kSeconds),
      .burst = burst_timing(instance),
  };
}

std::uint32_t typical_births(const description::Layer& layer) {
  constexpr double kGuess = 64;
  const auto most = [](const std::optional<description::Number>& written, double guess) {
    return !written                                               ? 0
           : std::holds_alternative<description::Range>(*written) ? greatest(written)
                                                                  : guess;
  };
  double births =
      most(layer.count, kGuess) + std::ceil(most(layer.rate, kGuess) * most(layer.duration, 1));
  for (const description::Burst& burst : layer.bursts.value_or(std::vector<description::Burst>())) {
    births += most(burst.count, kGuess) * most(burst.repeat, 1);
  }
  return static_cast<std::uint32_t>(std::min<double>(births, ir::kMaxCount));
}

double last_birth(const description::Layer& layer) {
  double after_delay = layer.rate || layer.per_meter ? greatest(layer.duration) : 0;
  for (const description::Burst& burst : layer.bursts.value_or(std::vector<description::Burst>())) {
    after_delay = std::max(
        after_delay, greatest(burst.at) + (greatest(burst.repeat) - 1) * greatest(burst.every));
  }
  return std::min(greatest(layer.delay) + after_delay, ir::kMaxSeconds);
}

}  // namespace mote::compiler
