#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <vector>

#include "mote/result.h"
#include "mote/vectors.h"

namespace mote::assets {

// Null if there is none at this index.
template <class T>
const T* item_at(const std::vector<T>& items, int index) {
  return index >= 0 && static_cast<std::size_t>(index) < items.size() ? &items[index] : nullptr;
}

inline Vec3 vector_at(const std::vector<double>& numbers, std::size_t first) {
  return {static_cast<float>(numbers[first]), static_cast<float>(numbers[first + 1]),
          static_cast<float>(numbers[first + 2])};
}

// The numbers of an accessor whose elements have `width` of them each, with its sparse values in
// place. It refuses more elements than a mesh may have vertices.
Result<std::vector<double>> read_accessor(const tinygltf::Model& model, int index,
                                          std::size_t width);

}  // namespace mote::assets
