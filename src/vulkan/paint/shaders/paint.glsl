// Paints a pixel of any particle: its ink is lit, set on fire, thinned, outlined and fogged.
#ifndef PAINT_GLSL
#define PAINT_GLSL

#include "distortion.glsl"
#include "fire.glsl"
#include "lighting.glsl"
#include "outline.glsl"
#include "shade.glsl"

// `color` and `alpha` are the `paint` and the `alpha` of mote::Blend, and ready to be blended.
struct Painted {
  vec3 color;
  float alpha;  // how much it hides: 0 for added light, and 1 if it is masked or opaque
  float cover;  // how much of the pixel it is on, whatever its blend
};

// Far enough below the largest half float for many particles to add up.
const float kBrightest = 2048.0;

// How bright added light makes its own outline.
const float kBleed = 0.3;

float cutoff_of(Site site) {
  return materials[site.material].cutoff;
}

bool is_graded() {
  return has(basics.traits, kGraded);
}

bool is_motion_blurred() {
  return has(basics.traits, kMotionBlurred);
}

// A textured cloud is thick where it is opaque. This is the slope of that, along right and up.
vec2 texture_slope(Site site, Frames frames) {
  const float kStep = 0.04;
  Lookup lookup = frames.blend < 0.5 ? frames.now : frames.next;
  lookup.step_x = vec2(max(length(lookup.step_x), kStep), 0);
  lookup.step_y = lookup.step_x.yx;
  uint slot = slot_of(basics.traits);
  lookup.place -= 0.5 * kStep;
  float here = read_color(slot, lookup).a;
  lookup.place.x += kStep;
  float along_u = read_color(slot, lookup).a - here;
  lookup.place += vec2(-kStep, kStep);
  float along_v = read_color(slot, lookup).a - here;
  return 3.0 * (site.strip ? vec2(along_v, -along_u) : vec2(along_u, -along_v));
}

Point point_at(Site site, Ink ink) {
  vec3 normal = ink.surface.normal;
  if (is_textured() && has(basics.traits, kRound)) {
    normal.xy -= texture_slope(site, ink.frames);
  }
  Point point;
  point.position = site.position + site.axes[2] * ink.surface.bulge * site.radius;
  point.normal = direction_or(site.axes * normal, site.axes[2]);
  point.eye = to_camera(site.position);
  point.axes = site.axes;
  point.radius = site.radius;
  // Its lumps stir the edge of a shadow, which would otherwise show in bands.
  point.stir = 7.0 * site.form + 0.2 * (normal.x + normal.y);
  point.six_way = has(basics.traits, kSixWay);
  if (kWithSixWay && point.six_way) {
    // A cloud's back is on the far side, along -Z.
    vec3 positive = read(positive_texture, ink.frames).rgb;
    vec3 negative = read(negative_texture, ink.frames).rgb;
    point.lit_from_positive = vec3(positive.xy, negative.z);
    point.lit_from_negative = vec3(negative.xy, positive.z);
  }
  return point;
}

Shading shading_at(Site site, Ink ink) {
  if (!kWithLighting || !has(basics.traits, kLit)) {
    return Shading(vec3(1), vec3(0));
  }
  float gloss = kDrawsMeshes ? max(basics.surface.x, part.gloss) : basics.surface.x;
  if (kDrawsMeshes || kDrawsDecals) {
    vec3 normal = site.axes[2];
    float sunlight = sun_through_smoke(site.position) * sun_visibility(site.position, normal);
    return solid_shading(gloss, site.position, normal, sunlight);
  }
  return particle_shading(gloss, ink.surface, point_at(site, ink));
}

// The light that leaves it where it is fully there, multiplied by the ink's alpha.
vec3 light_of(Site site, Ink ink, Dissolved dissolved, Rim rim) {
  Shading shading = shading_at(site, ink);
  vec3 albedo = site.color.rgb * ink.color.rgb;
  vec3 light = albedo * shading.tinted + shading.colourless * ink.color.a;
  // Fire takes the place of the colour, or pale smoke would wash it out.
  light *= bell(ink.surface.heat * 2.0);

  vec3 own = fire_light(ink.surface.heat) + rim.light;
  if (kDrawsMeshes) {
    own += part.emission;
  }
  if (kWithDissolve) {
    // So does the edge, which is hottest where it is about to go.
    vec3 edge_light = materials[site.material].edge_light;
    light *= 1.0 - saturate(peak(edge_light)) * saturate(2.5 * dissolved.edge);
    own += edge_light * square(dissolved.edge);
  }
  return light + own * (is_additive(basics.traits) ? presence_of(ink.color) : ink.color.a);
}

// `shown` is how much of the particle is there, wherever its ink is.
Painted outlined(Painted painted, Site site, Ink ink, Dissolved dissolved, float shown) {
  float pixels = materials[site.material].outline_pixels;
  if (pixels == 0.0) {
    return painted;
  }
  vec4 color = materials[site.material].outline_color;
  bool adds = is_additive(basics.traits);
  // Added light has its outline for as long as it is bright.
  vec3 light = site.color.rgb + fire_light(site.heat);
  float dark = color.a * (adds ? smoothstep(0.0, 1.0, shown * peak(light)) : saturate(shown));
  if (kDrawsMeshes) {
    dark *= silhouette_at(site, pixels) * dissolved.kept;
    return Painted(mix(painted.color, color.rgb, dark), mix(painted.alpha, 1.0, dark),
                   mix(painted.cover, 1.0, dark));
  }
  dark *= backing_at(site, ink, dissolved, max(outline_of(site), 0.0));
  if (adds) {
    // A faint halo hides as much as it adds, and so tints a bright scene where it would vanish.
    dark = max(dark, color.a * saturate(peak(painted.color)));
    // The light bleeds into its rim as a deep shade of its hue, so that it glows and is not inked.
    vec3 hue = light / max(peak(light), 1e-6);
    float vivid = 1.0 - min(hue.r, min(hue.g, hue.b));
    color.rgb += kBleed * vivid * hue * hue * saturate(1.0 - peak(painted.color));
  }
  float seen = dark * (1.0 - painted.alpha);
  return Painted(painted.color + color.rgb * seen, painted.alpha + seen,
                 mix(painted.cover, 1.0, dark));
}

// Fog takes the place only of what the paint hides, so a clear pixel stays clear.
Painted fogged(Painted painted, vec3 position) {
  float clear = clearness(position);
  painted.color *= clear;
  if (blend_of(basics.traits) == kMultiply) {
    painted.alpha *= clear;
  } else {
    painted.color += environment.fog_color * painted.alpha * (1.0 - clear);
  }
  return painted;
}

Painted paint(Site site) {
  uint blend = blend_of(basics.traits);
  if (kDrawsMeshes) {
    site.color *= part.color;
  }
  Ink ink = ink_at(site);
  shade(site, ink);
  Dissolved dissolved = dissolved_at(site);
  Behind scene = behind(site);
  Rim rim = rim_at(site, scene);

  vec3 light = light_of(site, ink, dissolved, rim);
  float shown = site.color.a * site.cover * faded(site, scene);
  float weight = saturate(shown * ink.cover * dissolved.kept * rim.alpha);
  float cover = saturate(weight * ink.color.a);
  bool solid = blend == kMasked || blend == kOpaque;
  float hidden = is_additive(basics.traits) ? 0.0 : cover * (solid ? 1.0 : ink.surface.opacity);

  Painted painted = Painted(light * weight, hidden, cover);
  if (kWithOutline) {
    painted = outlined(painted, site, ink, dissolved, shown);
  }
  if (solid) {
    painted.color = painted.alpha > 1e-4 ? painted.color / painted.alpha
                                         : light / max(ink.color.a, 1e-4);
    painted.alpha = 1.0;
  }
  painted = fogged(painted, site.position);
  painted.color = min(painted.color, blend == kSoftAdditive ? 1.0 : kBrightest);
  return painted;
}

#endif
