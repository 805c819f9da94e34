// Pictures that repeat. Each reads noise a whole number of times across its width.
#include <array>

#include "assets/art/pictures.h"

namespace mote::assets::art {
namespace {

Vec2 uv_of(Vec2 at) {
  return {(1 + at.x) / 2, (1 - at.y) / 2};
}

// 1 along the line where `noise` is 0, and falling away in a sharp ridge.
float ridge(float noise, float width) {
  return 1 / (1 + squared(noise / width));
}

// The heights of a jagged line whose ends are level, by displacing midpoints.
std::array<float, 65> jagged(Dice& dice, float size) {
  std::array<float, 65> heights{};
  for (std::size_t step = 16; step >= 1; step /= 2, size *= 0.66f) {
    for (std::size_t i = step; i < 64; i += 2 * step) {
      heights[i] = (heights[i - step] + heights[i + step]) / 2 + dice.roll(-size, size);
    }
  }
  return heights;
}

}  // namespace

// Its values are spread almost evenly, so that it dissolves at a steady rate.
void clouds(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill([](Vec2 at, float /*was*/) {
    const Vec2 uv = uv_of(at);
    const float noise = cloud(uv.x, uv.y);
    return smooth(-1, 1, noise / std::sqrt(3.1f + noise * noise * 0.75f));
  });
}

void cells(Canvas& canvas, Dice& /*dice*/) {
  const Cells points(6, 4);
  canvas.fill([&](Vec2 at, float /*was*/) {
    const Vec2 uv = uv_of(at);
    const Vec2 bend{swell(uv.x, uv.y), swell(uv.x + 0.4f, uv.y + 0.3f)};
    const Vec2 near = points.nearest(uv * 6 + bend * 0.055f);
    const float wall = near.x / near.y;
    return squared(squared(squared(wall))) * 0.55f + squared(wall) * near.x * 0.6f + 0.02f;
  });
}

// 7 by 8 of them fill a square with a stretch of 1%.
void hexagons(Canvas& canvas, Dice& /*dice*/) {
  constexpr float kRoot3 = 1.7320508f;
  canvas.fill([](Vec2 at, float /*was*/) {
    const Vec2 uv = uv_of(at);
    const Vec2 grid{uv.x * 7, uv.y * 4};
    const auto from_middle = [grid](float shift) {
      return Vec2{std::abs(fraction(grid.x + shift) - 0.5f),
                  std::abs(fraction(grid.y + shift) - 0.5f) * kRoot3};
    };
    const float shift = norm(from_middle(0)) < norm(from_middle(0.5f)) ? 0 : 0.5f;
    const Vec2 way = from_middle(shift);
    const float inside = 0.5f - std::max(way.x, (way.x + way.y * kRoot3) / 2);
    Dice own(whole(grid.x + shift) % 7 + 7 * (whole(grid.y + shift) % 4) + whole(shift * 64));
    const float pane = 0.02f + 0.16f * squared(squared(own.roll()));
    return mix(pane + 0.3f * squared(smooth(0.3f, -0.05f, inside)), 1,
               smooth(0.045f, 0.012f, inside));
  });
}

void wisps(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill([](Vec2 at, float /*was*/) {
    const float u = uv_of(at).x;
    float sum = 0;
    for (const float strand : {0.1f, 0.37f, 0.58f, 0.83f}) {
      const float middle = 0.24f * sine(u + strand * 3.3f) + 0.1f * sine(2 * u + strand * 7) +
                           0.07f * swell(u, strand + at.y * 0.06f);
      const float width = 0.1f + 0.065f * sine(2 * u + strand * 5.3f);
      sum += ridge(at.y - middle, width) * (0.42f - width * 1.2f) * 1.7f;
    }
    const float grain = 1 + 0.2f * cloud(u, at.y * 0.6f);
    return std::min(sum * grain, 1.0f) * smooth(0.97f, 0.35f, std::abs(at.y));
  });
}

void streaks(Canvas& canvas, Dice& dice) {
  for (int i = 0; i < 46; ++i) {
    const float y = dice.roll(-0.92f, 0.92f);
    const Vec2 middle{dice.roll(-1, 1), y * (0.4f + 0.6f * std::abs(y))};
    const Vec2 half{dice.roll(0.25f, 0.8f), 0};
    const Canvas::Pen pen{dice.roll(0.008f, 0.03f), dice.roll(0.45f, 1) * (1 - 0.6f * y * y)};
    for (const Vec2 repeat : {middle, middle - Vec2{std::copysign(2.0f, middle.x), 0}}) {
      canvas.line(repeat, repeat + half, pen, 0);
      canvas.line(repeat, repeat - half, pen, 0);
    }
  }
  canvas.fill([](Vec2 at, float lines) {
    const float haze = bell(at.y * 2.2f) * (0.3f + 0.07f * swell(uv_of(at).x, at.y * 1.5f));
    return mix(haze, 1, lines) * smooth(0.97f, 0.75f, std::abs(at.y));
  });
}

// A blade's wake: a keen edge along the top, and threads that thin out below it.
void slash(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill([](Vec2 at, float /*was*/) {
    const auto [u, v] = uv_of(at);
    const float threads = 0.8f * cloud(0.3f + 0.012f * sine(u), v * 3.7f) + 0.5f * swell(u, v * 5);
    const float wake =
        squared(1 - v) * mix(0.75f, smooth(-1.8f, 1.8f, threads), smooth(0.05f, 0.45f, v));
    return mix(wake, 1, bell((v - 0.075f) / 0.05f)) * smooth(0.01f, 0.06f, v) *
           smooth(0.99f, 0.8f, v);
  });
}

// It enters and leaves at mid height.
void arc(Canvas& canvas, Dice& dice) {
  const auto x_of = [](std::size_t i) { return static_cast<float>(i) / 32 - 1; };
  const std::array<float, 65> trunk = jagged(dice, 0.42f);
  const auto on_trunk = [&](std::size_t i) {
    return Vec2{x_of(i), trunk[i] / std::sqrt(1 + 1.5f * squared(trunk[i]))};
  };
  for (std::size_t i = 0; i < 64; ++i) {
    const float radius = 0.032f + 0.01f * sine(x_of(i) * 1.5f);
    canvas.line(on_trunk(i), on_trunk(i + 1), {radius, 1, 0.34f});
  }
  for (int fork = 0; fork < 5; ++fork) {
    Vec2 at = on_trunk(whole(dice.roll(4, 44)));
    const float lean = std::copysign(dice.roll(0.02f, 0.08f), fork % 2 == 0 ? 1.0f : -1.0f);
    for (int left = whole(dice.roll(7, 16)); left > 0; --left) {
      const Vec2 next = at + Vec2{dice.roll(0.015f, 0.04f), lean + dice.roll(-0.11f, 0.11f)};
      canvas.line(at, next, {0.002f * static_cast<float>(left + 2), 0.7f, 0.12f});
      at = next;
    }
  }
  canvas.fill([](Vec2 at, float bolt) { return bolt * smooth(0.96f, 0.7f, std::abs(at.y)); });
}

}  // namespace mote::assets::art
