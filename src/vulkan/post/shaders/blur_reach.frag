// The blurs that reach each tile from those about it. A smear counts only along its own path, so
// that sparks that fly apart each keep their direction.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "guide.glsl"
#include "post.glsl"

layout(binding = 1) uniform sampler2D tiles;

layout(location = 0) out vec4 result;

void main() {
  // Two pixels can be this much nearer to each other than the centres of their tiles are.
  float slack = 1.42 * float(post.tile);
  int span = int(ceil(max(post.longest_smear, post.widest_blur) / float(post.tile)));
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 first = max(here - span, 0);
  ivec2 last = min(here + span, textureSize(tiles, 0) - 1);

  Guide most = Guide(vec2(0), 0.0, 0.0);
  float best = 0.0;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      Guide guide = guide_at(tiles, ivec2(x, y));
      vec2 offset = vec2((here - ivec2(x, y)) * post.tile);
      float extent = length(guide.smear);
      float along = clamp(dot(offset, guide.smear) / max(square(extent), 1e-6), -1.0, 1.0);
      float score = extent * (slack - distance(offset, along * guide.smear));
      most.smear = score > best ? guide.smear : most.smear;
      best = max(best, score);
      most.radius = max(most.radius, length(offset) - slack < guide.radius ? guide.radius : 0.0);
    }
  }
  result = packed(most);
}
