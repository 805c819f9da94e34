#include "images/exr.h"

#include <tinyexr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "files/atomic_file.h"

namespace mote::cli {

Result<std::string> encode_exr(const vulkan::LinearImage& image) {
  // The format lists channels in alphabetical order, which is ours backwards.
  constexpr std::string_view kNames = "ABGR";
  constexpr int kChannels = 4;
  constexpr float kLargestHalf = 65504;

  const std::size_t pixel_count = image.pixels.size() / kChannels;
  std::vector<float> planes(image.pixels.size());
  std::array<unsigned char*, kChannels> plane_starts{};
  std::array<EXRChannelInfo, kChannels> channels{};
  std::array<int, kChannels> given_types{};
  std::array<int, kChannels> stored_types{};
  for (int channel = 0; channel < kChannels; ++channel) {
    float* plane = planes.data() + channel * pixel_count;
    for (std::size_t pixel = 0; pixel < pixel_count; ++pixel) {
      const float value = image.pixels[pixel * kChannels + kChannels - 1 - channel];
      plane[pixel] = std::min(value, kLargestHalf);
    }
    plane_starts[channel] = reinterpret_cast<unsigned char*>(plane);
    channels[channel].name[0] = kNames[channel];
    given_types[channel] = TINYEXR_PIXELTYPE_FLOAT;
    stored_types[channel] = TINYEXR_PIXELTYPE_HALF;
  }

  EXRImage exr;
  InitEXRImage(&exr);
  exr.images = plane_starts.data();
  exr.width = static_cast<int>(image.width);
  exr.height = static_cast<int>(image.height);
  exr.num_channels = kChannels;

  EXRHeader header;
  InitEXRHeader(&header);
  header.num_channels = kChannels;
  header.channels = channels.data();
  header.pixel_types = given_types.data();
  header.requested_pixel_types = stored_types.data();
  header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;

  unsigned char* memory = nullptr;
  const char* reason = nullptr;
  const std::size_t size = SaveEXRImageToMemory(&exr, &header, &memory, &reason);
  if (size == 0) {
    Error error{std::string("cannot encode an EXR: ") + (reason ? reason : "out of memory")};
    FreeEXRErrorMessage(reason);
    return error;
  }
  std::string bytes(as_chars(memory, size));
  std::free(memory);
  return bytes;
}

}  // namespace mote::cli
