// The light and the air of a view, as environment.glsl reads them. Places and directions are in
// view space.
#pragma once

#include <array>

#include "mote/draw_list.h"
#include "mote/result.h"
#include "mote/vulkan/lighting.h"

namespace mote::vulkan {

// Each has a bit in a band.
constexpr std::size_t kMostLamps = 32;
constexpr std::size_t kLampBands = 32;

// The number by which a Light's falloff multiplies x^2.
constexpr float kFocus = 16;

struct alignas(16) Lamp {
  Vec3 position;
  float per_range_squared = 0;
  Rgb color;
  float focus = kFocus;
};

// The picture is cut into columns from its left, and into rows from its bottom.
struct alignas(16) LampBand {
  std::uint32_t in_column = 0;  // the lamps that reach into it
  std::uint32_t in_row = 0;
};

struct Environment {
  float sun_axes[3][4]{};  // the last points to the sun
  float to_sun_shadow[4][4]{};
  Rgb sun;
  float shadows = 0;
  Rgb sky;
  float glow = 0;
  Rgb bounce;
  std::uint32_t surveyed_records = 0;
  Rgb fog_color;
  float fog_density = 0;
  float fog_falloff = 0;
  float fog_start = 0;
  float height_in_fog = 0;            // the camera's
  float sun_shadow_bias = 0;          // below 0 with no map
  std::uint32_t sampled_records = 0;  // the first of those surveyed, which each stand for several
  std::array<Lamp, kMostLamps> lamps{};
  std::array<LampBand, kLampBands> lamp_bands{};
};

Result<> check_environment(const Lighting& lighting);

// It leaves `surveyed_records` at 0, and skips lights that make no sense.
Environment environment_of(const DrawData& data, const Lighting& lighting, bool has_sun_shadow);

}  // namespace mote::vulkan
