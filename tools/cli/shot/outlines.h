// Blobs for what is not a ball of a particle's radius: strips, meshes, decals and reshaped quads.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "mote/world.h"
#include "shot/extent.h"

namespace mote::cli {

// Whether only its records tell where it is drawn.
bool has_outline(const Material& material);

// How much of the eye a square metre of this colour draws.
float conspicuity(Rgb color, float alpha, const Material& material);

class Outlines {
 public:
  // Adds blobs, measured from `origin`, for all such records. Records do not name their layers, so
  // those that look alike count as one, which takes its number from `layer_count`.
  void trace(World& world, Position origin, std::size_t& layer_count, std::vector<Blob>& blobs);

 private:
  using Look = std::tuple<Geometry, Facing, Shape, Blend, const Texture*, const Mesh*>;

  // `blob` has its layer, and as its weight, how many records it stands for.
  void add_record(const DrawData& data, std::uint32_t index, Blob blob, std::vector<Blob>& blobs);
  const Box& box_of(const Mesh& mesh);

  DrawList list_;
  std::map<Look, std::size_t> layers_;
  std::map<const Mesh*, Box> boxes_;
};

}  // namespace mote::cli
