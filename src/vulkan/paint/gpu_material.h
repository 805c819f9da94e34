#pragma once

#include <vector>

#include "mote/material.h"
#include "mote/result.h"

namespace mote::vulkan {

// How many colour textures one descriptor set holds.
constexpr std::uint32_t kColorSlots = 4;

// As in material.glsl.
struct alignas(16) GpuMaterial {
  Rgb shine;
  std::uint32_t traits;
  float gloss;
  float soft;
  float soft_radii;
  float cutoff;
  Vec2 fade_near;
  Vec2 fade_far;
  Vec3 flipbook;
  float motion_scale;
  Vec2 tiling;
  Vec2 scroll;
  Ripple warp;
  std::uint32_t first_gradient_color;
  Ripple distortion;
  float dissolve_scale;
  Rgb edge_light;
  float dissolve_edge;
  Rgba outline_color;
  Rgb fresnel_light;
  float outline_pixels;
  float fresnel_power;
  float fresnel_face;
  float fresnel_edge;
  float fresnel_contact;
};

Result<> check_paint(const Material& material);

bool casts_shadow(const Material& material);

// Those of features.h that it needs, whatever the view.
std::uint32_t features_of(const Material& material);

// `slot` is its texture's. It appends its gradient to `gradients`.
GpuMaterial gpu_material(const Material& material, std::uint32_t slot, float near_plane,
                         std::vector<Rgba>& gradients);

}  // namespace mote::vulkan
