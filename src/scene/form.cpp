// From the host's shapes to forms.
#include <algorithm>

#include "scene/ranges.h"
#include "scene/solid.h"

namespace mote::scene {
namespace {

constexpr std::uint32_t kMaxSamples = 16384;
// Farther than anything, and still a float when it is doubled.
constexpr float kEndless = 1e30f;
// The sine of the least angle between a box's two axes.
constexpr double kLeastAngle = 1e-4;

std::optional<Form> form_of_shape(const Plane& plane) {
  if (!is_in_the_world(plane.point) || !is_direction(plane.normal)) {
    return std::nullopt;
  }
  return Form{Form::Kind::Plane, widen(plane.point), unit(widen(plane.normal))};
}

std::optional<Form> form_of_shape(const Sphere& sphere) {
  if (!is_in_the_world(sphere.center) || !is_length(sphere.radius)) {
    return std::nullopt;
  }
  return Form{.origin = widen(sphere.center), .box = {.rounding = sphere.radius}};
}

std::optional<Form> form_of_shape(const Capsule& capsule) {
  const Wide span = widen(capsule.to) - widen(capsule.from);
  if (!is_in_the_world(capsule.from) || !is_moderate(length(span)) || !is_length(capsule.radius)) {
    return std::nullopt;
  }
  Form form{.origin = widen(capsule.from) + span * 0.5, .box = {.rounding = capsule.radius}};
  if (length(span) > 0) {
    const Wide along = unit(span);
    const Wide across = unit(cross(along, std::abs(along.x) < 0.5 ? Wide{1, 0, 0} : Wide{0, 1, 0}));
    form.box.axes = {along, across, cross(along, across)};
    form.box.half_size[0] = length(span) / 2;
  }
  return form;
}

std::optional<Form> form_of_shape(const OrientedBox& box) {
  const Vec3 half = box.half_size;
  if (!is_in_the_world(box.center) || !is_length(half.x) || !is_length(half.y) ||
      !is_length(half.z) || !is_direction(box.x_axis) || !is_direction(box.y_axis)) {
    return std::nullopt;
  }
  const Wide x = unit(widen(box.x_axis));
  const Wide z = cross(x, unit(widen(box.y_axis)));
  if (length(z) < kLeastAngle) {
    return std::nullopt;
  }
  return Form{.origin = widen(box.center),
              .box = {{x, cross(unit(z), x), unit(z)}, {half.x, half.y, half.z}}};
}

std::optional<Form> form_of_shape(const HeightField& field) {
  const auto is_side = [](std::uint32_t samples, float spacing) {
    return samples >= 2 && samples <= kMaxSamples && is_length(spacing);
  };
  if (!is_in_the_world(field.corner) || !is_side(field.samples_x, field.spacing_x) ||
      !is_side(field.samples_z, field.spacing_z) ||
      field.heights.size() != std::size_t{field.samples_x} * field.samples_z ||
      !std::ranges::all_of(field.heights, is_moderate)) {
    return std::nullopt;
  }
  return Form{.kind = Form::Kind::HeightField,
              .origin = widen(field.corner),
              .grid = {field.spacing_x, field.spacing_z, field.samples_x, field.samples_z,
                       std::ranges::max(field.heights)}};
}

std::optional<Form> form_of_shape(const BakedMesh& mesh) {
  const Shared<Volume> volume = Volume::of(mesh.field);
  if (!volume || !is_length(mesh.scale)) {
    return std::nullopt;
  }
  const double cell = volume->cell * mesh.scale;
  std::optional<Form> form = form_of_shape(OrientedBox{
      mesh.position, narrow(volume->last_sample() * (cell / 2)), mesh.x_axis, mesh.y_axis});
  if (form) {
    form->kind = Form::Kind::BakedMesh;
    form->origin = form->origin + form->box.to_world(volume->corner * mesh.scale);
    form->cell = cell;
  }
  return form;
}

}  // namespace

std::optional<Form> form_of(const Collider& collider) {
  return std::visit([](const auto& shape) { return form_of_shape(shape); }, collider);
}

Extent extent_of(const Form& form) {
  if (form.kind == Form::Kind::Plane) {
    return {form.origin, {kEndless, kEndless, kEndless}, narrow(form.normal)};
  }
  if (form.kind == Form::Kind::HeightField) {
    const Grid& grid = form.grid;
    const Wide half{grid.spacing_x * (grid.samples_x - 1) / 2, kEndless,
                    grid.spacing_z * (grid.samples_z - 1) / 2};
    return {form.origin + Wide{half.x, grid.top, half.z}, narrow(half), {0, 1, 0}};
  }
  Wide half = Wide{1, 1, 1} * form.box.rounding;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    half = half + abs(form.box.axes[axis]) * form.box.half_size[axis];
  }
  const auto [x, y, z] = form.box.half_size;
  const Wide to_center = form.kind == Form::Kind::BakedMesh ? form.box.to_world({x, y, z}) : Wide{};
  return {form.origin + to_center, narrow(half)};
}

}  // namespace mote::scene
