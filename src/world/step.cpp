// The order of a step.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "world/simulation.h"

namespace mote::world {

Status Simulation::step(double seconds, Vec3 wind) {
  finished_.clear();
  population_.ran_out_of_memory = false;
  follow_reloads();

  const double exact = seconds * kTicksPerSecond + tick_fraction_;
  Ticks left = seconds > 0 ? static_cast<Ticks>(std::floor(exact + 0.5)) : 0;
  tick_fraction_ = exact - static_cast<double>(left);
  do {
    const Ticks length = std::min(left, kLongestStep);
    take_piece(length, length == left ? 1 : static_cast<double>(length) / static_cast<double>(left),
               wind);
    left -= length;
  } while (left > 0);

  free_retired_layers();
  return population_.ran_out_of_memory ? Status::OutOfMemory : Status::Ok;
}

void Simulation::take_piece(Ticks length, double share, Vec3 wind) {
  const double seconds = to_seconds(length);
  scene().begin_step(seconds);
  for (const std::uint32_t index : instances().playing()) {
    InstanceState& instance = instances()[index];
    instance.step = length;
    instance.clock += length;
    instance.has_births_to_come = false;
    instance.revision += instance.path.advance(seconds, share) ? 1 : 0;
  }

  busy_layers_.clear();
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->begin_step();
    if (layer->counts().alive > 0) {
      busy_layers_.push_reserved(layer.get());
    }
  }
  advance_and_bury(false, wind);

  // Effects never play each other in a circle, so this ends within kMaxEventDepth rounds.
  give_births(wind);
  while (!population_.pending_plays.empty()) {
    start_pending_plays(length);
    give_births(wind);
  }

  for (const Owned<LiveLayer>& layer : layers_) {
    layer->pool().pages.close_gaps();
  }
  // Without room to report them, they finish in a later step.
  if (finished_.reserve(finished_.size() + instances().playing().size())) {
    instances().remove_finished(finished_);
  } else {
    population_.ran_out_of_memory = true;
  }
  scene().end_step();
  scene().meshes.end_step([&](std::uint32_t index, std::uint32_t generation) {
    return instances().find({index, generation}) != nullptr;
  });
}

template <class Work>
void Simulation::for_each_unstepped_page(Work work) {
  tasks_.clear();
  std::size_t particles = 0;
  for (LiveLayer* layer : busy_layers_) {
    for (cpu::Page& page : layer->pool().pages.in_use()) {
      if (page.stepped == page.count) {
        continue;
      }
      particles += page.count - page.stepped;
      if (!tasks_.push({&layer->pool(), &page})) {
        work(layer->pool(), page, workers_.own());
      }
    }
  }
  workers_.run(tasks_.size(), particles, [&](std::size_t index, cpu::Scratch& scratch) {
    work(*tasks_[index].pool, *tasks_[index].page, scratch);
  });
}

void Simulation::advance_and_bury(bool newborns, Vec3 wind) {
  RayCaster* const caster = scene().ray_caster();
  const bool casts_rays = caster != nullptr && rays_.reserve();
  population_.ran_out_of_memory |= caster != nullptr && !casts_rays;
  for (LiveLayer* layer : busy_layers_) {
    layer->pool().prepare_advance({layer->longest_step(), newborns, gravity, wind, casts_rays},
                                  workers_.own());
    if (layer->pool().casts_rays()) {
      rays_.add(layer->pool(), *caster);
    }
  }
  if (casts_rays) {
    rays_.finish(*caster);
  }
  for_each_unstepped_page(
      [](cpu::Pool& pool, cpu::Page& page, cpu::Scratch& scratch) { pool.advance(page, scratch); });
  for (LiveLayer* layer : busy_layers_) {
    layer->bury(workers_.own());
  }
}

void Simulation::give_births(Vec3 wind) {
  busy_layers_.clear();
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->plan_new_emitters();
    if (layer->place_newborns() > 0) {
      layer->pool().prepare_birth(workers_.own());
      busy_layers_.push_reserved(layer.get());
    }
  }
  for_each_unstepped_page([](cpu::Pool& pool, cpu::Page& page, cpu::Scratch& scratch) {
    pool.give_birth(page, scratch);
  });
  for (LiveLayer* layer : busy_layers_) {
    layer->admit_newborns(workers_.own());
  }
  advance_and_bury(true, wind);
}

// In the order in which they happened, which owes nothing to where their parents lay in memory.
void Simulation::start_pending_plays(Ticks step) {
  Array<PendingPlay>& plays = population_.pending_plays;
  std::ranges::sort(plays, {}, [](const PendingPlay& play) {
    return std::tuple(-play.age, play.parent_number, play.layer, play.id);
  });
  for (const PendingPlay& play : plays) {
    InstanceState child{.clock = play.age,
                        .step = step,
                        .has_births_to_come = false,
                        .path = Path(play.spot),
                        .effect = *play.effect,
                        .seed = play.seed,
                        .parent = play.parent,
                        .inherit = play.inherit};
    child.adopt(ir::EffectSlot::program_of(child.effect));
    if (is_valid(play.spot) ? add(std::move(child)) : refuse_play()) {
      ++instances()[play.parent].children;
    }
  }
  plays.clear();
}

}  // namespace mote::world
