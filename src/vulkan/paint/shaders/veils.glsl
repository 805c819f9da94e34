// What thins a material's paint: the dissolve, the fresnel rim and the fades.
#ifndef VEILS_GLSL
#define VEILS_GLSL

#include "ink.glsl"
#include "render/shaders/scene_depth.glsl"

struct Dissolved {
  float kept;     // 0 to 1
  float outside;  // pixels beyond the edge of what is kept
  float edge;     // 1 at that edge, falling to 0 inside
};

// Each of these two gives a value, then how much it changes to the next pixel.
vec2 dissolve_from_texture(Site site) {
  Lookup lookup = plain_lookup(site);
  lookup.repeats = bvec2(site.strip || kDrawsMeshes, kDrawsMeshes);
  float here = read(dissolve_texture, lookup).r;
  lookup.place = site.st + site.st_dx;
  float beside = read(dissolve_texture, lookup).r;
  lookup.place = site.st + site.st_dy;
  return vec2(here, length(vec2(beside, read(dissolve_texture, lookup).r) - here));
}

vec2 dissolve_from_noise(Site site) {
  float waves = 0.5 * materials[site.material].dissolve_scale;  // in a radius
  vec2 step_x = site.strip ? vec2(site.uv_dx.x, -2.0 * site.st_dx.x) : site.uv_dx;
  vec2 step_y = site.strip ? vec2(site.uv_dy.x, -2.0 * site.st_dy.x) : site.uv_dy;
  float pixel = kDrawsMeshes ? pixel_size(-site.position.z) / site.radius
                             : max(length(step_x), length(step_y));
  vec4 noise = even_noise(waves * site.local + own_place(site.random), abs(waves) * pixel);
  float change = kDrawsMeshes ? length(noise.xyz) * pixel : length(noise.xy * mat2(step_x, step_y));
  return vec2(noise.w, abs(waves) * change);
}

Dissolved dissolved_at(Site site) {
  if (!kWithDissolve || !has(basics.traits, kDissolves)) {
    return Dissolved(1.0, -1e6, 0.0);
  }
  vec2 noise = has(basics.traits, kDissolvesByTexture) ? dissolve_from_texture(site)
                                                       : dissolve_from_noise(site);
  float gone = saturate(site.dissolve);
  float left = noise.x - gone;
  float pixels = left / (noise.y + 1e-5);
  // The edge grows from nothing, so that what is whole does not shine.
  float edge = min(materials[site.material].dissolve_edge, 2.0 * gone);
  // One thinner than a pixel or two would sparkle, so it is widened and dimmed to match.
  float drawn = max(edge, min(2.0 * noise.y, 4.0 * edge)) + 1e-9;
  // Its smoothing moves aside at each end, so that 0 keeps all and 1 keeps none.
  float aside = saturate(1.0 - 30.0 * gone) - saturate(30.0 * gone - 29.0);
  return Dissolved(saturate(pixels + 0.5 + 0.5 * aside), gone < 1.0 ? -pixels : 1e6,
                   saturate(1.0 - left / drawn) * sqrt(edge / drawn));
}

// The scene behind a pixel.
struct Behind {
  float gap;    // metres along the line of sight
  float slant;  // takes that to metres from its surface
};

// A floor seen at a low angle is nearer to a point than the depth between them says. Of the two
// steps in depth, the smaller is the one that does not cross an outline.
Behind behind(Site site) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float scene = scene_depth_at(pixel);
  float change = min(abs(scene_depth_at(pixel - ivec2(0, 1)) - scene),
                     abs(scene_depth_at(pixel + ivec2(0, 1)) - scene));
  return Behind(scene + site.position.z, inversesqrt(1.0 + square(change / pixel_size(scene))));
}

// Thins what is close to the scene, close to the camera, or far away.
float faded(Site site, Behind scene) {
  float depth = -site.position.z;
  vec2 passed = (depth - basics.fades.xz) * basics.fades.yw;
  float shown = smoothstep(0.0, 1.0, passed.x) * bell(passed.y);
  // What lies on the floor must not fade into it.
  float soft = basics.surface.y + basics.surface.z * site.radius;
  if (!kDrawsDecals && view.soft_edges && soft > 0.0 && site.lift == 0.0) {
    shown *= smoothstep(0.0, 1.0, scene.gap * max(scene.slant, 0.4) / soft);
  }
  return shown;
}

// The cosine between its surface and the line of sight. A quad is a ball and a strip is a tube.
float facing_cosine(Site site) {
  return kDrawsMeshes || kDrawsDecals ? saturate(dot(site.axes[2], to_camera(site.position)))
                                     : sqrt(saturate(1.0 - dot(site.uv, site.uv)));
}

// Metres by which it shows in front of its place: a ball that meets the scene is not flat.
float bulge_of(Site site) {
  bool is_ball =
      kWithFresnel && !kDrawsMeshes && !kDrawsDecals && materials[site.material].fresnel.w > 0.0;
  return is_ball ? facing_cosine(site) * site.radius : 0.0;
}

struct Rim {
  float alpha;  // multiplies the paint's
  vec3 light;
};

Rim rim_at(Site site, Behind scene) {
  if (!kWithFresnel) {
    return Rim(1.0, vec3(0));
  }
  vec4 fresnel = materials[site.material].fresnel;
  float cosine = facing_cosine(site);
  float rim = fresnel.x > 0.0 ? pow(max(1.0 - cosine, 1e-9), fresnel.x) : 0.0;
  if (!kDrawsDecals && fresnel.w > 0.0) {
    // Either side of a ball may meet the scene.
    float metres = abs(abs(scene.gap) - bulge_of(site)) * max(scene.slant, 0.25);
    rim = mix(rim, 1.0, square(saturate(1.0 - metres / fresnel.w)));
  }
  return Rim(mix(fresnel.y, fresnel.z, rim), materials[site.material].fresnel_light * rim);
}

#endif
