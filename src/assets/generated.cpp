#include "assets/generated.h"

#include <algorithm>
#include <array>

#include "assets/art/pictures.h"

namespace mote::assets {
namespace {

struct Recipe {
  std::string_view name;
  void (*paint)(art::Canvas&, art::Dice&);
  int width;  // of a cell
  int height;
  Grid grid{};
};

constexpr Recipe kRecipes[] = {
    {"clouds", art::clouds, 256, 256},
    {"cells", art::cells, 256, 256},
    {"hexagons", art::hexagons, 256, 256},
    {"wisps", art::wisps, 256, 128},
    {"streaks", art::streaks, 256, 128},
    {"slash", art::slash, 128, 256},
    {"arc", art::arc, 256, 64, {1, 4}},
    {"crescent", art::crescent, 256, 256},
    {"swirl", art::swirl, 256, 256},
    {"runes", art::runes, 384, 384},
    {"muzzle", art::muzzle, 128, 128, {2, 2}},
    {"flash", art::flash, 128, 128, {2, 2}},
    {"flare", art::flare, 256, 256},
    {"cracks", art::cracks, 320, 320},
    {"bullet_hole", art::bullet_hole, 128, 128, {2, 2}},
    {"scorch", art::scorch, 256, 256},
    {"splat", art::splat, 128, 128, {2, 2}},
    {"spray", art::spray, 128, 160, {2, 2}},
    {"foam", art::foam, 256, 256},
    {"smoke", art::smoke, 128, 128, {2, 2}},
};

constexpr auto kNames = [] {
  std::array<std::string_view, std::size(kRecipes)> names;
  std::ranges::transform(kRecipes, names.begin(), &Recipe::name);
  return names;
}();

Image make_image(const Recipe& recipe) {
  const auto [columns, rows] = recipe.grid;
  const std::uint32_t width = columns * recipe.width;
  const std::uint32_t height = rows * recipe.height;
  std::vector<float> samples(std::size_t{4} * width * height);
  for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
    art::Canvas canvas(recipe.width, recipe.height);
    art::Dice dice(hash(hash_text(recipe.name), cell));
    recipe.paint(canvas, dice);
    for (int y = 0; y < recipe.height; ++y) {
      const std::size_t row = cell / columns * recipe.height + y;
      float* out = &samples[4 * (row * width + cell % columns * recipe.width)];
      for (int x = 0; x < recipe.width; ++x) {
        const art::Paint paint = canvas.at(x, y);
        out = std::fill_n(out, 3, art::saturate(paint.light));
        *out++ = art::saturate(paint.alpha);
      }
    }
  }
  return {width, height, std::move(samples)};
}

}  // namespace

std::span<const std::string_view> generated_image_names() {
  return kNames;
}

std::shared_ptr<const Image> generated_image(std::string_view name) {
  static const Memo made;
  const Recipe* recipe = std::ranges::find(kRecipes, name, &Recipe::name);
  if (recipe == std::end(kRecipes)) {
    return nullptr;
  }
  return made.get(recipe - kRecipes,
                  [recipe] { return std::make_shared<const Image>(make_image(*recipe)); });
}

Grid generated_image_grid(std::string_view name) {
  const Recipe* recipe = std::ranges::find(kRecipes, name, &Recipe::name);
  return recipe != std::end(kRecipes) ? recipe->grid : Grid{};
}

}  // namespace mote::assets
