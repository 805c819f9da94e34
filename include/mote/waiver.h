// What `mote profile` checks, and how an effect's author says that a finding is meant.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

// docs/profile.md defines each.
enum class Check : std::uint8_t {
  Particles,
  DrawCalls,
  TextureMemory,
  MeanFill,
  PeakFill,
  Time,
  Contrast,
  Timing,
  Seam,
  Pop,
  Flicker,
  Flash,
  Unseen,
};

inline constexpr std::string_view kCheckNames[] = {
    "particles", "drawCalls", "textureMemory", "meanFill", "peakFill", "time",  "contrast",
    "timing",    "seam",      "pop",           "flicker",  "flash",    "unseen"};

// One of an effect's `waivers`.
struct Waiver {
  Check check = Check::Particles;
  std::optional<std::string> layer;  // with none, it covers them all
  std::optional<double> up_to;       // a cost's limit, in place of none
  std::string reason;

  friend bool operator==(const Waiver&, const Waiver&) = default;
};

}  // namespace mote
