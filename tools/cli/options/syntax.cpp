#include "options/syntax.h"

#include <fmt/core.h>

#include <memory>

#include "bench/bench.h"
#include "commands/commands.h"
#include "commands/import.h"
#include "commands/lint.h"
#include "commands/sheet.h"
#include "options/conflicts.h"
#include "options/limits.h"
#include "options/readers.h"
#include "profile/limits.h"

namespace mote::cli {
namespace {

constexpr std::pair<std::string_view, Device> kDevices[] = {
    {"auto", Device::Auto}, {"cpu", Device::Cpu}, {"gpu", Device::Gpu}};

constexpr std::pair<std::string_view, ReportFormat> kReportFormats[] = {
    {"summary", ReportFormat::Summary}, {"csv", ReportFormat::Csv}, {"json", ReportFormat::Json}};

constexpr std::pair<std::string_view, BenchFormat> kBenchFormats[] = {
    {"text", BenchFormat::Text}, {"json", BenchFormat::Json}, {"svg", BenchFormat::Svg}};

constexpr std::pair<std::string_view, std::uint32_t> kSamples[] = {
    {"1", 1}, {"2", 2}, {"4", 4}, {"8", 8}};

constexpr std::pair<std::string_view, View> kViews[] = {
    {"picture", View::Picture}, {"overdraw", View::Overdraw}, {"bounds", View::Bounds}};

constexpr std::pair<std::string_view, Compression> kCompressions[] = {{"none", Compression::None},
                                                                      {"bc3", Compression::Bc3},
                                                                      {"bc7", Compression::Bc7},
                                                                      {"astc", Compression::Astc}};

constexpr std::pair<std::string_view, bool> kIsJson[] = {{"text", false}, {"json", true}};

constexpr std::pair<std::string_view, ProfileFormat> kProfileFormats[] = {
    {"text", ProfileFormat::Text}, {"json", ProfileFormat::Json}, {"html", ProfileFormat::Html}};

void add_group(CommandSyntax& syntax, const char* group, std::vector<OptionSyntax> options) {
  for (OptionSyntax& option : options) {
    option.group = group;
    syntax.options.push_back(std::move(option));
  }
}

OptionSyntax effect_argument(std::string& effect) {
  return {"EFFECT", "TEXT", "A built-in's name, FILE or FILE#NAME", into(effect, any_name),
          Occurs::Once};
}

// For a command that can play a scene in its place.
OptionSyntax effect_argument(std::optional<std::string>& effect) {
  return {"EFFECT", "TEXT", "A built-in's name, FILE or FILE#NAME; optional with --scene FILE",
          into(effect, any_name)};
}

OptionSyntax file_argument(std::optional<std::string>& file) {
  return {"FILE", "PATH", "An effect file or a pack (default: the built-ins)",
          into(file, any_name)};
}

// Those that make sense for many effects at once.
void add_world_options(CommandSyntax& syntax, PlaybackOptions& options) {
  syntax.options.push_back(confine_option(options.confinement));
  const std::string usual_time = options.time ? fmt::format("{}", *options.time) : "chosen";
  add_group(
      syntax, "Playback",
      {{"--time", "S", fmt::format("Seconds to play (default: {})", usual_time),
        into(options.time, number(0, kLongestTime))},
       {"--fps", "N", fmt::format("Steps a second (default: {})", options.fps),
        into(options.fps, number(kLeastFps, kMostFps))},
       {"--seed", "N", "Picks the random values (default: 0)",
        into(options.seed, count(0, UINT32_MAX))},
       {"--once", "", "Play once: each stream lasts its duration", flag(options.once)},
       {"--quality", "TIER", "off, potato, low, medium, high or ultra (default: ultra)",
        into(options.quality, one_of(kQualityNames))},
       {"--scene", "SCENE", "none, ground or a scene file (default: ground in an opaque picture)",
        into(options.scene_name, any_name)},
       {"--wind", "X,Y,Z", "In m/s (default: 0,0,0)", into(options.wind, parse_force)},
       {"--gravity", "X,Y,Z", "In m/s^2 (default: 0,-9.81,0)", into(options.gravity, parse_force)},
       {"--threads", "N", "Threads that simulate (default: one a core)",
        into(options.threads, count(1, kMostThreads))},
       {"--device", "KIND",
        fmt::format("cpu, gpu, or auto: the GPU for layers that ask (default: {})",
                    options.device == Device::Cpu ? "cpu" : "auto"),
        into(options.device, one_of(kDevices))}});
}

void add_playback_options(CommandSyntax& syntax, PlaybackOptions& options) {
  add_world_options(syntax, options);
  add_group(syntax, "Playback",
            {{"--simd", "SET", "scalar, sse4, avx2, avx512 or neon (default: the best here)",
              into(options.simd, one_of(kSimdNames))},
             {"--stop-at", "S", "Stop its births at this time",
              into(options.stop_at, number(0, kLongestTime))},
             {"--set", "NAME=VALUE", "Set a parameter to a number or X,Y,Z; repeat for more",
              onto(options.settings, parse_setting), Occurs::AnyNumber}});
  add_group(
      syntax, "Spot",
      {{"--position", "X,Y,Z", "Where it plays, in metres (default: 0,0,0)",
        into(options.position, parse_position)},
       {"--normal", "X,Y,Z", "Away from the surface (default: 0,1,0)",
        into(options.normal, parse_vector)},
       {"--velocity", "X,Y,Z", "In m/s, for layers that inherit it (default: --move)",
        into(options.velocity, parse_vector)},
       {"--move", "X,Y,Z", "Travel at this velocity, in m/s", into(options.move, parse_position)},
       {"--circle", "", "Fly round a circle of radius 1.5 m in 1.5 s", flag(options.circles)},
       {"--scale", "N", "Multiplies sizes and speeds (default: 1)",
        into(options.scale, number<float>(kLeastScale, kMostScale))},
       {"--floor", "Y", "Height of the ground (default: none; 0 on the ground stage)",
        into(options.floor, number(-kLargestNumber, kLargestNumber))}});
}

void add_picture_options(CommandSyntax& syntax, PictureOptions& options) {
  const Size size = options.size;
  add_group(syntax, "Picture",
            {{"--size", "WxH", fmt::format("In pixels (default: {}x{})", size.width, size.height),
              into(options.size, parse_size)},
             {"--background", "COLOR", "\"#rrggbb\", dusk, day or transparent (default: dusk)",
              into(options.background, parse_background)},
             {"--fog", "DENSITY", "The share of light that a metre takes, as 0.05 (default: 0)",
              into(options.fog, number<float>(0, 1000))},
             {"--opacity", "SHARE", "Multiplies the alpha of every particle (default: 1)",
              into(options.opacity, number<float>(0, 1))},
             {"--msaa", "N", "1, 2, 4 or 8 samples a pixel (default: 4 with meshes, else 1)",
              into(options.samples, one_of(kSamples))},
             {"--order-independent", "", "Blend translucent particles without sorting them",
              flag(options.order_independent)}});
  add_group(
      syntax, "Post",
      {{"--no-post", "", "No bloom, blur, grade, tone mapping or dithering", flag(options.no_post)},
       {"--bloom", "SHARE", "Of the light above white, from 0 to 1 (default: 0.55)",
        into(options.bloom, number<float>(0, 1))},
       {"--exposure", "N", "Multiplies light (default: 1)",
        into(options.exposure, number<float>(0.001, 1000))},
       {"--motion-blur", "SHARE", "Of a frame that the shutter is open; film has 0.5",
        into(options.motion_blur, number<float>(0, 1))},
       {"--depth-of-field", "SHARE", "How much what is out of focus blurs, from 0 to 1",
        into(options.depth_of_field, number<float>(0, 1))},
       {"--focus", "METRES", "What is sharp (default: what the camera aims at)",
        into(options.focus, number<float>(0.001, kMostScale))},
       {"--grade", "FILE", "A .cube table of colours", into(options.grade_file, any_name)}});
  add_group(syntax, "Cost",
            {{"--view", "VIEW", "picture, overdraw or bounds (default: picture)",
              into(options.view, one_of(kViews))},
             {"--fragments", "", "Print how many fragments were shaded, as JSON",
              flag(options.counts_fragments)},
             {"--no-cutouts", "", "Draw whole quads", flag(options.no_cutouts)},
             {"--no-half-resolution", "", "Draw all smoke at full resolution",
              flag(options.no_half_resolution)}});
}

void add_camera_options(CommandSyntax& syntax, PictureOptions& options) {
  add_group(syntax, "Camera",
            {{"--camera", "X,Y,Z", "Where it stands (default: where the effect fills the picture)",
              into(options.camera, parse_position)},
             {"--look-at", "X,Y,Z", "What it aims at (default: the effect's centre)",
              into(options.look_at, parse_position)},
             {"--fov", "DEGREES", "From bottom to top (default: 40 with --camera, else chosen)",
              into(options.fov, number<float>(0.1, 179.9))},
             {"--ortho", "HEIGHT", "No perspective, and this many metres from bottom to top",
              into(options.ortho, number<float>(kLeastScale, kMostScale))}});
}

// The options that are returned live as long as `syntax.run`.
template <class Command>
Command& bind_command(CommandSyntax& syntax) {
  const auto command = std::make_shared<Command>();
  syntax.run = [command] { return run(*command); };
  if constexpr (requires { check_conflicts(*command); }) {
    syntax.check = [command] { return check_conflicts(*command); };
  }
  return *command;
}

CommandSyntax list_syntax() {
  CommandSyntax syntax{"list", "List effects, each with its description",
                       "  mote list\n"
                       "  mote list spells.yaml"};
  auto& command = bind_command<ListCommand>(syntax);
  syntax.options = {file_argument(command.file), confine_option(command.confinement)};
  return syntax;
}

CommandSyntax show_syntax() {
  CommandSyntax syntax{"show", "Print an effect as YAML that loads again",
                       "  mote show campfire > my_fire.yaml\n"
                       "  mote show campfire --ir"};
  auto& command = bind_command<ShowCommand>(syntax);
  syntax.options = {
      effect_argument(command.effect),
      {"--ir", "", "Print what it costs instead: its compiled programs and bytes per particle",
       flag(command.ir)},
      confine_option(command.confinement)};
  return syntax;
}

CommandSyntax check_syntax() {
  CommandSyntax syntax{"check", "Find the errors in effect files; silent when all is well",
                       "  mote check spells.yaml weather.json"};
  auto& command = bind_command<CheckCommand>(syntax);
  syntax.options = {
      {"FILE", "PATH", "Effect files or packs", onto(command.files, any_name), Occurs::AtLeastOnce},
      confine_option(command.confinement)};
  return syntax;
}

CommandSyntax simulate_syntax() {
  CommandSyntax syntax{"simulate", "Step an effect to --time and print its state",
                       "  mote simulate campfire --time 2 --wind -3,0,0\n"
                       "  mote simulate sparks --time 0.3 --format csv > sparks.csv"};
  auto& command = bind_command<SimulateCommand>(syntax);
  syntax.options = {effect_argument(command.effect),
                    {"--format", "FORMAT", "summary, csv or json (default: summary)",
                     into(command.format, one_of(kReportFormats))}};
  add_playback_options(syntax, command.playback);
  return syntax;
}

CommandSyntax render_syntax() {
  CommandSyntax syntax{"render", "Draw an effect as a still at --time, or an animation up to it",
                       "  mote render explosion -o explosion.webp\n"
                       "  mote render spells.yaml#heal --time 0.5 --size 512x512 -o heal.png\n"
                       "  mote render --scene examples/courtyard.yaml -o courtyard.mp4"};
  auto& command = bind_command<RenderCommand>(syntax);
  syntax.options = {effect_argument(command.effect),
                    {"-o,--output", "OUT", ".png, .exr, .webp, .gif, .apng, .mp4 or frame%04d.png",
                     into(command.output, parse_output), Occurs::Once}};
  add_picture_options(syntax, command.picture);
  add_camera_options(syntax, command.picture);
  add_playback_options(syntax, command.playback);
  return syntax;
}

CommandSyntax gallery_syntax() {
  CommandSyntax syntax{"gallery", "Draw every effect, with an index.html that shows them",
                       "  mote gallery -o gallery\n"
                       "  mote gallery spells.yaml --size 640x360 -o spells"};
  auto& command = bind_command<GalleryCommand>(syntax);
  syntax.options = {file_argument(command.file),
                    {"-o,--output", "DIR", "The folder, which is made if it is missing",
                     into(command.folder, any_name), Occurs::Once}};
  add_picture_options(syntax, command.picture);
  add_world_options(syntax, command.playback);
  return syntax;
}

CommandSyntax import_syntax() {
  CommandSyntax syntax{"import", "Convert effects of SPARK, Effekseer, Godot or Unity to YAML",
                       "  mote import Fire.prefab -o fire.yaml\n"
                       "  mote import Assets/Effects -o effects --report effects.json"};
  auto& command = bind_command<ImportCommand>(syntax);
  syntax.options = {
      {"FILE", "PATH", "Files of other engines, or folders of them", onto(command.paths, any_name),
       Occurs::AtLeastOnce},
      {"-o,--output", "OUT", "A .yaml file or a folder (default: write nothing, and only report)",
       into(command.output, any_name)},
      {"--report", "FILE.json", "Write what became of each setting there",
       into(command.report, any_name)},
      confine_option(command.confinement),
      {"--strict", "", "Refuse a file unless all of it carries over exactly", flag(command.strict)},
      {"--quiet", "", "Do not list the settings", flag(command.quiet)}};
  return syntax;
}

CommandSyntax profile_syntax() {
  CommandSyntax syntax{"profile", "Measure an effect's cost against its budget, and its craft",
                       "  mote profile explosion\n"
                       "  mote profile spells.yaml#heal --platform mobile -o heal.html"};
  auto& command = bind_command<ProfileCommand>(syntax);
  ProfileOptions& options = command.options;
  syntax.options = {
      effect_argument(command.effect),
      {"--format", "FORMAT", "text, json or html (default: by OUT's extension, else text)",
       into(command.format, one_of(kProfileFormats))},
      {"-o,--output", "OUT", "Write the report there", into(command.output, any_name)},
      {"--platform", "NAME", "desktop, or mobile: half the limits, at low quality by default",
       into(options.platform, one_of(kPlatformNames))},
      {"--distance", "METRES", "Also measure from there; repeat for more (default: two, chosen)",
       onto(options.distances, number(0.001, kMostScale)), Occurs::AnyNumber},
      {"--size", "WxH", "Of the picture in which fragments are counted (default: 320x180)",
       into(command.picture.size, parse_size)},
      {"--judge-time", "", "Fail on the simulation's time too", flag(options.judges_time)},
      {"--strict", "", "Fail on warnings of craft too", flag(options.strict)},
      {"--no-craft", "", "Measure only the cost", flag(options.no_craft)}};
  add_camera_options(syntax, command.picture);
  add_playback_options(syntax, command.playback);
  return syntax;
}

CommandSyntax diff_syntax() {
  CommandSyntax syntax{"diff", "Compare how two effects or images look",
                       "  mote diff old/fire.yaml fire.yaml -o difference.png\n"
                       "  mote diff heal.png spells.yaml#heal --time 0.5"};
  auto& command = bind_command<DiffCommand>(syntax);
  syntax.options = {
      {"A", "TEXT", "An image, a built-in's name, FILE or FILE#NAME",
       into(command.sides[0], any_name), Occurs::Once},
      {"B", "TEXT", "The same", into(command.sides[1], any_name), Occurs::Once},
      {"-o,--output", "OUT", "A .png that shows where they differ", into(command.output, any_name)},
      {"--threshold", "SHARE", "Of the pixels that may differ noticeably (default: 0.0005)",
       into(command.threshold, number(0, 1))},
      {"--format", "FORMAT", "text or json (default: text)", into(command.json, one_of(kIsJson))}};
  add_picture_options(syntax, command.picture);
  std::erase_if(syntax.options, [](const OptionSyntax& option) { return option.group == "Cost"; });
  add_camera_options(syntax, command.picture);
  add_playback_options(syntax, command.playback);
  return syntax;
}

CommandSyntax bake_syntax() {
  CommandSyntax syntax{"bake", "Compile effects into a pack, which the runtime loads alone",
                       "  mote bake spells.yaml campfire -o game.mote\n"
                       "  mote bake spells.yaml#heal --compress bc7 -o heal.mote --depfile heal.d"};
  auto& command = bind_command<BakeCommand>(syntax);
  syntax.options = {
      {"FILE", "PATH", "Effect files, FILE#NAME or built-ins' names",
       onto(command.effects, any_name), Occurs::AtLeastOnce},
      {"-o,--output", "OUT", "The pack, whose name ends in .mote", into(command.output, any_name),
       Occurs::Once},
      {"--compress", "FORMAT", "Of colour textures: none, bc3, bc7 or astc (default: none)",
       into(command.compression, one_of(kCompressions))},
      {"--depfile", "FILE", "List the files that were read there, for Make or Ninja",
       into(command.depfile, any_name)},
      {"--threads", "N", "The pack is the same for any number (default: one a core)",
       into(command.threads, count(1, kMostThreads))},
      confine_option(command.confinement)};
  return syntax;
}

CommandSyntax sheet_syntax() {
  CommandSyntax syntax{"sheet", "Bake an effect to a flipbook, with an atlas that 2D engines read",
                       "  mote sheet campfire -o campfire.png\n"
                       "  mote sheet explosion --motion-vectors -o blast.exr --effect far.yaml\n"
                       "  mote sheet spells.yaml#slash --directions 8 --tilt 30 -o slash.png"};
  auto& command = bind_command<SheetCommand>(syntax);
  syntax.options = sheet_options(command);
  syntax.options.insert(syntax.options.begin(), effect_argument(command.effect));
  add_camera_options(syntax, command.picture);
  add_playback_options(syntax, command.playback);
  return syntax;
}

CommandSyntax bench_syntax() {
  CommandSyntax syntax{"bench", "Time the simulation beside code written by hand",
                       "  mote bench --workload fountain --format json\n"
                       "  mote bench --gpu"};
  auto& command = bind_command<BenchCommand>(syntax);
  syntax.options = {
      {"--workload", "NAME", join(bench::workload_names()) + " (default: all that need no GPU)",
       into(command.workload, any_name)},
      {"--gpu", "", "Run all the workloads that need Vulkan", flag(command.gpu)},
      {"--format", "FORMAT", "text, json, or svg for a chart (default: text)",
       into(command.format, one_of(kBenchFormats))}};
  return syntax;
}

}  // namespace

OptionSyntax confine_option(std::optional<std::string>& folder) {
  return {"--confine", "DIR", "Refuse effects, scenes and assets from outside this folder",
          into(folder, any_name)};
}

std::vector<CommandSyntax> command_syntax() {
  return {list_syntax(),    show_syntax(),  check_syntax(),   simulate_syntax(), render_syntax(),
          gallery_syntax(), lint_syntax(),  profile_syntax(), diff_syntax(),     import_syntax(),
          bake_syntax(),    sheet_syntax(), bench_syntax()};
}

}  // namespace mote::cli
