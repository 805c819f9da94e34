#include "cli/decoders.h"

#include <webp/demux.h>

#include <cstdio>
#include <cstring>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace mote::cli {
namespace {

std::string run_ffmpeg(const Sandbox& sandbox, const std::string& name, std::string_view output) {
  Words command{"ffmpeg", "-v", "error", "-err_detect", "crccheck+explode", "-i", "file:" + name};
  for (const std::string& word : split(output, ' ')) {
    command.push_back(word);
  }
  const Outcome outcome = sandbox.run(command);
  if (outcome.status != 0 || !outcome.err.empty()) {
    throw std::runtime_error("ffmpeg cannot read " + name + ": " + outcome.err);
  }
  return outcome.out;
}

Decoded decode_with_ffmpeg(const Sandbox& sandbox, const std::string& name) {
  // The listing has a header, then for each frame: stream, two times, duration, size and checksum.
  const std::string listing = run_ffmpeg(
      sandbox, name, "-c copy -f framecrc - -vsync 0 -pix_fmt rgba -f rawvideo -y ../pixels");
  Decoded decoded;
  vulkan::Image frame;
  double tick = 0;
  for (const std::string& line : split(listing, '\n')) {
    if (line.starts_with("#tb")) {
      const Words fraction = split(split(line, ':').at(1), '/');
      tick = std::stod(fraction.at(0)) / std::stod(fraction.at(1));
    } else if (line.starts_with("#dimensions")) {
      std::sscanf(line.c_str(), "#dimensions 0: %ux%u", &frame.width, &frame.height);
    } else if (!line.starts_with('#')) {
      decoded.delays.push_back(std::stod(split(line, ',').at(3)) * tick);
    }
  }
  const std::string pixels = sandbox.read("../pixels");
  const std::size_t frame_bytes = std::size_t{frame.width} * frame.height * 4;
  for (std::size_t at = 0; at < pixels.size(); at += frame_bytes) {
    frame.pixels.assign(&pixels[at], &pixels[at + frame_bytes]);
    decoded.frames.push_back(frame);
  }
  return decoded;
}

Decoded decode_webp(const std::string& bytes) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  WebPAnimInfo info{};
  if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0) {
    throw std::runtime_error("not a WebP");
  }
  Decoded decoded;
  const std::size_t frame_bytes = std::size_t{info.canvas_width} * info.canvas_height * 4;
  std::uint8_t* pixels = nullptr;
  for (int begin = 0, end = 0; WebPAnimDecoderGetNext(decoder.get(), &pixels, &end); begin = end) {
    decoded.frames.push_back(
        {info.canvas_width, info.canvas_height, {pixels, pixels + frame_bytes}});
    decoded.delays.push_back((end - begin) / 1000.0);
  }
  return decoded;
}

}  // namespace

double Decoded::length() const {
  return std::accumulate(delays.begin(), delays.end(), 0.0);
}

Decoded decode(const Sandbox& sandbox, const std::string& name) {
  return name.ends_with(".webp") ? decode_webp(sandbox.read(name))
                                 : decode_with_ffmpeg(sandbox, name);
}

std::vector<float> decode_exr(const Sandbox& sandbox, const std::string& name) {
  const std::string bytes = run_ffmpeg(sandbox, name, "-pix_fmt gbrapf32 -f rawvideo -");
  std::vector<float> planes(bytes.size() / sizeof(float));
  std::memcpy(planes.data(), bytes.data(), planes.size() * sizeof(float));
  return planes;
}

Pixel pixel_at(const vulkan::Image& image, std::uint32_t x, std::uint32_t y) {
  const std::uint8_t* pixel = &image.pixels.at((std::size_t{y} * image.width + x) * 4);
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

}  // namespace mote::cli
