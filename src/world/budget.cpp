// Shares the world's particles out among the classes. It goes by what layers have still to give
// birth to, which is known before they do, so an effect is thinned evenly from its first frame.
#include <algorithm>
#include <cmath>

#include "world/simulation.h"

namespace mote::world {
namespace {

constexpr std::array kHighestFirst{Budget::Hero, Budget::Combat, Budget::Ambient};

// Heroes are never thinned. Within another class, the core comes first.
void share_out(const Demand& demand, double budget, Population& population) {
  double left = budget;
  for (const Budget level : kHighestFirst) {
    const ClassDemand& asked = demand[index_of(level)];
    left -= asked.settled;
    for (std::size_t part = 0; part < asked.wanted.size(); ++part) {
      const bool has_all = level == Budget::Hero || asked.wanted[part] <= std::max(left, 0.0);
      const double share = has_all ? 1 : std::max(left, 0.0) / asked.wanted[part];
      population.shares[index_of(level)][part] = share;
      left -= share * asked.wanted[part];
    }
  }
}

}  // namespace

void LiveLayer::add_demand(Demand& demand) {
  if (program_.role != ir::Role::Particles) {
    return;
  }
  const double life = program_.typical_life;
  const std::size_t part = program_.is_core() ? 0 : 1;
  for (const Emitter& emitter : emitters_) {
    if (emitter.instance == kNoInstance || is_over(emitter)) {
      continue;
    }
    const InstanceState& instance = instance_of(emitter);
    const Schedule& schedule = emitter.schedule;
    const bool gives_birth = schedule.has_births_to_come && !instance.is_stopped &&
                             !emitter.is_draining && !instance.is_asleep;
    const bool goes_on = gives_birth && instance.runs_until_stopped && !program_.once &&
                         (program_.has_stream || effect_->loop != 0);
    const double rate = schedule.is_flowing ? schedule.rate : schedule.wanted_rate;
    double wanted = 0;
    if (goes_on) {
      wanted =
          rate * life + schedule.burst_births *
                            (effect_->loop != 0 ? std::ceil(life / to_seconds(effect_->loop)) : 1);
    } else if (gives_birth) {
      const Ticks stream_left =
          schedule.delay + schedule.duration - std::max(instance.clock, schedule.delay);
      wanted = rate * std::clamp(to_seconds(stream_left), 0.0, life) + schedule.burst_births;
    }
    double due = 0;
    for (std::size_t run = std::max<std::size_t>(emitter.first_run, runs_placed_);
         run < runs_.size() && &emitters_[runs_[run].row] == &emitter; ++run) {
      due += static_cast<double>(runs_[run].count - count_unseen(runs_[run]));
    }
    wanted = goes_on ? std::max(wanted, due) : wanted + due;
    wanted = program_.capacity != 0 ? std::min<double>(wanted, program_.capacity) : wanted;

    const double share = population_.wanted_share(instance, *effect_, program_);
    ClassDemand& asked = demand[index_of(instance.budget)];
    asked.settled += (goes_on ? 0 : emitter.alive) + emitter.descendants;
    asked.played_on_device += emitter.descendants;
    asked.wanted[part] += wanted * share;
    // Thinning a short run can keep a birth or two more than its share.
    asked.due[part] += share > 0 && share < 1 ? std::min(due, due * share + 2) : due * share;
  }
}

void Simulation::apportion_budget() {
  population_.shares.fill({1, 1});
  population_.allowances.fill(std::numeric_limits<std::uint64_t>::max());
  if (!budget) {
    return;
  }
  Demand demand;
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->add_demand(demand);
  }
  share_out(demand, *budget, population_);

  // Detail makes way before the core does.
  const auto evict = [&](Budget level, std::int64_t wanted) {
    std::int64_t evicted = 0;
    for (const bool is_core : {false, true}) {
      for (const Owned<LiveLayer>& layer : layers_) {
        if (evicted < wanted && layer->pool().program.is_core() == is_core) {
          evicted += static_cast<std::int64_t>(
              layer->evict(level, static_cast<std::uint64_t>(wanted - evicted), workers_.own()));
        }
      }
    }
    return evicted;
  };

  std::int64_t room =
      std::int64_t{*budget} - static_cast<std::int64_t>(options_.max_particles - population_.room);
  for (const ClassDemand& asked : demand) {
    room -= asked.played_on_device;
  }
  for (std::size_t level = 0; level < kBudgetClasses && room < 0; ++level) {
    room += evict(static_cast<Budget>(level), -room);
  }
  for (const Budget level : kHighestFirst) {
    const auto& due = demand[index_of(level)].due;
    const auto& shares = population_.shares[index_of(level)];
    const auto births = static_cast<std::int64_t>(
        std::min<double>(std::ceil(due[0] * shares[0] + due[1] * shares[1]), *budget));
    for (std::size_t lower = 0; lower < index_of(level) && room < births; ++lower) {
      room += evict(static_cast<Budget>(lower), births - room);
    }
    // Thinning rounds each run its own way, so a class may use what those below it do not ask for.
    const auto asks = [&](const ClassDemand& other) { return other.due[0] + other.due[1] > 0; };
    const bool is_last = std::none_of(demand.begin(), demand.begin() + index_of(level), asks);
    const std::int64_t allowed = std::max<std::int64_t>(is_last ? room : std::min(room, births), 0);
    population_.allowances[index_of(level)] = static_cast<std::uint64_t>(allowed);
    room -= allowed;
  }
}

}  // namespace mote::world
