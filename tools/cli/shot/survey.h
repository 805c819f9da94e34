// A dry run of an effect, which notes where its visible matter is and when. It is on the CPU, and a
// great crowd is thinned.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "mote/draw_list.h"
#include "mote/effect.h"
#include "mote/result.h"
#include "mote/world.h"
#include "playback/playback_options.h"

namespace mote::cli {

// Only tumbling cards and meshes are told apart: all else counts as aloft.
enum class Flight { Aloft, Falling, Landed };

// A particle that stands for some others like it.
struct Blob {
  Vec3 position;  // from the survey's origin
  float radius = 0;
  float weight = 0;  // how much of the viewer's eye it draws, against the survey's other blobs
  std::size_t layer = 0;
  Facing facing = Facing::Camera;
  Flight flight = Flight::Aloft;
  Geometry geometry = Geometry::Quad;
  float squash = 1;  // its height over its width
};

struct Moment {
  double time = 0;
  double span = 0;  // seconds since the moment before
  std::vector<Blob> blobs;
};

struct Survey {
  Position origin;              // where the spot began
  std::vector<Moment> moments;  // at least one, in order, and closer together near the start
  std::size_t layer_count = 0;
  double longest_life = 0;      // seconds
  bool lies_on_ground = false;  // it draws something level, as a shockwave does

  // By the names of their effects and their own: the layers that had births, and any that had none.
  std::set<std::pair<std::string, std::string>> fertile_layers;
  bool has_barren_layer = false;
  bool has_strip_layer = false;
  bool draws_strips = false;

  // Those from `begin` to `end` seconds, or else the next one, or else the last.
  std::span<const Moment> between(double begin, double end) const;
};

// Runs to `until` seconds, or until the effect finishes, and notes a moment at `options.time` too.
Result<Survey> survey_effect(const Effect& effect, const PlaybackOptions& options, double until);

// How many particles each of a thinned layer's stands for.
double thinning_of(const Counts& counts);

// About the most particles that are alive at once, up to `until` seconds.
double greatest_crowd(const Effect& effect, PlaybackOptions options, double until);

float total_weight(std::span<const Blob> blobs);

// The blobs of all the moments, each weighted by how long it stands for.
std::vector<Blob> gather_blobs(std::span<const Moment> moments);

}  // namespace mote::cli
