#include "import/unity/mesh_asset.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include "base/half.h"
#include "foreign/allowance.h"
#include "foreign/little_endian.h"
#include "import/unity/field.h"

namespace mote::importer::unity {
namespace {

using foreign::little_endian;

std::string from_hex(std::string_view digits) {
  foreign::spend(4 * digits.size());
  std::string bytes(digits.size() / 2, '\0');
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::uint8_t byte = 0;
    std::from_chars(&digits[2 * index], &digits[2 * index] + 2, byte, 16);
    bytes[index] = static_cast<char>(byte);
  }
  return bytes;
}

// Its format is a float, a half or a byte. Higher ones are whole numbers, which only skins use.
struct Channel {
  std::size_t stream = 0;
  std::size_t offset = 0;
  std::size_t width = 4;
  std::size_t count = 0;

  float read(std::string_view vertex, std::size_t part) const {
    const auto bits =
        static_cast<std::uint32_t>(little_endian(vertex.substr(offset + part * width, width)));
    return width == 4   ? std::bit_cast<float>(bits)
           : width == 2 ? from_half(static_cast<Half>(bits))
                        : static_cast<float>(bits) / 255;
  }
};

std::vector<Channel> channels_in(const Field& list) {
  std::vector<Channel> channels;
  for (const Field& saved : list.members) {
    const auto part = [&](std::string_view key, unsigned mask) {
      return std::size_t{static_cast<unsigned>(saved[key].whole()) & mask};
    };
    const std::size_t format = part("format", 15);
    channels.push_back({part("stream", 3), part("offset", 255),
                        format == 0 || format > 9 ? 4U
                        : format == 1             ? 2U
                                                  : 1U,
                        part("dimension", 7)});
  }
  return channels;
}

}  // namespace

Result<MeshDraft> read_mesh_asset(foreign::Value fields) {
  const foreign::Value data = fields["m_VertexData"];
  const std::string vertices = from_hex(data["_typelessdata"].text());
  const auto count =
      static_cast<std::size_t>(std::max(Field::copy_of(data["m_VertexCount"]).whole(), 0));
  const std::vector<Channel> channels = channels_in(Field::copy_of(data["m_Channels"]));
  // Streams follow each other, each from a multiple of 16 bytes.
  std::array<std::size_t, 4> strides{};
  std::array<std::size_t, 4> starts{};
  for (const Channel& channel : channels) {
    strides[channel.stream] =
        std::max(strides[channel.stream],
                 channel.count == 0 ? 0 : channel.offset + channel.width * channel.count);
  }
  std::size_t end = 0;
  for (std::size_t stream = 0; stream < strides.size(); ++stream) {
    starts[stream] = (end + 15) / 16 * 16;
    end = strides[stream] == 0 ? end : starts[stream] + strides[stream] * count;
  }
  if (channels.size() < 8 || channels[0].count != 3 || count == 0 || end > vertices.size()) {
    return Error{"its vertices are compressed, cut short or of Unity 4"};
  }
  // Unity 2018 moved tangents up, to before the colours.
  const std::size_t color = channels.size() > 8 ? 3 : 2;
  foreign::spend(150 * count);
  MeshDraft mesh;
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    const auto read = [&](std::size_t which, std::size_t part) {
      const Channel& channel = channels[which];
      return part >= channel.count
                 ? (which == color ? 1.0f : 0.0f)
                 : channel.read(std::string_view(vertices).substr(starts[channel.stream] +
                                                                  vertex * strides[channel.stream]),
                                part);
    };
    mesh.positions.push_back({read(0, 0), read(0, 1), read(0, 2)});
    if (channels[1].count > 0) {
      mesh.normals.push_back({read(1, 0), read(1, 1), read(1, 2)});
    }
    mesh.colors.push_back({read(color, 0), read(color, 1), read(color, 2), read(color, 3)});
    mesh.uvs.push_back({read(color + 1, 0), 1 - read(color + 1, 1)});
  }
  const std::string indices = from_hex(fields["m_IndexBuffer"].text());
  const std::size_t width = fields["m_IndexFormat"].flag_or(false) ? 4 : 2;
  for (std::size_t index = 0; index < indices.size() / width / 3 * 3; ++index) {
    mesh.indices.push_back(static_cast<std::uint32_t>(
        little_endian(std::string_view(indices).substr(index * width, width))));
    if (mesh.indices.back() >= count) {
      return Error{"a triangle names a vertex that it lacks"};
    }
  }
  return mesh;
}

}  // namespace mote::importer::unity
