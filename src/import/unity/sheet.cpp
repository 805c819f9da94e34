// The Texture Sheet Animation module.
#include <algorithm>
#include <cmath>

#include "import/unity/look.h"
#include "import/unity/texture.h"
#include "ir/limits.h"

namespace mote::importer::unity {
namespace {

struct Sheet {
  int columns = 1;
  int rows = 1;
  int frames = 1;  // in one run of the animation
  Expr first = 0;  // of its row, if it plays only one
  bool is_one_row = false;
};

Sheet read_sprites(System& system, Surface& surface) {
  Module& module = system.sheet;
  module.idle({"tiles*", "animationType", "row*"}, "its frames are sprites");
  const Result<SpriteSheet> packed = pack_sprites(system.project, module.peek("sprites"));
  if (!packed) {
    module.unsupported({"mode", "sprites"}, packed.error().message);
    return {};
  }
  module.carry({"mode", "sprites"}, "they are packed in square cells, about their middles");
  surface.keys["texture"] = packed->texture;
  surface.keys["shape"] = Item();
  return {packed->columns, packed->rows, packed->frames};
}

Sheet read_grid(Module& module) {
  enum RowMode { Custom, Random, ByMesh };
  constexpr int kMost = ir::kMaxFrames;
  module.idle({"sprites"}, "its frames are a grid");
  Sheet sheet{std::clamp(module.exact("tilesX").whole(), 1, kMost)};
  sheet.rows = std::clamp(module.exact("tilesY").whole(), 1, kMost);
  if (sheet.columns * sheet.rows > kMost) {
    module.unsupported({"tiles*"}, "a flipbook has at most 1,024 frames");
    return {};
  }
  sheet.is_one_row = module.exact("animationType").flag() && sheet.rows > 1;
  sheet.frames = sheet.columns * (sheet.is_one_row ? 1 : sheet.rows);
  const int mode = module.peek("rowMode").whole();
  if (!sheet.is_one_row) {
    module.idle({"row*"}, "it plays the whole sheet");
  } else if (mode == Random) {
    sheet.first = Expr::call("floor", {Expr::between(0, sheet.rows)}) * sheet.columns;
    module.idle({"rowIndex"}, "its row is random");
  } else {
    sheet.first = std::clamp(module.exact("rowIndex").whole(), 0, sheet.rows - 1) * sheet.columns;
    module.carry("rowMode", mode == ByMesh ? "all particles take one row" : "");
  }
  return sheet;
}

bool is_plain_ramp(const MinMaxCurve& curve) {
  return !curve.is_random &&
         std::ranges::all_of(std::array{0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0},
                             [&](double x) { return std::abs(curve.high(x) - x) < 1e-3; });
}

// It returns the frames that have passed, unless the flipbook's own keys can say that.
std::optional<Expr> read_pace(System& system, const Sheet& sheet, Item& book) {
  enum TimeMode { Lifetime, Speed, Fps };
  Module& module = system.sheet;
  const int mode = module.exact("timeMode").whole();
  const auto used = [&](Module::Keys keys, int by) {
    mode == by ? module.carry(keys, "") : module.idle(keys, "its time mode does not use it");
  };
  used({"frameOverTime", "cycles"}, Lifetime);
  used({"speedRange"}, Speed);
  used({"fps"}, Fps);
  if (mode == Speed) {
    return Expr::call("saturate", {system.speed_within(module, "speedRange")}) *
           (sheet.frames - 0.01);
  }
  if (mode == Fps) {
    const double fps = module.peek("fps").number() * system.pace;
    book["fps"] = sheet.is_one_row ? Item() : Item(fps);
    return sheet.is_one_row ? std::optional(Expr::name("age") * fps) : std::nullopt;
  }
  const double cycles = module.peek("cycles").number();
  if (is_plain_ramp(module.curve("frameOverTime")) && !sheet.is_one_row) {
    book["speed"] = cycles == 1 ? Item() : Item(cycles);
    return std::nullopt;
  }
  const Expr t = Expr::name("t");
  return module.number("frameOverTime", cycles == 1 ? t : Expr::call("fract", {t * cycles}),
                       sheet.frames);
}

}  // namespace

void read_sheet(System& system, Surface& surface) {
  Module& module = system.sheet;
  module.exact("enabled");
  const Sheet sheet =
      module.peek("mode").flag() ? read_sprites(system, surface) : read_grid(module);
  if (sheet.columns * sheet.rows == 1) {
    module.idle({"frameOverTime", "startFrame", "cycles", "timeMode", "fps", "speedRange"},
                "it has one frame");
    return;
  }
  Item book;
  book["grid"] = Item::list({sheet.columns, sheet.rows});
  if (!sheet.is_one_row && sheet.frames != sheet.columns * sheet.rows) {
    book["frames"] = sheet.frames;
  }
  Expr frame = module.number("startFrame", 0, sheet.frames);
  if (const std::optional<Expr> passed = read_pace(system, sheet, book)) {
    book["speed"] = 0;
    frame = frame + *passed;
    frame = sheet.is_one_row ? Expr::call("mod", {frame, 1.0 * sheet.frames}) + sheet.first : frame;
  }
  book["start"] = frame.is(0) ? Item() : Item(frame);
  book["blend"] = surface.blends_frames ? Item(true) : Item();
  surface.keys["flipbook"] = book;
}

}  // namespace mote::importer::unity
