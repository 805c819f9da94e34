// The longest smear and the widest disc among the pixels of each tile.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "guide.glsl"
#include "post.glsl"

layout(binding = 1) uniform sampler2D guides;

layout(location = 0) out vec4 result;

void main() {
  Guide most = Guide(vec2(0), 0.0, 0.0);
  ivec2 first = ivec2(gl_FragCoord.xy) * post.tile;
  ivec2 end = min(first + post.tile, ivec2(post.size));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      Guide guide = guide_at(guides, ivec2(x, y));
      bool is_longer = dot(guide.smear, guide.smear) > dot(most.smear, most.smear);
      most.smear = is_longer ? guide.smear : most.smear;
      most.radius = max(most.radius, guide.radius);
    }
  }
  result = packed(most);
}
