// Each command is its options and a function that runs it. An error means exit status 1.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "images/output.h"
#include "mote/bake.h"
#include "mote/result.h"
#include "playback/playback_options.h"
#include "report/report.h"
#include "shot/picture_options.h"

namespace mote::cli {

struct ListCommand {
  std::optional<std::string> file;
  std::optional<std::string> confinement;
};

struct ShowCommand {
  std::string effect;
  bool ir = false;
  std::optional<std::string> confinement;
};

struct CheckCommand {
  std::vector<std::string> files;
  std::optional<std::string> confinement;
};

struct SimulateCommand {
  std::optional<std::string> effect;
  PlaybackOptions playback{.time = 1.0, .device = Device::Cpu};
  ReportFormat format = ReportFormat::Summary;
};

struct RenderCommand {
  std::optional<std::string> effect;
  Output output;
  PlaybackOptions playback;
  PictureOptions picture;
};

struct GalleryCommand {
  std::optional<std::string> file;
  std::string folder;
  PlaybackOptions playback{.fps = 30};
  PictureOptions picture{.size = {480, 270}};
};

struct BakeCommand {
  std::vector<std::string> effects;
  std::string output;
  std::optional<std::string> depfile;
  std::optional<std::string> confinement;
  Compression compression = Compression::None;
  std::uint32_t threads = 0;  // 0 for one a core
};

enum class BenchFormat : std::uint8_t { Text, Json, Svg };

struct BenchCommand {
  std::optional<std::string> workload;  // with none, all those of one device
  bool gpu = false;
  BenchFormat format = BenchFormat::Text;
};

Result<> run(const ListCommand& command);
Result<> run(const ShowCommand& command);
Result<> run(const CheckCommand& command);
Result<> run(const SimulateCommand& command);
Result<> run(const RenderCommand& command);
Result<> run(const GalleryCommand& command);
Result<> run(const BakeCommand& command);
Result<> run(const BenchCommand& command);

}  // namespace mote::cli
