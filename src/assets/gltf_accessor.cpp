#include "assets/gltf_accessor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>

#include "assets/limits.h"

namespace mote::assets {
namespace {

using Numbers = std::vector<double>;

// Elements in a buffer view.
struct Run {
  int view = -1;
  std::size_t offset = 0;
  std::size_t count = 0;
  std::size_t width = 1;
  int component_type = 0;
  bool normalized = false;
};

constexpr bool fits(std::size_t offset, std::size_t length, std::size_t room) {
  return offset <= room && length <= room - offset;
}

template <class T>
std::optional<Numbers> read_as(const tinygltf::Model& model, const Run& run) {
  const tinygltf::BufferView* view = item_at(model.bufferViews, run.view);
  const tinygltf::Buffer* buffer = view != nullptr ? item_at(model.buffers, view->buffer) : nullptr;
  if (buffer == nullptr || !fits(view->byteOffset, view->byteLength, buffer->data.size())) {
    return std::nullopt;
  }
  const std::size_t element = run.width * sizeof(T);
  const std::size_t stride = view->byteStride != 0 ? view->byteStride : element;
  if (run.count == 0 || stride < element ||
      !fits(run.offset, (run.count - 1) * stride + element, view->byteLength)) {
    return std::nullopt;
  }
  const unsigned char* first = buffer->data.data() + view->byteOffset + run.offset;
  Numbers numbers(run.count * run.width);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    T stored{};
    std::memcpy(&stored, first + i / run.width * stride + i % run.width * sizeof(T), sizeof(T));
    numbers[i] = static_cast<double>(stored);
    if (run.normalized && std::numeric_limits<T>::is_integer) {
      numbers[i] = std::max(numbers[i] / std::numeric_limits<T>::max(), -1.0);
    }
  }
  return numbers;
}

std::optional<Numbers> read_run(const tinygltf::Model& model, const Run& run) {
  switch (run.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return read_as<std::int8_t>(model, run);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return read_as<std::uint8_t>(model, run);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return read_as<std::int16_t>(model, run);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return read_as<std::uint16_t>(model, run);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return read_as<std::uint32_t>(model, run);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return read_as<float>(model, run);
    default:
      return std::nullopt;
  }
}

bool apply_sparse(const tinygltf::Model& model, const tinygltf::Accessor& accessor,
                  std::size_t width, Numbers& numbers) {
  const auto& sparse = accessor.sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  if (count > accessor.count) {
    return false;
  }
  const std::optional<Numbers> places = read_run(
      model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count,
              1, sparse.indices.componentType});
  const std::optional<Numbers> values =
      read_run(model, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                       count, width, accessor.componentType, accessor.normalized});
  if (!places || !values) {
    return false;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const double place = (*places)[i];
    const bool is_there = place >= 0 && place < static_cast<double>(accessor.count);
    if (!is_there) {
      return false;
    }
    std::copy_n(&(*values)[i * width], width, &numbers[static_cast<std::size_t>(place) * width]);
  }
  return true;
}

}  // namespace

Result<Numbers> read_accessor(const tinygltf::Model& model, int index, std::size_t width) {
  const Error damaged{fmt::format(
      "its accessor {} is missing, of the wrong type, or outside its buffer; export it again",
      index)};
  const tinygltf::Accessor* accessor = item_at(model.accessors, index);
  if (accessor == nullptr ||
      tinygltf::GetNumComponentsInType(accessor->type) != static_cast<int>(width)) {
    return damaged;
  }
  if (accessor->count > kMaxVertices) {
    return Error{fmt::format("it has more than {} vertices or indices; export a simpler mesh",
                             kMaxVertices)};
  }
  std::optional<Numbers> numbers =
      accessor->bufferView < 0
          ? Numbers(accessor->count * width)
          : read_run(model, {accessor->bufferView, accessor->byteOffset, accessor->count, width,
                             accessor->componentType, accessor->normalized});
  if (!numbers || (accessor->sparse.isSparse && !apply_sparse(model, *accessor, width, *numbers))) {
    return damaged;
  }
  return std::move(*numbers);
}

}  // namespace mote::assets
