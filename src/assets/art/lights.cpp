// Pictures of light and magic.
#include <algorithm>
#include <array>

#include "assets/art/pictures.h"

namespace mote::assets::art {
namespace {

// A rune is a stave with a few strokes between the points of a grid of 3 by 5.
void add_rune(Canvas& canvas, Vec2 middle, Vec2 up, float size, Dice& dice) {
  const auto point = [&](int column, int row) {
    return middle + up * (size * static_cast<float>(row) / 2) +
           Vec2{up.y, -up.x} * (size * 0.55f * static_cast<float>(column));
  };
  const Canvas::Pen pen{0.0055f, 1, 0.02f};
  const int stave = whole(dice.roll(-1, 1));
  canvas.line(point(stave, -2), point(stave, 2), pen);
  for (const int row : {whole(dice.roll(1, 3)), whole(dice.roll(-2, 1))}) {
    const int tip = row == 2 || (row > -2 && dice.roll() < 0.6f) ? row - 1 : row + 1;
    canvas.line(point(stave, row), point(1, tip), pen);
    const float more = dice.roll();
    if (more < 0.4f && std::abs(2 * tip - row) <= 2) {
      canvas.line(point(1, tip), point(stave, 2 * tip - row), pen);
    } else if (more > 0.6f) {
      canvas.line(stave == 0 ? point(0, row) : point(1, tip),
                  stave == 0 ? point(-1, tip) : point(1, -2), pen);
    }
  }
}

void add_circle(Canvas& canvas, Vec2 middle, float radius, const Canvas::Pen& pen) {
  const float sides = static_cast<float>(16 + whole(80 * radius));
  for (float side = 0; side < sides; ++side) {
    canvas.line(middle + heading(side / sides) * radius,
                middle + heading((side + 1) / sides) * radius, pen);
  }
}

// In short pieces, which have smaller boxes to paint.
void add_chord(Canvas& canvas, Vec2 from, Vec2 to, const Canvas::Pen& pen) {
  const Vec2 step = (to - from) * 0.125f;
  for (int piece = 0; piece < 8; ++piece, from = from + step) {
    canvas.line(from, from + step, pen);
  }
}

// The brightness of burning gas, `depth` of the way from its edge to its heart.
float burning(float depth) {
  return 0.14f * smooth(-0.1f, 0.25f, depth) + 0.86f * squared(smooth(0, 1.1f, depth));
}

}  // namespace

// A cut that sweeps anticlockwise over the top, from a thin tail on the right.
void crescent(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill_round([](Vec2 at, float radius, float /*was*/) {
    const float along = saturate(0.5f + turns_of({at.y, -at.x}) / 0.68f);
    const float width = 0.5f * sine(squared(along) / 2) + 1e-4f;
    const float depth = (0.92f - radius) / width;
    const float threads = smooth(-1.4f, 1.4f, cloud(along * 0.12f, radius * 2.6f));
    const float wake = squared(saturate(1 - depth)) * mix(0.9f, threads, smooth(0, 0.4f, depth));
    const float edge = radius < 0.92f ? mix(wake, 1, bell(depth * 9)) : bell((radius - 0.92f) * 90);
    return edge * smooth(0, 0.55f, along) * smooth(1, 0.96f, along);
  });
}

void swirl(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill_round([](Vec2 at, float radius, float /*was*/) {
    const float wound = turns_of(at) + 1.25f * std::sqrt(radius);
    const float grain = cloud(wound, radius * 0.22f);
    const float arms = 0.5f + 0.5f * sine(3 * wound + 0.05f * grain);
    const float threads = smooth(-1.5f, 2, cloud(2 * wound, radius * 0.3f + 0.5f));
    const float body =
        (0.08f + squared(arms)) * (0.25f + threads) * smooth(1, 0.45f, radius + 0.05f * grain);
    return mix(body, 1, bell(radius * 7));
  });
}

void runes(Canvas& canvas, Dice& dice) {
  const Canvas::Pen bold{0.009f, 1, 0.03f};
  const Canvas::Pen fine{0.004f, 0.85f, 0.015f};
  for (const Vec2 ring :
       {Vec2{0.925f, 1}, {0.89f, 0}, {0.715f, 0}, {0.68f, 1}, {0.4f, 1}, {0.36f, 0}}) {
    add_circle(canvas, {}, ring.x, ring.y > 0 ? bold : fine);
  }
  for (int i = 0; i < 30; ++i) {
    const Vec2 way = heading(static_cast<float>(i) / 30);
    add_rune(canvas, way * 0.8025f, way, 0.054f, dice);
  }
  for (int i = 0; i < 7; ++i) {
    const float turn = 0.25f + static_cast<float>(i) / 7;
    const Vec2 between = heading(turn + 1.0f / 14);
    add_chord(canvas, heading(turn) * 0.68f, heading(turn + 2.0f / 7) * 0.68f, {0.006f, 1, 0.025f});
    add_circle(canvas, between * 0.58f, 0.062f, fine);
    canvas.dot(between * 0.58f, {0.017f, 1, 0.04f});
    canvas.line(heading(turn) * 0.49f, heading(turn) * 0.6f, {0.014f, 1, 0.02f}, 0);
    add_circle(canvas, heading(turn) * 0.18f, 0.18f, {0.004f, 0.7f});
  }
  canvas.fill_round([](Vec2 /*at*/, float radius, float lines) {
    return mix(0.05f * bell((radius - 0.8f) * 8), 1, lines);
  });
}

// A petal of flame from the middle of the bottom edge.
void muzzle(Canvas& canvas, Dice& dice) {
  const Vec2 own{dice.roll(), dice.roll()};
  const float girth = dice.roll(0.95f, 1.25f);
  canvas.fill_round([&](Vec2 at, float /*radius*/, float /*was*/) {
    const float along = saturate((at.y + 0.96f) / 1.9f);
    const float fan = at.x / (0.25f + along);
    const float tongues = cloud(own.x + fan * 0.42f, own.y + along * 0.16f);
    const float rolls = cloud(own.y + at.x * 0.4f, own.x + along * 0.55f);
    const float width =
        girth * std::sqrt(along) * (1 - along) * (0.45f + 1.6f * along * (1 - along)) + 0.02f;
    const float depth = 1.15f - std::abs(at.x + 0.03f * along * rolls) / width * 0.8f -
                        0.85f * along + (0.2f * tongues + 0.19f * rolls) * (0.25f + along);
    return burning(depth) * smooth(0, 0.04f, along);
  });
}

// A muzzle flash seen from the front.
void flash(Canvas& canvas, Dice& dice) {
  const Vec2 own{dice.roll(), dice.roll()};
  const int count = whole(dice.roll(4, 8));
  std::array<float, 8> lengths{};
  std::ranges::generate(lengths, [&dice] { return dice.roll(0.62f, 1); });
  canvas.fill_round([&](Vec2 at, float radius, float /*was*/) {
    const float turn = fraction(turns_of(at) + own.x);
    const float tongues = cloud(2 * turn, own.y + radius * 0.14f);
    const float rolls = cloud(own.x + at.x * 0.45f, own.y + at.y * 0.45f);
    const float petal = turn * static_cast<float>(count);
    const float near = 1 - 2 * std::abs(fraction(petal) - 0.5f);
    const float reach = mix(0.34f, lengths[whole(petal)], near * std::sqrt(near));
    const float depth =
        1.2f * (1 - radius / reach) + (0.17f * tongues + 0.09f * rolls) * smooth(0, 0.4f, radius);
    return mix(burning(depth), 1, 0.25f * squared(squared(1 - radius)));
  });
}

// A hot point in a lens: a glow, rays, a level streak and a faint halo.
void flare(Canvas& canvas, Dice& /*dice*/) {
  canvas.fill_round([](Vec2 at, float radius, float /*was*/) {
    const float turn = turns_of(at);
    const float fade = squared(1 - radius);
    const float rays = squared(smooth(-1, 2.6f, cloud(3 * turn, 0.2f)));
    float light = fade * (1.1f / (1 + squared(radius * 11)) + 0.45f * rays * fade);
    light += bell(at.y / (0.008f + 0.018f * fade)) * (1 - radius) * 0.8f;
    for (const Vec2 across : {Vec2{1, 0}, Vec2{0.5f, 0.866f}, Vec2{0.5f, -0.866f}}) {
      light += bell(inner(at, across) / 0.011f) * squared(saturate(1 - radius * 1.35f)) * 0.55f;
    }
    return light + 0.022f * bell((radius - 0.52f) * 22) * (0.7f + rays);
  });
}

}  // namespace mote::assets::art
