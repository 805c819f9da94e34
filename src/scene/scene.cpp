#include "scene/scene.h"

#include <algorithm>
#include <utility>

namespace mote::scene {
namespace {

// Past this many changes between two steps, waking every particle is quicker than looking.
constexpr std::size_t kMaxDisturbances = 4096;
constexpr Extent kEverywhere{.half_size = {1e30f, 1e30f, 1e30f}};

std::span<const float> heights_of(const Collider& collider) {
  const auto* field = std::get_if<HeightField>(&collider);
  return field != nullptr ? field->heights : std::span<const float>();
}

Shared<Volume> volume_of(const Collider& collider) {
  const auto* mesh = std::get_if<BakedMesh>(&collider);
  return mesh != nullptr ? Volume::of(mesh->field) : Shared<Volume>();
}

bool has_samples_of(const Collider& collider, const Solid& solid) {
  return volume_of(collider).get() == solid.volume.get() &&
         std::ranges::equal(heights_of(collider), solid.heights);
}

// False, and the solid as it was, if memory ran out.
bool take_samples(const Collider& collider, Solid& solid) {
  if (!solid.heights.assign(heights_of(collider))) {
    return false;
  }
  solid.volume = volume_of(collider);
  solid.samples_revision = solid.volume ? solid.volume->revision : next_revision();
  return true;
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
  if (!take_samples(collider, solid)) {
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
  const bool keeps_samples = has_samples_of(collider, *solid);
  if (*form == solid->form && keeps_samples) {
    return Status::Ok;
  }
  if (!keeps_samples && !take_samples(collider, *solid)) {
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
  currents_revision_ = next_revision();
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
  currents_revision_ = next_revision();
  return Status::Ok;
}

Status Scene::remove(Placed<Zone> placed) {
  const Current* const current = currents_.find(placed);
  if (current == nullptr) {
    return Status::StaleHandle;
  }
  currents_.remove(current);
  currents_revision_ = next_revision();
  return Status::Ok;
}

void Scene::set_ray_caster(RayCaster* caster) {
  if (std::exchange(ray_caster_, caster) != caster) {
    disturb(kEverywhere);
  }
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
  solids_revision_ = next_revision();
  currents_revision_ = next_revision();
}

void Scene::begin_step(double seconds) {
  step_seconds_ = seconds;
  for (Current& current : currents_.items()) {
    current.age += seconds;
    currents_revision_ = current.fades() ? next_revision() : currents_revision_;
  }
}

void Scene::end_step() {
  const std::size_t count = currents().size();
  currents_.remove_if([](const Current& current) { return current.age >= current.duration; });
  currents_revision_ = currents().size() == count ? currents_revision_ : next_revision();
  solids_revision_ = disturbed().empty() ? solids_revision_ : next_revision();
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
  solids_revision_ = next_revision();
}

}  // namespace mote::scene
