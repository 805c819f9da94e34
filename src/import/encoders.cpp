#include "import/encoders.h"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <bit>
#include <span>

#include "assets/texels.h"
#include "base/geometry.h"
#include "import/color.h"

namespace mote::importer {
namespace {

static_assert(std::endian::native == std::endian::little, "as glTF's numbers are");

std::vector<std::uint8_t> eight_bit_samples(const assets::Samples& samples) {
  if (const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&samples)) {
    return *bytes;
  }
  std::vector<std::uint8_t> bytes;
  if (const auto* words = std::get_if<std::vector<std::uint16_t>>(&samples)) {
    for (const std::uint16_t word : *words) {
      bytes.push_back(static_cast<std::uint8_t>((word + 128) / 257));
    }
    return bytes;
  }
  const auto& floats = std::get<std::vector<float>>(samples);
  for (std::size_t index = 0; index < floats.size(); ++index) {
    const float alpha = floats[index | 3U];
    const double straight = alpha > 0 ? srgb_from_linear(floats[index] / alpha) : 0;
    bytes.push_back(assets::to_byte(index % 4 == 3 ? alpha : static_cast<float>(straight)));
  }
  return bytes;
}

template <class Element>
std::string_view raw_bytes(std::span<const Element> elements) {
  return {reinterpret_cast<const char*>(elements.data()), elements.size_bytes()};
}

std::string glb_word(std::size_t number) {
  const auto word = static_cast<std::uint32_t>(number);
  return std::string(raw_bytes(std::span(&word, 1)));
}

// One buffer, with a view and an accessor for each array.
struct GlbArrays {
  template <class Element>
  int add(const std::vector<Element>& array, std::string_view type, std::string_view more = {}) {
    const std::string_view separator = count == 0 ? "" : ",";
    const std::string_view bytes = raw_bytes(std::span(array));
    views +=
        fmt::format(R"({}{{"buffer":0,"byteOffset":{},"byteLength":{},"target":{}}})", separator,
                    buffer.size(), bytes.size(), type == "SCALAR" ? kIndexBuffer : kVertexBuffer);
    accessors += fmt::format(R"({}{{"bufferView":{},"componentType":{},"count":{},"type":"{}"{}}})",
                             separator, count, type == "SCALAR" ? kUnsignedInt : kFloat,
                             array.size(), type, more);
    buffer += bytes;
    return count++;
  }

  static constexpr int kUnsignedInt = 5125;
  static constexpr int kFloat = 5126;
  static constexpr int kVertexBuffer = 34962;
  static constexpr int kIndexBuffer = 34963;

  std::string buffer;
  std::string views;
  std::string accessors;
  int count = 0;
};

std::string position_limits(const std::vector<Vec3>& positions) {
  Vec3 low = positions.empty() ? Vec3{} : positions.front();
  Vec3 high = low;
  for (const Vec3& at : positions) {
    low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
  }
  return fmt::format(R"(,"min":[{},{},{}],"max":[{},{},{}])", low.x, low.y, low.z, high.x, high.y,
                     high.z);
}

// glTF allows no other length. None at all, which is flat shading, if one has no direction.
std::vector<Vec3> unit_normals(std::vector<Vec3> normals) {
  for (Vec3& normal : normals) {
    if (!is_finite(normal) || normal == Vec3{}) {
      return {};
    }
    normal = direction_or(normal, {});
  }
  return normals;
}

std::vector<std::array<float, 4>> clamped_colors(std::vector<std::array<float, 4>> colors) {
  for (std::array<float, 4>& color : colors) {
    for (float& channel : color) {
      channel = std::clamp(assets::within_half(channel), 0.0f, 1.0f);
    }
  }
  return colors;
}

}  // namespace

std::string encode_png(const assets::Image& image) {
  const std::vector<std::uint8_t> samples = eight_bit_samples(image.samples);
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  const bool written =
      samples.size() == PNG_IMAGE_SIZE(png) &&
      png_image_write_to_memory(&png, bytes.data(), &size, 0, samples.data(), 0, nullptr) != 0;
  bytes.resize(written ? size : 0);
  return bytes;
}

std::string encode_glb(const MeshDraft& mesh) {
  GlbArrays arrays;
  std::string attributes = fmt::format(
      R"("POSITION":{})", arrays.add(mesh.positions, "VEC3", position_limits(mesh.positions)));
  const auto add_attribute = [&](std::string_view name, const auto& array, std::string_view type) {
    if (array.size() == mesh.positions.size()) {
      attributes += fmt::format(R"(,"{}":{})", name, arrays.add(array, type));
    }
  };
  add_attribute("NORMAL", unit_normals(mesh.normals), "VEC3");
  add_attribute("TEXCOORD_0", mesh.uvs, "VEC2");
  add_attribute("COLOR_0", clamped_colors(mesh.colors), "VEC4");
  const int indices = arrays.add(mesh.indices, "SCALAR");
  std::string json = fmt::format(
      R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],)"
      R"("meshes":[{{"primitives":[{{"attributes":{{{}}},"indices":{}}}]}}],)"
      R"("buffers":[{{"byteLength":{}}}],"bufferViews":[{}],"accessors":[{}]}})",
      attributes, indices, arrays.buffer.size(), arrays.views, arrays.accessors);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::string chunks = glb_word(json.size()) + "JSON" + json +
                             glb_word(arrays.buffer.size()) + "BIN" + '\0' + arrays.buffer;
  return "glTF" + glb_word(2) + glb_word(12 + chunks.size()) + chunks;
}

}  // namespace mote::importer
