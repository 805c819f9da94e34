#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "mote/result.h"

namespace mote::assets {

struct GltfJson {
  std::string text;
  std::vector<std::size_t> buffer_lengths;
};

// Respells what glTF allows and tinygltf misreads: integers with a point or an exponent, a '+' in a
// path, and data URIs of any media type. It refuses what is too deep or too large.
Result<GltfJson> respell_gltf_json(std::string_view json);

}  // namespace mote::assets
