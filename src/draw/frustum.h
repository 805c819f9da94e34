#pragma once

#include "cpu/instruction_set.h"
#include "mote/camera.h"

namespace mote::draw {

bool is_valid(const Camera& camera);

// For positions measured from the camera. Its planes have unit normals.
cpu::Frustum frustum_of(const Camera& camera);

bool contains(const cpu::Frustum& frustum, const cpu::Box& box);

}  // namespace mote::draw
