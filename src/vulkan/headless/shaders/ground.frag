// A level floor of stone slabs a metre wide. Like the background, it leaves alpha at 0.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "noise.glsl"
#include "scenery.glsl"
#include "sunlight.glsl"

layout(location = 0) out vec4 result;

const int kPeriod = 256;  // metres; scenery.cpp has the same number
const float kFarAway = 1e9;
const float kJoint = 0.007;  // half of its width, in metres

// However dark the ground is by day, it gives back this much of a fire's light.
const float kLeastLampAlbedo = 0.16;

// How much of a pixel, `width` wide and `away` from a line's middle, the line covers.
float line_cover(float away, float half_width, float width) {
  return clamp(half_width - away + 0.5 * width, 0.0, min(width, 2.0 * half_width)) / width;
}

// About a mean of 1. Each size of detail fades out before it gets finer than the pixels.
float slabs(vec2 place, vec2 pixel) {
  float blur = max(pixel.x, pixel.y);
  float stains = smooth_noise(place / 8.0, kPeriod / 8) * bell(blur / 12.0);

  vec2 away = abs(fract(place + 0.5) - 0.5);
  float joint = max(line_cover(away.x, kJoint, 1.3 * pixel.x),
                    line_cover(away.y, kJoint, 1.3 * pixel.y));
  float worn = max(line_cover(away.x, 5.0 * kJoint, 0.05 + pixel.x),
                   line_cover(away.y, 5.0 * kJoint, 0.05 + pixel.y));

  // Slabs differ, and each one's tone blends into its neighbour's over a pixel.
  float slab = cell_value(ivec2(floor(place)), kPeriod);
  vec2 inside = min(away / (0.5 * pixel), 1.0);
  float tone = (slab - 0.5) * inside.x * inside.y;

  vec2 on_slab = mat2(0.8, 0.6, -0.6, 0.8) * fract(place) + 97.0 * slab;
  float grain = 0.5 * smooth_noise(4.0 * on_slab, 1024) * bell(3.0 * blur) +
                0.4 * smooth_noise(13.0 * on_slab, 1024) * bell(8.0 * blur) +
                0.5 * smooth_noise(47.0 * on_slab, 1024) * bell(25.0 * blur);
  float near = 0.34 * tone + 0.34 * grain + 0.16 * worn - 0.95 * joint;
  return max(1.0 + 0.36 * stains + near * bell(0.9 * blur), 0.1);
}

vec3 lit_ground(vec3 position) {
  vec3 up = world_up();
  float sunlight = sunlight_on(position, up);
  vec3 daylight = environment.sun * sunlight * max(dot(to_sun(), up), 0.0) + environment.sky;
  return scenery.ground * daylight + max(scenery.ground, kLeastLampAlbedo) * lamps_on(position, up);
}

void main() {
  Ray ray = ray_at(gl_FragCoord.xy);
  float height = scenery.camera.y + dot(ray.origin, world_up());
  float climb = dot(ray.step, world_up());

  // Level rays that are parallel start under the ground, which hides all that they would meet.
  float level_depth = view.perspective * kFarAway;
  float depth = climb < -1e-6 ? clamp(-height / climb, -kFarAway, kFarAway) : level_depth;
  vec3 position = ray.origin + ray.step * depth;
  vec2 place = scenery.camera.xz + (position * view.from_world).xz;
  float markings = mix(1.0, slabs(place, fwidth(place) + 1e-6), scenery.contrast);

  // Haze by angle, not by distance, suits an effect of any size.
  float haze = view.perspective * exp(17.0 * min(climb, 0.0) / length(ray.step));
  vec3 color = mix(lit_ground(position) * markings, scenery.haze, haze);
  vec3 in_fog = position * min(1.0, kSkyDistance / max(length(position), 1e-6));
  result = vec4(fogged(color, in_fog) * (1.0 - scenery.unseen), 0);
  gl_FragDepth = clamp(encode_depth(clamp(depth, view.near_plane, view.far_plane)), 0.0, 1.0);
}
