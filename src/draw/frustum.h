#pragma once

#include "cpu/instruction_set.h"
#include "mote/camera.h"

namespace mote::draw {

bool is_valid(const Camera& camera);

// Half the height that it sees, for each metre in front of it.
float slope_of(const Camera& camera);

// For positions measured from the camera. Its planes have unit normals.
cpu::Frustum frustum_of(const Camera& camera);

// It may say so of a box or a ball that just misses a corner.
bool overlaps(const cpu::Frustum& frustum, const cpu::Box& box);
bool overlaps(const cpu::Frustum& frustum, Vec3 centre, float radius);
bool contains(const cpu::Frustum& frustum, const cpu::Box& box);

}  // namespace mote::draw
