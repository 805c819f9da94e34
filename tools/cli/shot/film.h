#pragma once

#include <string>

#include "images/output.h"
#include "playback/gpu.h"
#include "playback/performer.h"
#include "shot/shot.h"

namespace mote::cli {

// How the shot's frame at `time` is drawn.
vulkan::ImageOptions image_at(const Shot& shot, const World& world, double time);

// What drawing the shot needs of a world's draw list.
CollectOptions collect_options(const vulkan::ImageOptions& image);

// The live bounds of each, and those that its effect declares.
std::vector<vulkan::WireBox> bounds_of(World& world, std::span<const Performer> performers);

// Plays the shot and writes its pictures. `label` goes beside the progress bar. No numbered frame
// may replace one of the `sources`.
Result<> film(const Effect& effect, const Shot& shot, Gpu& gpu, const Output& output,
              const std::string& label, std::span<const std::filesystem::path> sources = {});

}  // namespace mote::cli
