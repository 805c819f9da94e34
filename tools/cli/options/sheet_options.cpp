#include <fmt/core.h>

#include "commands/sheet.h"
#include "files/extension.h"
#include "options/conflicts.h"
#include "options/limits.h"
#include "options/readers.h"
#include "sheet/window.h"

namespace mote::cli {
namespace {

constexpr std::pair<std::string_view, sheet::Alpha> kAlphas[] = {
    {"straight", sheet::Alpha::Straight}, {"premultiplied", sheet::Alpha::Premultiplied}};

Result<Size> parse_frame_size(std::string_view text) {
  if (text.find_first_of("xX") != text.npos) {
    return parse_size(text);
  }
  const auto side = parse_count(text, 1, kLongestSide);
  return side ? Result<Size>(Size{*side, 0}) : side.error();
}

Result<sheet::Grid> parse_grid(std::string_view text) {
  if (const auto size = parse_size(text)) {
    return sheet::Grid{size->width, size->height};
  }
  return Error{fmt::format("'{}' is not a grid; write COLUMNSxROWS, as in 8x4", text)};
}

auto name_ending_in(const char* one, const char* other = nullptr) {
  return [=](const std::string& text) -> Result<std::string> {
    const std::string extension = lower_extension(text);
    if (extension == one || (other != nullptr && extension == other)) {
      return text;
    }
    return Error{fmt::format("'{}' must end in {}{}", text, one,
                             other != nullptr ? std::string(" or ") + other : "")};
  };
}

auto sets_loop(sheet::Options& options, bool loops) {
  return [&options, loops](const std::string&) -> Result<> {
    if (options.loops == !loops) {
      return Error{"give only one of --loop and --no-loop"};
    }
    options.loops = loops;
    return {};
  };
}

auto sets_output(SheetCommand& command) {
  return [&command](const std::string& text) {
    command.options.is_exr = lower_extension(text) == ".exr";
    return into(command.output, name_ending_in(".png", ".exr"))(text);
  };
}

Result<> check_sheet_camera(const SheetCommand& command) {
  const sheet::Options& options = command.options;
  const PictureOptions& picture = command.picture;
  if ((picture.camera || picture.look_at || picture.fov || picture.ortho) &&
      (options.tilt || options.turn || options.pixels_per_unit)) {
    return Error{
        "--tilt, --turn and --pixels-per-unit are for the camera that is chosen; leave out them, "
        "or --camera, --look-at, --fov and --ortho"};
  }
  // What is wrong for a still of its last frame is wrong for a sheet.
  RenderCommand last{.effect = command.effect, .playback = command.playback, .picture = picture};
  last.playback.time = options.from.value_or(0) + command.playback.time.value_or(0);
  return check_conflicts(last);
}

}  // namespace

std::vector<OptionSyntax> sheet_options(SheetCommand& command) {
  sheet::Options& options = command.options;
  constexpr Occurs kOptional = Occurs::AtMostOnce;
  return {
      {"-o,--output", "OUT", "A .png or an .exr; its atlas goes to OUT.json", sets_output(command),
       Occurs::Once},
      {"--alpha", "KIND", "straight or premultiplied (default: straight in a PNG)",
       into(options.alpha, one_of(kAlphas))},
      {"--godot", "FILE.tres", "Also write SpriteFrames for Godot 4",
       into(command.godot_file, name_ending_in(".tres"))},
      {"--effect", "FILE.yaml", "Also write an effect that plays the sheet",
       into(command.effect_file, name_ending_in(".yaml", ".yml"))},
      {"--motion-vectors", "", "Also write motion vectors", flag(options.motion)},
      {"--normal-map", "", "Also write a normal map", flag(options.normals)},
      {"--six-way", "", "Also write six-way light maps, albedo and emission",
       flag(options.six_way)},
      {"--frames", "N", "Of each direction (default: 16 to 64, or what fills --grid)",
       into(options.frames, count(1, sheet::kMostCells)), kOptional, "Frames"},
      {"--grid", "CxR", "Columns and rows (default: a square, or a row for each direction)",
       into(options.grid, parse_grid), kOptional, "Frames"},
      {"--from", "S", "When --time begins (default: 0, or once an endless effect is in full flow)",
       into(options.from, number(0, kLongestTime)), kOptional, "Frames"},
      {"--loop", "", "Fade its end into its start (default: for an endless effect)",
       sets_loop(options, true), kOptional, "Frames"},
      {"--no-loop", "", "Leave the frames as they were played", sets_loop(options, false),
       kOptional, "Frames"},
      {"--directions", "N", "Bake it turned to so many headings (default: 1)",
       into(options.directions, count(1, sheet::kMostDirections)), kOptional, "Frames"},
      {"--size", "N|WxH", "Pixels of a frame's longer side, or of both (default: 256)",
       into(options.size, parse_frame_size), kOptional, "Picture"},
      {"--padding", "N", "Clear pixels inside each edge of a frame (default: 2)",
       into(options.padding, count(0, sheet::kMostPadding)), kOptional, "Picture"},
      {"--supersample", "N", "Draw N by N samples for a pixel (default: 1)",
       into(options.supersampling, count(1, sheet::kMostSupersampling)), kOptional, "Picture"},
      {"--bloom", "SHARE", "Of the light above white, from 0 to 1 (default: 0)",
       into(command.picture.bloom, number<float>(0, 1)), kOptional, "Picture"},
      {"--no-post", "", "Clamp a PNG's light, and do not tone-map it",
       flag(command.picture.no_post), kOptional, "Picture"},
      {"--tilt", "DEGREES", "How far it looks down: 30 is isometric (default: 15)",
       into(options.tilt, number<float>(-90, 90)), kOptional, "Camera"},
      {"--turn", "DEGREES", "Anticlockwise, from looking along -Z (default: 0)",
       into(options.turn, number<float>(-360, 360)), kOptional, "Camera"},
      {"--pixels-per-unit", "N", "Pixels to a metre (default: as many as fit)",
       into(options.pixels_per_unit, number<float>(0.001, kMostScale)), kOptional, "Camera"}};
}

Result<> check_conflicts(const SheetCommand& command) {
  const sheet::Options& options = command.options;
  if (command.playback.time && *command.playback.time < sheet::kShortestSheet) {
    return Error{fmt::format("--time: a sheet lasts at least {} s", sheet::kShortestSheet)};
  }
  if (command.effect_file && options.is_exr && options.alpha == sheet::Alpha::Straight) {
    return Error{"an effect reads an EXR as premultiplied; leave out --effect or --alpha straight"};
  }
  // With no length, it has the fewest frames that it might.
  const auto layout = sheet::lay_out(options, command.playback.time.value_or(0));
  if (!layout) {
    return layout.error();
  }
  const Result<> fits =
      options.size ? sheet::check_frame_size(*options.size, options, layout->grid) : Result<>();
  return fits ? check_sheet_camera(command) : fits;
}

}  // namespace mote::cli
