// Models that need no file. Each lies within -1 and 1 on every axis, and stands along +Y.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "assets/model.h"

namespace mote::assets {

std::span<const std::string_view> primitive_names();

// Made on first use. Null for an unknown name.
std::shared_ptr<const Model> primitive(std::string_view name);

}  // namespace mote::assets
