// A gradient with thin clouds, over three ranges of hills. Their outlines are what heat haze and
// shock waves show against.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "noise.glsl"
#include "paint/shaders/solid_light.glsl"
#include "scenery.glsl"

layout(location = 0) out vec4 result;

vec3 clear_sky(vec3 direction, float sunward) {
  float rise = max(direction.y, 0.0);
  vec3 gradient = mix(scenery.zenith, scenery.horizon, exp(-4.5 * rise));
  return gradient + scenery.afterglow * exp(-16.0 * rise) * (0.6 + 0.4 * sunward);
}

// From 0 to 1: how much a level sheet of cloud covers.
float clouds(vec3 direction) {
  vec2 place = direction.xz / (max(direction.y, 0.0) + 0.07) * vec2(0.7, 1.0);
  float large = smooth_noise(place + 3.7, 256);
  place = mat2(2.1, 0.9, -0.9, 2.1) * place + large;
  float medium = smooth_noise(place, 256);
  place = mat2(2.3, 1.1, -1.1, 2.3) * place + medium;
  float density = large + 0.5 * medium + 0.25 * smooth_noise(place, 256);
  // It thins out overhead, where it would be too near for its detail.
  float thinning = 0.1 + 0.7 * direction.y;
  return smoothstep(0.0, 0.55, density + 0.1 - thinning) * smoothstep(0.02, 0.13, direction.y) *
         bell(direction.y);
}

// `bearing` is in turns, and heights are sines of the angle above the horizon.
vec3 behind_hills(vec3 color, float bearing, float rise, float pixel) {
  for (int range = 0; range < 3; ++range) {
    float place = bearing * 32.0 + 0.37 * float(range);
    float shape = line_noise(place, range + 1, 32, 0.8) +
                  0.3 * line_noise(4.0 * place, range + 4, 128, 0.0) +
                  0.07 * line_noise(16.0 * place, range + 7, 512, 0.0);
    float top = (0.62 + shape) * (0.05 - 0.016 * float(range));
    // Mist lies at their feet, and joins them to the haze on the ground.
    float clarity = 0.35 + 0.65 * smoothstep(0.0, 1.0, rise / max(top, 1e-3));
    vec3 rock = mix(scenery.horizon, scenery.zenith, 0.3 + 0.08 * float(range)) *
                (0.92 - 0.1 * float(range));
    vec3 hill = mix(scenery.haze, rock, clarity * smoothstep(-0.002, 0.016, rise));
    color = mix(color, hill, saturate((top - rise) / pixel + 0.5));
  }
  return color;
}

vec3 sky(vec3 step) {
  vec3 direction = normalize(step * view.from_world);
  float sunward = dot(normalize(step), to_sun());
  vec3 color = clear_sky(direction, sunward);

  vec3 pale = mix(scenery.horizon, vec3(peak(scenery.horizon)), 0.7 * scenery.sun_disc);
  vec3 cloud = 1.15 * pale + (0.25 + exp(-7.0 * abs(direction.y))) * scenery.afterglow;
  color = mix(color, cloud, scenery.cloudiness * clouds(direction));

  float pixel = 2.0 * view.half_extent.y / view.size.y;
  float off_sun = sqrt(max(2.0 - 2.0 * sunward, 0.0));
  float sun = 8.0 * saturate((0.012 - off_sun) / pixel + 0.5) +
              0.5 / (1.0 + 150.0 * square(off_sun));
  color += scenery.sun_disc * environment.sun * sun * view.perspective;

  float bearing = atan(direction.x, direction.z + 1e-9) / kTurn;
  return mix(color, behind_hills(color, bearing, direction.y, pixel), view.perspective);
}

void main() {
  Ray ray = ray_at(gl_FragCoord.xy);
  vec3 far_away = normalize(ray.step) * kSkyDistance;
  result = vec4(fogged(sky(ray.step), far_away), 0);
}
