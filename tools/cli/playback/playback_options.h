#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mote/quality.h"
#include "mote/simd.h"
#include "mote/vectors.h"
#include "playback/setting.h"

namespace mote::cli {

struct Scene;

enum class Device : std::uint8_t { Auto, Cpu, Gpu };

inline constexpr std::pair<std::string_view, Simd> kSimdNames[] = {{"scalar", Simd::Scalar},
                                                                   {"sse4", Simd::Sse4},
                                                                   {"avx2", Simd::Avx2},
                                                                   {"avx512", Simd::Avx512},
                                                                   {"neon", Simd::Neon}};

// In the order of their values.
inline constexpr std::pair<std::string_view, Quality> kQualityNames[] = {
    {"off", Quality::Off},       {"potato", Quality::Potato}, {"low", Quality::Low},
    {"medium", Quality::Medium}, {"high", Quality::High},     {"ultra", Quality::Ultra}};

// What is optional here has a default that depends on the command.
struct PlaybackOptions {
  std::optional<double> time;  // seconds
  double fps = 60;
  std::uint32_t seed = 0;
  bool once = false;
  std::optional<double> stop_at;  // seconds
  std::vector<Setting> settings;
  std::optional<Quality> quality;

  std::optional<Position> position;
  std::optional<Vec3> normal;
  std::optional<Vec3> velocity;  // with none, the spot reports `move`
  std::optional<Position> move;  // how far the spot travels in a second
  bool circles = false;          // the spot flies round in a circle
  float scale = 1;
  std::optional<double> floor;

  std::optional<std::string> confinement;  // the one folder that effects and scenes may read
  std::optional<std::string> scene_name;   // none, ground or a file
  std::shared_ptr<const Scene> scene;      // once it is loaded; null for the usual one
  std::optional<Vec3> wind;
  std::optional<Vec3> gravity;

  std::uint32_t threads = 0;  // 0 for one a core
  Simd simd = Simd::Best;
  Device device = Device::Auto;
  std::optional<std::uint32_t> budget;  // births are thinned to about so many live particles

  Quality tier() const { return quality.value_or(Quality::Ultra); }
  bool places_spot() const { return position || normal || velocity || move || circles; }
};

}  // namespace mote::cli
