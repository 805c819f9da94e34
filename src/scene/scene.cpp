#include "scene/scene.h"

#include <algorithm>

namespace mote::scene {
namespace {

// Past this many changes between two steps, waking every particle is quicker than looking.
constexpr std::size_t kMaxDisturbances = 4096;
constexpr Extent kEverywhere{.half_size = {1e30f, 1e30f, 1e30f}};

std::span<const float> heights_of(const Collider& collider) {
  const auto* field = std::get_if<HeightField>(&collider);
  return field != nullptr ? field->heights : std::span<const float>();
}

}  // namespace

Result<Placed<Collider>, Status> Scene::add(const Collider& collider) {
  const std::optional<Form> form = form_of(collider);
  if (!form) {
    return Status::InvalidArgument;
  }
  Solid solid(disturbed_.allocator());
  solid.form = *form;
  solid.extent = extent_of(*form);
  if (!solid.heights.assign(heights_of(collider))) {
    return Status::OutOfMemory;
  }
  const auto placed = solids_.add(std::move(solid));
  if (!placed) {
    return Status::OutOfMemory;
  }
  disturb(extent_of(*form));
  return *placed;
}

Status Scene::update(Placed<Collider> placed, const Collider& collider) {
  Solid* const solid = solids_.find(placed);
  if (solid == nullptr) {
    return Status::StaleHandle;
  }
  const std::optional<Form> form = form_of(collider);
  if (!form) {
    return Status::InvalidArgument;
  }
  // Hosts update every collider in every frame, and that must not keep particles awake.
  if (*form == solid->form && std::ranges::equal(heights_of(collider), solid->heights)) {
    return Status::Ok;
  }
  if (!solid->heights.assign(heights_of(collider))) {
    return Status::OutOfMemory;
  }
  disturb(solid->extent);
  solid->form = *form;
  solid->extent = extent_of(*form);
  disturb(solid->extent);
  return Status::Ok;
}

Status Scene::remove(Placed<Collider> placed) {
  const Solid* const solid = solids_.find(placed);
  if (solid == nullptr) {
    return Status::StaleHandle;
  }
  disturb(solid->extent);
  solids_.remove(solid);
  return Status::Ok;
}

Result<Placed<Zone>, Status> Scene::add(const Zone& zone) {
  const std::optional<Current> current = current_of(zone);
  if (!current) {
    return Status::InvalidArgument;
  }
  const auto placed = currents_.add(*current);
  if (!placed) {
    return Status::OutOfMemory;
  }
  return *placed;
}

Status Scene::update(Placed<Zone> placed, const Zone& zone) {
  Current* const current = currents_.find(placed);
  if (current == nullptr) {
    return Status::StaleHandle;
  }
  std::optional<Current> next = current_of(zone);
  if (!next) {
    return Status::InvalidArgument;
  }
  next->age = current->age;
  *current = *next;
  return Status::Ok;
}

Status Scene::remove(Placed<Zone> placed) {
  const Current* const current = currents_.find(placed);
  if (current == nullptr) {
    return Status::StaleHandle;
  }
  currents_.remove(current);
  return Status::Ok;
}

void Scene::set_ray_caster(RayCaster* caster) {
  is_all_disturbed_ |= caster != ray_caster_;
  ray_caster_ = caster;
}

Status Scene::wake(const Sphere& around) {
  const std::optional<Form> form = form_of(around);
  if (!form) {
    return Status::InvalidArgument;
  }
  disturb(extent_of(*form));
  return Status::Ok;
}

void Scene::shift(Position by) {
  const auto move = [by](Wide& place) { place = place + widen(by); };
  for (Solid& solid : solids_.items()) {
    move(solid.form.origin);
    move(solid.extent.center);
  }
  for (Current& current : currents_.items()) {
    move(current.extent.center);
  }
  for (Extent& extent : disturbed_) {
    move(extent.center);
  }
}

void Scene::begin_step(double seconds) {
  step_seconds_ = seconds;
  for (Current& current : currents_.items()) {
    current.age += seconds;
  }
}

void Scene::end_step() {
  currents_.remove_if([](const Current& current) { return current.age >= current.duration; });
  disturbed_.clear();
  is_all_disturbed_ = false;
}

std::span<const Extent> Scene::disturbed() const {
  return is_all_disturbed_ ? std::span(&kEverywhere, 1) : std::span<const Extent>(disturbed_);
}

bool Scene::has(Zone::Kind kind) const {
  return std::ranges::find(currents(), kind, &Current::kind) != currents().end();
}

void Scene::disturb(const Extent& extent) {
  is_all_disturbed_ |= disturbed_.size() == kMaxDisturbances || !disturbed_.push(extent);
}

}  // namespace mote::scene
