// A node's textures, and the part of each that is shown.
#include <algorithm>
#include <cmath>

#include "import/effekseer/atlas.h"
#include "import/effekseer/canvas.h"
#include "ir/limits.h"

namespace mote::importer::effekseer {
namespace {

constexpr std::string_view kAdvanced = "AdvancedRendererCommonValuesValues.";

enum class UvMode : std::uint8_t { Whole, Fixed, Animation, Scroll, Curve };

// The part of a texture that is shown, in shares of its sides.
struct Window {
  UvMode mode = UvMode::Whole;
  Term start = 0;
  Term size = 1;
  Term speed = 0;  // of its start, which it is not yet added to
  Term cell = 0;   // of an animation: the column and the row, to be added in sizes
};

struct Picture {
  std::string path;  // of its fields
  std::filesystem::path file;
  assets::Image image;
  Window window;
};

Term animation_frame(const Actor& actor, const std::string& path, double frames) {
  Sheet& sheet = actor.sheet();
  const double length = std::max(sheet.number(path + ".FrameLength.Value", 1), 1.0);
  const Term played = sheet.flag(path + ".FrameLength.Infinite", false)
                          ? 0
                          : actor.age_at(Term::now()) * (kFps / length);
  const Term frame = calculate("floor", {actor.ranged(path + ".StartSheet", 0)}) + played;
  switch (sheet.choose(path + ".LoopType", 0, {"", "", ""})) {
    case 0:
      return calculate("min", {frame, frames - 1});
    case 1:
      return calculate("mod", {frame, frames});
    default:
      return frames - 0.5 -
             calculate("abs", {calculate("mod", {calculate("floor", {frame}), 2 * frames}) -
                               (frames - 0.5)});
  }
}

Window window_of(const Actor& actor, const std::string& path, const Term& pixels) {
  Sheet& sheet = actor.sheet();
  const Course course{actor, Term::now(), 2};
  Window window{static_cast<UvMode>(
      sheet.choose(path + ".UV", 0, {"", "UVFixed", "UVAnimation", "UVScroll", "UVFCurve"}))};
  std::string own = path + ".UVFixed";
  if (window.mode == UvMode::Animation) {
    own = path + (path.starts_with(kAdvanced) ? ".UVAnimation" : ".UVAnimation.AnimationParams");
    const double columns = std::max(sheet.whole(own + ".FrameCountX", 1), 1);
    const double rows = std::max(sheet.whole(own + ".FrameCountY", 1), 1);
    const Term frame = animation_frame(actor, own, columns * rows).called("frame");
    window.cell =
        vec(calculate("floor", {calculate("mod", {frame, columns})}).within({0, columns - 1}),
            calculate("floor", {frame / columns}), frame);
  }
  if (window.mode == UvMode::Scroll) {
    window.start = course.ranged(path + ".UVScroll.Start") / pixels;
    window.size = course.ranged(path + ".UVScroll.Size") / pixels;
    window.speed = course.ranged(path + ".UVScroll.Speed", kFps) / pixels;
  } else if (window.mode == UvMode::Curve) {
    window.start = course.fcurve(path + ".UVFCurve.Start", "XY") / pixels;
    window.size = course.fcurve(path + ".UVFCurve.Size", "XY") / pixels;
  } else if (window.mode != UvMode::Whole) {
    window.start = vec(sheet.triple(own + ".Start")) / pixels;
    window.size = vec(sheet.triple(own + ".Size")) / pixels;
  }
  return window;
}

// A material's own shader is not read, so its likeliest texture stands for it.
std::string main_texture_field(Sheet& sheet) {
  const std::string paint = "RendererCommonValues.";
  if (sheet.whole(paint + "Material", 0) != 128) {
    return paint + "ColorTexture";
  }
  std::string chosen;
  const std::string list = paint + "MaterialFile.Texture.KeyValue";
  for (std::size_t i = 0; sheet.has(repeated(list, i)); ++i) {
    const std::string field = repeated(list, i) + ".Value";
    std::string name = sheet.peek(field);
    std::ranges::transform(name, name.begin(), [](char c) { return static_cast<char>(c | 0x20); });
    const bool is_data =
        name.find("noise") != std::string::npos || name.find("normal") != std::string::npos;
    chosen = chosen.empty() && !is_data && !name.empty() ? field : chosen;
  }
  if (!chosen.empty()) {
    sheet.approximate(chosen.substr(0, chosen.rfind('.')),
                      "it multiplies the colour, in place of the material");
  }
  return chosen;
}

std::optional<Picture> read_picture(Canvas& canvas, const Actor& actor, const std::string& path,
                                    const std::string& field) {
  Sheet& sheet = canvas.sheet();
  const std::string written = sheet.text(field);
  const std::filesystem::path file =
      canvas.job.assets.search(canvas.job.file.parent_path(), written);
  Result<assets::Image> image = written.empty() ? Error{} : canvas.job.assets.read_image(file);
  if (!image) {
    if (!written.empty()) {
      sheet.unsupported(field, image.error().message);
    }
    // Only the chosen mode is lost with a texture that is missing.
    sheet.choose(path + ".UV", 0, {"", "UVFixed", "UVAnimation", "UVScroll", "UVFCurve"});
    for (const char* part : {".UV", ".UVFixed", ".UVAnimation", ".UVScroll", ".UVFCurve", ".Filter",
                             ".Wrap", ".UVTextureReferenceTarget"}) {
      if (written.empty() && !field.empty()) {
        sheet.idle(path + part, "it has no texture");
      } else {
        sheet.unsupported(path + part, "its texture is not imported");
      }
    }
    return std::nullopt;
  }
  if (sheet.whole(path + ".Filter", 1) != 1) {
    sheet.unsupported(path + ".Filter", "Mote always filters a texture");
  }
  // With no texture to measure by, the editor takes 128 pixels.
  const bool measures = sheet.whole(path + ".UVTextureReferenceTarget", 1) != 0;
  const Term pixels = !actor.role->project.has_uv_in_pixels ? 1
                      : measures                            ? vec(image->width, image->height, 1)
                                                            : 128;
  return Picture{path, file, std::move(*image), window_of(actor, path, pixels)};
}

std::optional<double> whole_number(const Term& term) {
  const double rounded = std::round(term.span().low);
  return term.triple() && std::abs(term.span().low - rounded) < 1e-3 ? std::optional(rounded)
                                                                     : std::nullopt;
}

// Where the window is a cell of an even grid.
bool show_by_flipbook(Canvas& canvas, const Picture& picture) {
  const Window& window = picture.window;
  const auto columns = whole_number(1 / window.size[0]);
  const auto rows = whole_number(1 / window.size[1]);
  const auto column = whole_number(window.start[0] / window.size[0]);
  const auto row = whole_number(window.start[1] / window.size[1]);
  if (!columns || !rows || !column || !row || !window.speed.is(0) || *column < 0 || *row < 0 ||
      *column + window.cell[0].span().high > *columns || *column >= *columns || *row >= *rows ||
      *columns * *rows > ir::kMaxFrames || *columns * *rows < 2 || *columns > picture.image.width ||
      *rows > picture.image.height) {
    return false;
  }
  Sheet& sheet = canvas.sheet();
  const std::string animation = picture.path + ".UVAnimation";
  const bool is_animated = window.mode == UvMode::Animation;
  const bool fills_rows =
      is_animated && sheet.whole(animation + ".AnimationParams.FrameCountX", 1) == *columns;
  const Term frame = fills_rows ? window.cell[2] : window.cell[0] + window.cell[1] * *columns;
  Item& book = canvas.layer["flipbook"];
  book["grid"] = Item::list({*columns, *rows});
  book["speed"] = 0;
  canvas.layer.number(book["start"], frame + (*row * *columns + *column), Scribe::When::Life);
  if (fills_rows && sheet.flag(animation + ".FlipbookInterpolationType", false)) {
    book["blend"] = true;
  }
  return true;
}

bool show_by_tiling(Canvas& canvas, const Window& window, bool repeats) {
  if (!window.start.is(0) || !window.cell.is(0) || !window.size.triple() ||
      !window.speed.triple()) {
    return false;
  }
  const Triple size = *window.size.triple();
  const Triple speed = *window.speed.triple();
  if (!repeats && (!window.speed.is(0) || size[0] > 1 || size[1] > 1)) {
    return false;
  }
  canvas.layer["tiling"] = Item::list({size[0], size[1]});
  canvas.layer["scroll"] = Item::list({-speed[0], -speed[1]});
  return true;
}

// Where a pixel reads it. In an atlas, it is the picture at `column`.
Term place_in(const Canvas& canvas, const Actor& actor, const Picture& picture,
              std::optional<double> column) {
  const Window& window = picture.window;
  const Term uv = surface("uv");
  // Effekseer's v runs along a strip, from its oldest particle.
  std::array<Term, 2> place{canvas.is_strip ? uv[1] : uv[0], canvas.is_strip ? 1 - uv[0] : uv[1]};
  Sheet& sheet = canvas.sheet();
  const double flipped = sheet.number(picture.path + ".UVFlipHorizontalProbability", 0);
  if (flipped > 0) {
    place[0] =
        mix(place[0], 1 - place[0], calculate("step", {actor.draw("flip", {0, 100}), flipped}));
  }
  const int wrap = sheet.choose(picture.path + ".Wrap", 0, {"", "", ""});
  for (std::size_t axis = 0; axis < 2; ++axis) {
    Term& at = place[axis];
    at = at * window.size[axis] +
         (window.start[axis] + window.speed[axis] * actor.age_at(Term::now()) +
          window.cell[axis] * window.size[axis]);
    at = wrap == 2 ? 1 - calculate("abs", {calculate("mod", {at, 2}) - 1}) : at;
    at = wrap == 0 && column && axis == 0 ? calculate("mod", {at, 1}) : at;
    if (wrap != 0 || (column && axis == 0)) {
      at = Term::call("clamp", {at, 0.004, 0.996}, {0, 1}, false);
    }
  }
  return vec(place[0] + column.value_or(0), place[1], 0);
}

Paint sample(const Term& place) {
  return {Term::call("texture", {place}, {0, 1}, true),
          Term::call("textureAlpha", {place}, {0, 1}, false)};
}

std::optional<Picture> read_extra(Canvas& canvas, const Actor& actor, const std::string& group,
                                  const std::string& inner) {
  const std::string path = std::string(kAdvanced) + group;
  if (!canvas.sheet().flag(path + ".Enabled", false)) {
    canvas.sheet().idle(path, "it is switched off");
    return std::nullopt;
  }
  canvas.sheet().approximate(path,
                             "it is read in linear light, from one image with the main texture");
  return read_picture(canvas, actor, path + inner, path + inner + ".Texture");
}

// A layer has one texture, so the others go beside the main one.
Paint sample_atlas(Canvas& canvas, const Actor& actor, const std::optional<Picture>& main,
                   const std::optional<Picture>& mask, const std::optional<Picture>& second) {
  std::vector<AtlasPart> parts;
  const auto add = [&](const Picture& picture, bool is_mask) {
    parts.push_back({&picture.image, is_mask});
    return sample(place_in(canvas, actor, picture, static_cast<double>(parts.size() - 1)));
  };
  Paint paint = main ? add(*main, false) : Paint{};
  paint.alpha = mask ? paint.alpha * add(*mask, true).alpha : paint.alpha;
  if (second) {
    const Paint over = add(*second, false);
    const int way = canvas.sheet().choose(second->path + ".BlendType", 0, {"", "", "", ""});
    const Term light = over.rgb * over.alpha;
    paint.rgb = std::array{mix(paint.rgb, over.rgb, over.alpha), paint.rgb + light,
                           paint.rgb - light, paint.rgb * light}[static_cast<std::size_t>(way)];
  }
  const Picture& first = main ? *main : mask ? *mask : *second;
  canvas.layer["texture"] =
      canvas.job.assets.add_image(first.file.stem().string() + "_atlas", side_by_side(parts));
  canvas.layer["tiling"] = Item::list({1.0 / static_cast<double>(parts.size()), 1});
  return paint;
}

}  // namespace

std::optional<Paint> add_textures(Canvas& canvas) {
  Sheet& sheet = canvas.sheet();
  // A strip's texture goes by its first particle.
  const Actor first{.role = canvas.actor.role,
                    .born = canvas.actor.born.span().low,
                    .stated_life = canvas.actor.stated_life.span().middle()};
  const Actor& actor = canvas.is_strip ? first : canvas.actor;
  const std::optional<Picture> main =
      read_picture(canvas, actor, "RendererCommonValues", main_texture_field(sheet));
  const std::optional<Picture> mask = read_extra(canvas, actor, "AlphaTextureParam", "");
  const std::optional<Picture> second =
      read_extra(canvas, actor, "BlendTextureParams", ".BlendTextureParam");
  if (second || (mask && main)) {
    return sample_atlas(canvas, actor, main, mask, second);
  }
  Result<std::string> name = main ? canvas.job.assets.texture(main->file) : Error{};
  if (mask) {
    const AtlasPart alone{&mask->image, true};
    name = canvas.job.assets.add_image(mask->file.stem().string() + "_mask",
                                       side_by_side({&alone, 1}));
  }
  if (!name) {
    // A plain square is right only where no texture was wanted.
    const bool is_plain = !sheet.has("RendererCommonValues.ColorTexture") &&
                          sheet.whole("RendererCommonValues.Material", 0) != 128;
    if (!canvas.is_mesh && is_plain) {
      canvas.layer["shape"] = "square";
    }
    return std::nullopt;
  }
  const Picture& only = main ? *main : *mask;
  canvas.layer["texture"] = *name;
  const bool repeats = sheet.whole(only.path + ".Wrap", 0) == 0;
  const bool is_upright =
      !canvas.is_strip && sheet.number(only.path + ".UVFlipHorizontalProbability", 0) == 0;
  if (is_upright &&
      (show_by_flipbook(canvas, only) || show_by_tiling(canvas, only.window, repeats))) {
    return std::nullopt;
  }
  return sample(place_in(canvas, actor, only, std::nullopt));
}

}  // namespace mote::importer::effekseer
