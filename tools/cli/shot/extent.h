// Bounds that a few strays cannot stretch.
#pragma once

#include <span>
#include <vector>

#include "shot/survey.h"

namespace mote::cli {

// How far the blobs reach along a unit direction, leaving out strays: a small share of their
// weight, and little of any layer that is plain to see. There must be at least one.
float reach_along(std::span<const Blob> blobs, Vec3 direction);

struct Box {
  Vec3 center;
  Vec3 size;
};

Box box_around(std::span<const Blob> blobs);

// Leaves only what is above `height`.
void cut_below(std::vector<Blob>& blobs, float height);

// The share of the blobs' weight that lies below `height`. What has landed is not buried.
float share_below(std::span<const Blob> blobs, float height);

}  // namespace mote::cli
