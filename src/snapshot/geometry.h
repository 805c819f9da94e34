// Each of these refuses what is not finite.
#pragma once

#include <initializer_list>

#include "mote/spot.h"
#include "snapshot/archive.h"

namespace mote::snapshot {

inline void transfer_each(Archive& archive, std::initializer_list<float*> numbers) {
  for (float* number : numbers) {
    archive.number(*number);
  }
}

inline void transfer(Archive& archive, Vec2& v) {
  transfer_each(archive, {&v.x, &v.y});
}

inline void transfer(Archive& archive, Vec3& v) {
  transfer_each(archive, {&v.x, &v.y, &v.z});
}

inline void transfer(Archive& archive, Rgb& color) {
  transfer_each(archive, {&color.r, &color.g, &color.b});
}

inline void transfer(Archive& archive, Rgba& color) {
  transfer_each(archive, {&color.r, &color.g, &color.b, &color.a});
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
