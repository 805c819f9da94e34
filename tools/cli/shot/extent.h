// Bounds that a few strays cannot stretch.
#pragma once

#include <span>

#include "shot/survey.h"

namespace mote::cli {

// How far the blobs reach along a unit direction, leaving out `stray_share` of their weight.
// There must be at least one.
float reach_along(std::span<const Blob> blobs, Vec3 direction, float stray_share = 0.015f);

struct Box {
  Vec3 center;
  Vec3 size;
};

Box box_around(std::span<const Blob> blobs);

// The share of the blobs' weight that lies below `height`.
float share_below(std::span<const Blob> blobs, float height);

}  // namespace mote::cli
