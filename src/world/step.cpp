// The order of a step.
#include <algorithm>

#include "world/simulation.h"

namespace mote::world {

Status Simulation::step(double seconds, Vec3 wind) {
  instances().free_reported(finished_);
  finished_.clear();
  finished_slots_ = 0;
  events_.clear();
  population_.ran_out_of_memory = false;
  population_.wind = wind;
  free_retired_layers();
  hear_devices();
  follow_reloads();

  scene().begin_step(move_goals(seconds));
  review_detail();
  for (bool is_behind = true; is_behind;) {
    is_behind = move_clocks(kNoInstance);
    take_piece();
    if (is_behind) {
      instances().remove_finished(nullptr);
    }
  }
  scene().end_step();

  // Without room to report them, they finish in a later step.
  if (finished_.reserve(instances().playing().size())) {
    instances().remove_finished(&finished_);
  } else {
    population_.ran_out_of_memory = true;
  }
  finished_slots_ = finished_.size();
  scene().meshes.end_step([&](std::uint32_t index, std::uint32_t generation) {
    return instances().find({index, generation}) != nullptr;
  });
  return population_.ran_out_of_memory ? Status::OutOfMemory : Status::Ok;
}

// Each instance's clock has just moved on by its own step.
void Simulation::take_piece() {
  busy_layers_.clear();
  for (const Owned<LiveLayer>& layer : layers_) {
    if (layer->begin_step()) {
      busy_layers_.push_reserved(layer.get());
    }
  }
  advance_and_bury(false);

  // Effects never play each other in a circle, so this ends within kMaxEventDepth rounds.
  give_births();
  while (!population_.happenings.empty()) {
    act_on_happenings();
    give_births();
  }

  for (const Owned<LiveLayer>& layer : layers_) {
    layer->pool().pages.close_gaps();
    if (layer->device() != nullptr) {
      layer->send_order(true);
    }
  }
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
      if (layer->pool().contact_listener != nullptr || !tasks_.push({&layer->pool(), &page})) {
        work(layer->pool(), page, workers_.own());
      }
    }
  }
  // Last to first, since drawing goes first to last: each begins with what the other left in cache.
  std::ranges::reverse(tasks_);
  workers_.run(tasks_.size(), particles, [&](std::size_t index, cpu::Scratch& scratch) {
    work(*tasks_[index].pool, *tasks_[index].page, scratch);
  });
}

void Simulation::advance_and_bury(bool newborns) {
  RayCaster* const caster = scene().ray_caster();
  const bool casts_rays = caster != nullptr && rays_.reserve();
  population_.ran_out_of_memory |= caster != nullptr && !casts_rays;
  for (LiveLayer* layer : busy_layers_) {
    layer->pool().prepare_advance(
        {layer->longest_step(), newborns, population_.gravity, population_.wind, casts_rays},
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

void Simulation::give_births() {
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->plan_new_emitters();
  }
  apportion_budget();

  busy_layers_.clear();
  for (const Owned<LiveLayer>& layer : layers_) {
    if (layer->place_newborns() > 0) {
      layer->pool().prepare_birth(workers_.own());
      busy_layers_.push_reserved(layer.get());
    }
  }
  for_each_unstepped_page([](cpu::Pool& pool, cpu::Page& page, cpu::Scratch& scratch) {
    pool.give_birth(page, scratch);
  });
  for (LiveLayer* layer : busy_layers_) {
    layer->pool().finish_birth();
    layer->admit_newborns(workers_.own());
    layer->fire_birth_events(workers_.own());
  }
  advance_and_bury(true);
}

}  // namespace mote::world
