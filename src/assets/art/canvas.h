#pragma once

#include <vector>

#include "assets/art/maths.h"

namespace mote::assets::art {

// A grey that has been multiplied by its alpha. A lone number is white with that alpha.
struct Paint {
  Paint(float cover) : light(cover), alpha(cover) {}
  Paint(float grey, float cover) : light(grey * cover), alpha(cover) {}

  float light;
  float alpha;
};

// One picture, from -1 to 1 along its right and its up.
class Canvas {
 public:
  Canvas(int width, int height) : width_(width), height_(height), texels_(width * height, 0.0f) {}

  // Replaces each texel with `shade(place, what its alpha was)`.
  template <class Shade>
  void fill(Shade shade) {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        Paint& texel = texels_[y * width_ + x];
        texel = shade(place_of(x, y), texel.alpha);
      }
    }
  }

  // The same inside the unit circle, with `shade(place, its distance, what its alpha was)`, and
  // clear outside. It leaves a clear border, so that no quad's edge shows.
  template <class Shade>
  void fill_round(Shade shade) {
    fill([&](Vec2 at, float was) {
      const float radius = norm(at);
      if (radius >= kRim) {
        return Paint(0);
      }
      Paint paint = shade(at, radius, was);
      const float keep = saturate((kRim - radius) * 25);
      paint.light = saturate(paint.light) * keep;
      paint.alpha = saturate(paint.alpha) * keep;
      return paint;
    });
  }

  // Strokes raise the alpha to their own. One thinner than a texel is drawn fainter instead.
  struct Pen {
    float radius;
    float strength = 1;
    float glow = 0;  // the reach of a halo
  };
  void line(Vec2 from, Vec2 to, const Pen& pen, float end_radius);
  void line(Vec2 from, Vec2 to, const Pen& pen) { line(from, to, pen, pen.radius); }
  void dot(Vec2 at, const Pen& pen) { line(at, at, pen); }

  int width() const { return width_; }
  int height() const { return height_; }
  Paint at(int x, int y) const { return texels_[y * width_ + x]; }

 private:
  static constexpr float kRim = 0.98f;

  Vec2 place_of(int x, int y) const {
    return {static_cast<float>(2 * x + 1 - width_) / static_cast<float>(width_),
            static_cast<float>(height_ - 2 * y - 1) / static_cast<float>(height_)};
  }

  int width_;
  int height_;
  std::vector<Paint> texels_;
};

// Fractal noise that repeats each 1 along x and y. It has about 4 waves in that, a mean of 0 and a
// deviation of 1.
float cloud(float x, float y);
// The same with only its broadest waves.
float swell(float x, float y);

// The distances to the nearest two of a set of points, one to each unit square. They repeat after
// `period`.
class Cells {
 public:
  Cells(int period, std::uint32_t seed);
  Vec2 nearest(Vec2 at) const;

 private:
  int period_;
  std::vector<Vec2> points_;  // with a border of their repeats
};

}  // namespace mote::assets::art
