// Every frame is encoded whole and on its own. libwebp's animation encoder tries several encodings
// of each, and its lossy differences leave ghosts behind faint smoke.
#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <deque>
#include <future>
#include <string>
#include <thread>

#include "images/animation.h"
#include "images/frame_times.h"

namespace mote::cli {
namespace {

// The file's size has 32 bits, and libwebp lets it wrap. This leaves room for the file's header.
constexpr std::uint64_t kMostWebpBytes = (std::uint64_t{1} << 32) - 1024;
constexpr std::size_t kFrameHeaderBytes = 24;

// Empty if memory ran out.
std::string encode_frame(const Image& frame) {
  WebPConfig config;
  WebPPicture picture;
  if (!WebPConfigInit(&config) || !WebPPictureInit(&picture)) {
    return {};
  }
  config.quality = 90;
  // The next method takes over twice as long, and saves a twentieth of the bytes.
  config.method = 2;
  // Spend bits on smooth areas and soften the edges of blocks, which show most in dark gradients.
  config.sns_strength = 100;
  config.filter_strength = 100;

  WebPMemoryWriter memory;
  WebPMemoryWriterInit(&memory);
  picture.width = static_cast<int>(frame.width);
  picture.height = static_cast<int>(frame.height);
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &memory;

  std::string bytes;
  if (WebPPictureImportRGBA(&picture, frame.pixels.data(), picture.width * 4) &&
      WebPEncode(&config, &picture)) {
    bytes = as_chars(memory.mem, memory.size);
  }
  WebPPictureFree(&picture);
  WebPMemoryWriterClear(&memory);
  return bytes;
}

Error out_of_memory() {
  return {"ran out of memory for the WebP; use a smaller --size, --time or --fps"};
}

class WebpWriter final : public AnimationWriter {
 public:
  explicit WebpWriter(AtomicFile file) : file_(std::move(file)) {}

  // Frames are encoded while the next ones are drawn.
  Result<> add(Image frame, double end) override {
    pending_.push_back(
        {std::async(std::launch::async, encode_frame, std::move(frame)), delays_.delay_until(end)});
    return store_all_but(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
  }

  Result<> finish() override {
    if (auto stored = store_all_but(0); !stored) {
      return stored;
    }
    const WebPMuxAnimParams forever{.bgcolor = 0, .loop_count = 0};
    WebPData data{};
    if (WebPMuxSetAnimationParams(mux_.get(), &forever) != WEBP_MUX_OK ||
        WebPMuxAssemble(mux_.get(), &data) != WEBP_MUX_OK) {
      return out_of_memory();
    }
    const Result<> written = file_.write(as_chars(data.bytes, data.size));
    WebPDataClear(&data);
    return written ? file_.commit() : written;
  }

 private:
  struct Pending {
    std::future<std::string> bytes;
    int milliseconds = 0;
  };

  Result<> store_all_but(std::size_t count) {
    for (; pending_.size() > count; pending_.pop_front()) {
      const std::string bytes = pending_.front().bytes.get();
      stored_bytes_ += bytes.size() + kFrameHeaderBytes;
      if (stored_bytes_ > kMostWebpBytes) {
        return Error{"a WebP cannot pass 4 GiB; use a smaller --size, --time or --fps"};
      }
      WebPMuxFrameInfo frame{};
      frame.bitstream = {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
      frame.duration = pending_.front().milliseconds;
      frame.id = WEBP_CHUNK_ANMF;
      frame.dispose_method = WEBP_MUX_DISPOSE_NONE;
      frame.blend_method = WEBP_MUX_NO_BLEND;
      if (WebPMuxPushFrame(mux_.get(), &frame, /*copy_data=*/1) != WEBP_MUX_OK) {
        return out_of_memory();
      }
    }
    return {};
  }

  AtomicFile file_;
  std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux_{WebPMuxNew(), WebPMuxDelete};
  DelayCounter delays_{1000};
  std::deque<Pending> pending_;
  std::uint64_t stored_bytes_ = 0;
};

}  // namespace

OpenedAnimation open_webp(AtomicFile file, const AnimationInfo& /*info*/) {
  return {std::make_unique<WebpWriter>(std::move(file))};
}

}  // namespace mote::cli
