// The parts of a scene file. Each notes its errors in the file, and goes on.
#pragma once

#include "mote/internal/data_file.h"
#include "staging/scene.h"

namespace mote::cli {

using Value = DataFile::Value;

inline constexpr double kLongestScene = 600;  // seconds
inline constexpr double kFarthest = 1e6;      // metres
inline constexpr double kSmallest = 1e-6;
inline constexpr std::size_t kMostProps = 1000;
inline constexpr std::size_t kMostPropTriangles = 2'000'000;
inline constexpr std::size_t kMostActs = 1000;
inline constexpr std::size_t kMostKeys = 10'000;  // of one act or the camera
inline constexpr std::size_t kMostEffectFiles = 64;

// The sun, sky, fog, ground, post and props.
void read_setting(const Value& root, Scene& scene);

void read_camera(const Value& camera, CameraTracks& tracks);
void read_timeline(const Value& timeline, Scene& scene);

inline std::optional<Vec3> vector_of(const Value& value) {
  const std::optional<Position> given = value.vector(-kFarthest, kFarthest);
  return given ? std::optional(*given - Position{}) : std::nullopt;
}

// Leaves the field as it is if nothing was read.
template <class Field, class Read>
void take(Field& field, const std::optional<Read>& read) {
  if (read) {
    field = static_cast<Field>(*read);
  }
}

}  // namespace mote::cli
