// Moment-based order-independent transparency (Münstermann, Krumpen, Klein and Peters, 2018). A
// pixel's optical depth is summed with four of its moments, which bound how much lies before a point.
#ifndef MOMENTS_GLSL
#define MOMENTS_GLSL

#include "view.glsl"

float optical_depth(float alpha) {
  return -log(max(1.0 - alpha, 1e-3));
}

// The moments are of this. They are most precise where it is near 0.
float warped(float depth) {
  return view.perspective > 0.0 ? log(max(depth, view.near_plane) / view.typical_depth)
                                : depth - view.typical_depth;
}

struct Spread {
  float mean;
  float deviation;
  float skewness;
  float kurtosis;
};

// From the means of the first four powers. It is blurred by enough to drown their rounding errors.
Spread spread_of(vec4 means) {
  float m = means.x;
  float second = max(means.y - m * m, 0.0);
  float third = means.z - m * (3.0 * means.y - 2.0 * m * m);
  float fourth = means.w - m * (4.0 * means.z - m * (6.0 * means.y - 3.0 * m * m));
  float blur = square(0.003 + 0.06 * abs(m));
  float variance = second + blur;
  float skewness = third / (variance * sqrt(variance));
  float kurtosis = (fourth + 3.0 * blur * (2.0 * second + blur)) / square(variance);
  return Spread(m, sqrt(variance), skewness, max(kurtosis, 1.0001 * (1.0 + square(skewness))));
}

// Three points have these moments, with one of them at `place`. It gives the share of those before
// it, which is the least that can be there, and then that point's own share.
vec2 shares_at(Spread spread, float place) {
  float x = clamp((place - spread.mean) / spread.deviation, -1e3, 1e3);
  float a = (x * x - spread.skewness * x - 1.0) / (spread.kurtosis - 1.0 - square(spread.skewness));
  a = abs(a) < 1e-6 ? 1e-6 : a;
  float b = x - spread.skewness * a;
  float c = 1.0 - a;

  // The other two are the roots of a z^2 + b z + c.
  float q = -0.5 * (b + (b < 0.0 ? -1.0 : 1.0) * sqrt(max(b * b - 4.0 * a * c, 1e-12)));
  vec2 others = vec2(q / a, c / q);
  vec2 shares = (1.0 + x * others.yx) / ((others - x) * (others - others.yx));
  vec2 before = mix(vec2(0), shares, lessThan(others, vec2(x)));
  return vec2(saturate(before.x + before.y), saturate(1.0 / (c + x * (b + x * a))));
}

#endif
