#include "vulkan/headless/meter.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {

Result<> Meter::time_passes(const Device& device) {
  MOTE_TRY_ASSIGN(stopwatch_, Stopwatch::create(device));
  return {};
}

void Meter::stop_recording() {
  cost_.cpu_seconds +=
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void Meter::begin(const Commands& commands) {
  if (stopwatch_) {
    stopwatch_->begin(commands);
  }
}

void Meter::mark(const Commands& commands, std::string_view name) {
  if (stopwatch_) {
    stopwatch_->mark(commands, name);
  }
}

void Meter::read() {
  if (stopwatch_) {
    add({.times = stopwatch_->read()});
  }
}

void Meter::add(const SimulationCost& cost) {
  cost_.bytes_uploaded += cost.bytes_uploaded;
  cost_.commands += cost.commands;
  for (const PassTime& time : cost.times) {
    const auto found = std::ranges::find(cost_.times, time.name, &PassTime::name);
    PassTime& sum =
        found != cost_.times.end() ? *found : cost_.times.emplace_back(PassTime{time.name});
    sum.seconds += time.seconds;
  }
}

HeadlessCost Meter::take() {
  return std::exchange(cost_, {});
}

}  // namespace mote::vulkan
