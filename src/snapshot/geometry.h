// Each of these refuses what is not finite.
#pragma once

#include "mote/spot.h"
#include "snapshot/archive.h"

namespace mote::snapshot {

inline void transfer(Archive& archive, Vec3& v) {
  for (float* part : {&v.x, &v.y, &v.z}) {
    archive.number(*part);
  }
}

inline void transfer(Archive& archive, Position& place) {
  for (double* part : {&place.x, &place.y, &place.z}) {
    archive.number(*part);
  }
}

inline void transfer(Archive& archive, Axes& axes) {
  for (Vec3* axis : {&axes.x, &axes.y, &axes.z}) {
    transfer(archive, *axis);
  }
}

}  // namespace mote::snapshot
