// libpng has no animation. Each frame is encoded as a PNG of its own, whose chunks are then
// renamed and numbered as the third edition of the PNG specification asks.
#include <zlib.h>

#include <string>

#include "images/animation.h"
#include "images/frame_times.h"
#include "images/png.h"

namespace mote::cli {
namespace {

constexpr std::size_t kSignatureBytes = 8;

// Whole for 24, 25, 30, 50 and 60 fps, and a delay's 16 bits still hold a frame of 10 s.
constexpr std::uint32_t kTicksPerSecond = 6000;

std::string big_endian(std::uint64_t value, int byte_count = 4) {
  std::string bytes;
  for (int shift = 8 * (byte_count - 1); shift >= 0; shift -= 8) {
    bytes += static_cast<char>(value >> shift);
  }
  return bytes;
}

struct Chunk {
  std::string_view type;
  std::string_view data;
};

Chunk take_chunk(std::string_view& png) {
  std::size_t size = 0;
  for (const char byte : png.substr(0, 4)) {
    size = size << 8 | static_cast<unsigned char>(byte);
  }
  const Chunk chunk{png.substr(4, 4), png.substr(8, size)};
  png.remove_prefix(size + 12);
  return chunk;
}

std::string make_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(data.size()) + body + big_endian(checksum);
}

class ApngWriter final : public AnimationWriter {
 public:
  ApngWriter(AtomicFile file, const AnimationInfo& info) : file_(std::move(file)), info_(info) {}

  Result<> add(Image frame, double end) override {
    const auto png = encode_png(frame);
    if (!png) {
      return png.error();
    }
    std::string header = png->substr(0, kSignatureBytes);
    std::string pixels;
    for (auto rest = std::string_view(*png).substr(kSignatureBytes); !rest.empty();) {
      const Chunk chunk = take_chunk(rest);
      if (chunk.type == "IDAT") {
        pixels += chunk.data;
      } else if (chunk.type != "IEND") {
        header += make_chunk(chunk.type, chunk.data);
      }
    }

    const bool first = sequence_ == 0;
    const std::string control = frame_control(end);
    if (first) {
      constexpr std::uint32_t kPlayForever = 0;
      header += make_chunk("acTL", big_endian(info_.frame_count) + big_endian(kPlayForever));
      return file_.write(header + control + make_chunk("IDAT", pixels));
    }
    return file_.write(control + make_chunk("fdAT", big_endian(sequence_++) + pixels));
  }

  Result<> finish() override {
    if (auto written = file_.write(make_chunk("IEND", "")); !written) {
      return written;
    }
    return file_.commit();
  }

 private:
  std::string frame_control(double end) {
    std::string data = big_endian(sequence_++);
    data += big_endian(info_.width) + big_endian(info_.height);
    data += big_endian(0) + big_endian(0);  // its corner
    data += big_endian(delays_.delay_until(end), 2) + big_endian(kTicksPerSecond, 2);
    data += big_endian(0, 2);  // no disposal and no blending: it replaces the frame before
    return make_chunk("fcTL", data);
  }

  AtomicFile file_;
  AnimationInfo info_;
  DelayCounter delays_{kTicksPerSecond};
  std::uint32_t sequence_ = 0;
};

}  // namespace

OpenedAnimation open_apng(AtomicFile file, const AnimationInfo& info) {
  return {std::make_unique<ApngWriter>(std::move(file), info)};
}

}  // namespace mote::cli
