#include "vulkan/paint/environment.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/geometry.h"
#include "vulkan/render/ranges.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

// A light has a lamp all to itself once it is this many times as strong as any that has none.
constexpr float kOwnLampStrength = 1.5f;

float peak(Rgb color) {
  return std::max({color.r, color.g, color.b});
}

Rgb scaled(Rgb color, float factor) {
  return {color.r * factor, color.g * factor, color.b * factor};
}

bool shines(const Light& light) {
  return all_within({light.position.x, light.position.y, light.position.z}, -kLargestNumber) &&
         all_within({light.range}, 1e-6f) &&
         all_within({light.color.r, light.color.g, light.color.b}, 0) && peak(light.color) > 0;
}

// Its brightness, times about the share of the picture that it reaches.
float strength_of(const Light& light) {
  const float squared = light.range * light.range;
  return peak(light.color) * squared / (squared + dot(light.position, light.position));
}

Lamp lamp_of(const Light& light) {
  return {light.position, 1 / (light.range * light.range), light.color};
}

// One lamp that spans several lights, and puts about as much into the air as they do. The further
// apart they are, the more even it is.
Lamp pooled(std::span<const Light> lights) {
  const auto weight_of = [](const Light& light) {
    return double{peak(light.color)} * light.range * light.range;
  };
  double total = 0;
  for (const Light& light : lights) {
    total += weight_of(light);
  }
  const auto share_of = [&](const Light& light) {
    return static_cast<float>(weight_of(light) / total);
  };
  Vec3 centre;
  float own_squared = 0;
  for (const Light& light : lights) {
    centre = centre + light.position * share_of(light);
    own_squared += share_of(light) * light.range * light.range;
  }
  float squared = own_squared;
  for (const Light& light : lights) {
    // An even lamp's light lies at a mean square distance of a quarter of its range's square.
    squared += 4 * share_of(light) * dot(light.position - centre, light.position - centre);
  }

  Lamp pool{.position = centre, .per_range_squared = 1 / squared};
  pool.focus = kFocus * own_squared / squared;
  // The falloff's mean over its disc is close to 1 / (3 + 0.29 focus).
  const float thinning =
      std::sqrt(own_squared / squared) * (3 + 0.29f * pool.focus) / (3 + 0.29f * kFocus);
  for (const Light& light : lights) {
    const Rgb spread = scaled(light.color, thinning * light.range * light.range / squared);
    pool.color = {pool.color.r + spread.r, pool.color.g + spread.g, pool.color.b + spread.b};
  }
  return pool;
}

// Past the limit, the weakest lights are pooled. Those a little stronger are partly in the pool, so
// nothing jumps when two change places.
std::vector<Lamp> lamps_for(std::span<const Light> all) {
  std::vector<Light> lights;
  std::ranges::copy_if(all, std::back_inserter(lights), shines);
  std::vector<Lamp> lamps;
  if (lights.size() < kMostLamps) {
    std::ranges::transform(lights, std::back_inserter(lamps), lamp_of);
    return lamps;
  }
  const auto first_pooled = lights.begin() + (kMostLamps - 1);
  std::ranges::nth_element(lights, first_pooled, std::greater{}, strength_of);
  const float threshold = std::max(strength_of(*first_pooled), 1e-30f);
  for (Light& light : std::span(lights.begin(), first_pooled)) {
    const float lead = (strength_of(light) / threshold - 1) / (kOwnLampStrength - 1);
    const float share = std::clamp(lead, 0.0f, 1.0f);
    if (share > 0) {
      lamps.push_back(lamp_of({light.position, light.range, scaled(light.color, share)}));
    }
    light.color = scaled(light.color, 1 - share);
  }
  lamps.push_back(pooled(lights));
  return lamps;
}

// Whether a sphere reaches between the two planes of a band. `aside` is its place across the
// bands, and `half` is how far the picture reaches that way, at a depth of 1 m.
bool reaches(std::size_t band, float aside, float depth, float radius, float half,
             bool perspective) {
  const auto beyond = [&](std::size_t edge) {
    const float place = half * (2 * static_cast<float>(edge) / kLampBands - 1);
    return perspective ? (aside - place * depth) / std::sqrt(1 + place * place) : aside - place;
  };
  return (band == 0 || beyond(band) > -radius) &&
         (band == kLampBands - 1 || beyond(band + 1) < radius);
}

void place_lamps(const DrawData& data, const CameraAxes& axes, Environment& environment) {
  const Camera& camera = data.camera;
  const bool perspective = camera.ortho_height == 0;
  const Vec2 half = half_extent(camera);
  std::uint32_t index = 0;
  for (Lamp lamp : lamps_for(data.lights)) {
    const Vec3 place = in_view(axes, lamp.position);
    const float range = 1 / std::sqrt(lamp.per_range_squared);
    lamp.position = place;
    environment.lamps[index] = lamp;
    for (std::size_t band = 0; band < kLampBands; ++band) {
      const auto bit = [&](float aside, float reach) {
        return reaches(band, aside, -place.z, range, reach, perspective) ? 1U << index : 0;
      };
      environment.lamp_bands[band].in_column |= bit(place.x, half.x);
      environment.lamp_bands[band].in_row |= bit(place.y, half.y);
    }
    ++index;
  }
}

// In doubles, since the camera may be far from the matrix's origin.
void place_sun_shadow(const Camera& camera, const CameraAxes& axes, const SunShadow& shadow,
                      Environment& environment) {
  const double view_to_world[4][4] = {
      {axes.right.x, axes.right.y, axes.right.z, 0},
      {axes.up.x, axes.up.y, axes.up.z, 0},
      {-axes.forward.x, -axes.forward.y, -axes.forward.z, 0},
      {camera.position.x - shadow.origin.x, camera.position.y - shadow.origin.y,
       camera.position.z - shadow.origin.z, 1}};
  for (std::size_t column = 0; column < 4; ++column) {
    for (std::size_t row = 0; row < 4; ++row) {
      double sum = 0;
      for (std::size_t term = 0; term < 4; ++term) {
        sum += shadow.matrix[4 * term + row] * view_to_world[column][term];
      }
      environment.to_sun_shadow[column][row] = static_cast<float>(sum);
    }
  }
}

}  // namespace

Result<> check_environment(const Lighting& lighting) {
  if (!is_finite(lighting.to_sun) || lighting.to_sun == Vec3{}) {
    return Error{"the direction to the sun must be finite and not zero"};
  }
  const Fog& fog = lighting.fog;
  for (const Rgb& light : {lighting.sun, lighting.sky, lighting.bounce, fog.color}) {
    if (!all_within({light.r, light.g, light.b}, 0, 10000)) {
      return Error{"each channel of the sun, the sky, the bounce and the fog must be 0 to 10000"};
    }
  }
  if (!all_within({lighting.shadows, lighting.glow}, 0, 1)) {
    return Error{"the lighting's shadows and glow must be 0 to 1"};
  }
  if (!all_within({fog.density, fog.falloff}, 0, 1000) || !all_within({fog.start}, 0) ||
      !std::isfinite(fog.height)) {
    return Error{
        "the fog's density and falloff must be 0 to 1000, its start 0 or more and its height "
        "finite"};
  }
  const SunShadow& shadow = lighting.sun_shadow;
  if (!std::ranges::all_of(shadow.matrix, [](float value) { return std::isfinite(value); }) ||
      !is_finite(shadow.origin) || !all_within({shadow.bias}, 0)) {
    return Error{"the sun shadow's matrix and origin must be finite, and its bias 0 or more"};
  }
  return {};
}

Environment environment_of(const DrawData& data, const Lighting& lighting, bool has_sun_shadow) {
  const Fog& fog = lighting.fog;
  const double height = std::clamp(data.camera.position.y - fog.height, -1e9, 1e9);
  Environment environment{.sun = lighting.sun,
                          .shadows = lighting.shadows,
                          .sky = lighting.sky,
                          .glow = lighting.glow,
                          .bounce = lighting.bounce,
                          .fog_color = fog.color,
                          .fog_density = fog.density,
                          .fog_falloff = fog.falloff,
                          .fog_start = fog.start,
                          .height_in_fog = static_cast<float>(height),
                          .sun_shadow_bias = has_sun_shadow ? lighting.sun_shadow.bias : -1};
  const CameraAxes axes = axes_of(data.camera);
  const CameraAxes sun = axes_of({.forward = lighting.to_sun});
  std::size_t column = 0;
  for (const Vec3 axis : {sun.right, sun.up, sun.forward}) {
    const Vec3 seen = in_view(axes, axis);
    std::ranges::copy(std::array{seen.x, seen.y, seen.z}, environment.sun_axes[column++]);
  }
  place_sun_shadow(data.camera, axes, lighting.sun_shadow, environment);
  place_lamps(data, axes, environment);
  return environment;
}

}  // namespace mote::vulkan
