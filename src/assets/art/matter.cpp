// Pictures of marks, water and smoke.
#include "assets/art/pictures.h"

namespace mote::assets::art {
namespace {

struct Crack {
  Vec2 at;
  float turn;
  float length;
  float radius;
};

// It zigzags about its heading, thins to nothing, and forks.
void add_crack(Canvas& canvas, const Crack& first, Dice& dice) {
  std::vector<Crack> open = {first};
  while (!open.empty()) {
    Crack crack = open.back();
    open.pop_back();
    while (crack.length > 0) {
      const float step = dice.roll(0.03f, 0.09f);
      const Vec2 next = crack.at + heading(crack.turn + dice.roll(-0.12f, 0.12f)) * step;
      const float radius = crack.radius * saturate(1 - step / crack.length);
      canvas.line(crack.at, next, {crack.radius * dice.roll(0.75f, 1.25f), 1, crack.radius * 2.5f},
                  radius);
      crack = {next, crack.turn, crack.length - step, radius};
      if (crack.length > 0.14f && dice.roll() < 0.3f) {
        const float side = dice.roll() < 0.5f ? -1 : 1;
        open.push_back({next, crack.turn + side * dice.roll(0.07f, 0.19f),
                        crack.length * dice.roll(0.35f, 0.7f), radius * 0.65f});
      }
    }
  }
}

// Evenly around the middle, give or take.
void add_cracks(Canvas& canvas, int count, float length, float radius, Dice& dice) {
  const float start = dice.roll();
  for (int i = 0; i < count; ++i) {
    const float turn =
        start + (static_cast<float>(i) + dice.roll(0, 0.6f)) / static_cast<float>(count);
    add_crack(canvas, {{}, turn, length * dice.roll(0.7f, 1), radius * dice.roll(0.7f, 1)}, dice);
  }
}

// Drops between two distances from the middle. The further ones are smaller.
void add_drops(Canvas& canvas, int count, Vec2 between, float radius, Dice& dice) {
  for (int i = 0; i < count; ++i) {
    const float out = dice.roll();
    const Vec2 at = heading(dice.roll()) * mix(between.x, between.y, out);
    canvas.dot(at, {radius * (0.25f + 0.75f * squared(dice.roll())) * (1 - 0.5f * out)});
  }
}

}  // namespace

void cracks(Canvas& canvas, Dice& dice) {
  add_cracks(canvas, 9, 1.25f, 0.021f, dice);
  canvas.fill_round([](Vec2 /*at*/, float /*radius*/, float lines) { return lines; });
}

// A black hole in a chipped crater, with cracks and dust. Its tint is the colour of what was hit.
void bullet_hole(Canvas& canvas, Dice& dice) {
  const Vec2 own{dice.roll(), dice.roll()};
  add_cracks(canvas, 7, 0.92f, 0.024f, dice);
  canvas.fill_round([&](Vec2 at, float radius, float lines) {
    const float turn = turns_of(at);
    const float grit = cloud(own.x + at.x * 0.9f, own.y + at.y * 0.9f);
    const float rim = 0.44f + 0.06f * swell(turn, own.x) + 0.022f * grit;
    const float crater = smooth(0.018f, -0.018f, radius - rim);
    const float facets = smooth(-1.6f, 1.6f, cloud(turn + 0.01f * grit, own.y + radius * 0.1f));
    const float wall =
        squared(smooth(0.02f, rim, radius)) * (0.3f + 0.7f * facets) * (1 - 0.85f * lines);
    const float floor = wall * smooth(0.15f, 0.2f, radius + 0.012f * grit);
    const float dust =
        squared(smooth(1, 0.25f, radius - 0.09f * cloud(2 * turn, own.x + radius * 0.12f))) *
        (0.6f + 0.12f * grit);
    return Paint(mix(0.02f, floor, crater), std::max(crater, mix(dust, 0.95f, lines)));
  });
}

void scorch(Canvas& canvas, Dice& dice) {
  add_drops(canvas, 90, {0.4f, 0.92f}, 0.016f, dice);
  canvas.fill_round([](Vec2 at, float radius, float specks) {
    const float soot = cloud(at.x * 0.6f, at.y * 0.6f);
    const float rays = cloud(3 * turns_of(at), radius * 0.13f);
    const float reach = radius * (1 - 0.13f * rays * smooth(0.1f, 0.6f, radius)) - 0.04f * soot;
    const float burn = (1 - squared(smooth(0.1f, 0.95f, reach))) * smooth(1, 0.6f, reach);
    return Paint(saturate(0.75f + 0.14f * soot), mix(burn, 1, 0.6f * specks));
  });
}

// Blobs that run together, as a liquid's do.
void splat(Canvas& canvas, Dice& dice) {
  struct Blob {
    Vec2 at;
    float radius;
  };
  std::vector<Blob> blobs = {{{}, 0.5f}};
  for (int arm = 0; arm < 9; ++arm) {
    const Vec2 way = heading((static_cast<float>(arm) + dice.roll(0, 0.8f)) / 9);
    const float reach = 0.42f + 0.42f * squared(dice.roll());
    const float girth = dice.roll(0.028f, 0.06f);
    blobs.push_back({way * dice.roll(0.2f, 0.32f), dice.roll(0.16f, 0.27f)});
    blobs.push_back({way * reach, girth * 2.2f});
    canvas.line(way * 0.25f, way * reach, {girth * 1.25f}, girth * 0.3f);
  }
  add_drops(canvas, 26, {0.5f, 0.9f}, 0.055f, dice);
  const Vec2 own{dice.roll(), dice.roll()};
  canvas.fill_round([&](Vec2 at, float /*radius*/, float drops) {
    float depth = 0;
    for (const Blob& blob : blobs) {
      depth +=
          squared(std::max(1 - inner(at - blob.at, at - blob.at) / squared(blob.radius), 0.0f));
    }
    const float mottle = swell(own.x + at.x * 0.3f, own.y + at.y * 0.3f);
    const float grey = 1 - smooth(0.3f, 1.2f, depth) * (0.3f + 0.08f * mottle);
    return Paint(grey, std::max(drops, smooth(0.24f, 0.42f, depth)));
  });
}

// Jets of water that rise from the middle of the bottom edge, and break into drops.
void spray(Canvas& canvas, Dice& dice) {
  const Vec2 own{dice.roll(), dice.roll()};
  const Vec2 source{0, -1.25f};
  for (int i = 0; i < 170; ++i) {
    const float lean = dice.roll(-1, 1);
    const Vec2 way = heading(0.25f + 0.058f * lean);
    const Vec2 at = source + way * (dice.roll(1.1f, 2.15f) * (1 - 0.25f * lean * lean));
    const Canvas::Pen pen{0.004f + 0.009f * squared(dice.roll()), dice.roll(0.25f, 0.85f)};
    canvas.line(at, at - way * dice.roll(0.01f, 0.07f), pen, 0.003f);
  }
  canvas.fill_round([&](Vec2 at, float radius, float drops) {
    const float fan = at.x / (at.y - source.y);
    const float along = (at.y + 1) / 2;
    const float jets = cloud(own.x + fan * 0.9f, own.y + along * 0.2f);
    const float froth = cloud(own.y + at.x * 1.3f, own.x + at.y * 0.7f);
    const float depth = 1.05f - squared(fan / 0.42f) - 1.15f * along * std::sqrt(along) +
                        (0.2f * jets + 0.1f * froth) * (0.4f + along);
    const float water = 0.8f * smooth(0.05f, 0.75f, depth) + 0.2f * smooth(-0.35f, 0.3f, depth);
    return Paint(saturate(0.86f + 0.07f * (froth + jets)),
                 mix(water, 1, drops) * smooth(0, 0.2f, along) * smooth(1, 0.85f, radius));
  });
}

// A ring with a dense front, and lace behind it.
void foam(Canvas& canvas, Dice& dice) {
  add_drops(canvas, 140, {0.8f, 0.94f}, 0.011f, dice);
  const Cells bubbles(16, 9);
  canvas.fill_round([&](Vec2 at, float radius, float drops) {
    const float froth = cloud(at.x * 0.8f, at.y * 0.8f);
    const float out = radius + 0.018f * froth + 0.016f * swell(2 * turns_of(at), 0.3f);
    const float density = smooth(0.25f, 0.9f, radius + 0.02f * froth);
    if (density == 0 || out > 0.88f) {
      return drops;
    }
    const Vec2 near = bubbles.nearest(at * 13 + Vec2{froth, swell(at.x, at.y)} * 0.2f);
    const float lace =
        smooth(0.92f - density * density * 1.15f, 1.25f - density * 0.55f, near.x / near.y);
    return mix(mix(lace, 1, 0.12f * density) * density * (0.85f + 0.1f * froth) *
                   smooth(0.88f, 0.81f, out),
               1, drops);
  });
}

// A cloud whose billows are lighter on top.
void smoke(Canvas& canvas, Dice& dice) {
  const Vec2 own{dice.roll(), dice.roll()};
  const auto thickness = [own](Vec2 at) {
    const float billows = std::abs(swell(own.x + at.x * 0.22f, own.y + at.y * 0.22f));
    return 0.55f - 1.45f * inner(at, at) + 0.22f * billows +
           0.1f * cloud(own.y + at.x * 0.36f, own.x + at.y * 0.36f);
  };
  canvas.fill_round([&](Vec2 at, float radius, float /*was*/) {
    const float depth = thickness(at);
    const float slope = depth - thickness(at + Vec2{0.02f, 0.09f});
    return Paint(0.4f + 0.6f * smooth(-0.4f, 0.35f, slope),
                 smooth(-0.12f, 0.7f, depth) * smooth(1, 0.8f, radius));
  });
}

}  // namespace mote::assets::art
