// Gathers over the widest disc that reaches a pixel's tile, along a sunflower's spiral.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "gather.glsl"

// A turn by the golden angle.
const mat2 kNextTap = mat2(-0.73736888, 0.67549029, -0.67549029, -0.73736888);

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  Guide centre = guide_at(guide_image, here);
  float widest = guide_at(reach_image, here / post.tile).radius;
  float extent = widest + 0.5;
  float needed = 4.0 * square(extent);
  int taps = widest > 0.5 ? clamp(int(needed), 24, post.focus_taps) : 0;

  // With too few taps, turning the spiral from pixel to pixel trades copies of a light for grain.
  float turn = needed > float(post.focus_taps) ? kTurn * even_noise(gl_FragCoord.xy) : 0.0;
  vec2 direction = vec2(cos(turn), sin(turn));

  Gathered sums = begin_gather(here);
  for (int index = 0; index < taps; ++index) {
    // Taps crowd toward the middle, where small discs need them: `away` goes as a 3/4 power.
    float root = sqrt((float(index) + 0.5) / float(taps));
    float away = extent * root * sqrt(root);
    direction = kNextTap * direction;
    ivec2 pixel = in_picture(ivec2(floor(gl_FragCoord.xy + away * direction)));
    Guide tap = guide_at(guide_image, pixel);
    // A disc with an edge a pixel wide has the area of one whose squared radius is a 12th more.
    float share = 1.5 * root * square(extent) / (float(taps) * (square(tap.radius) + 1.0 / 12.0));
    float cover = share * saturate(tap.radius - away + 0.5) * saturate(2.0 * tap.radius - 1.0);
    float inside = saturate(centre.radius - away + 0.5) * saturate(2.0 * centre.radius - 1.0);
    gather(sums, pixel, tap, centre, cover, root * inside);
  }
  end_gather(sums, centre);
}
