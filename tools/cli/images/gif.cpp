#include <cgif.h>

#include "images/animation.h"
#include "images/dither.h"
#include "images/frame_times.h"

namespace mote::cli {
namespace {

// Frames wait, up to this many bytes, so that they can share a palette and do not flicker.
constexpr std::size_t kMostWaitingBytes = std::size_t{384} << 20;

// One index is ours for clear pixels, and one is cgif's for those that did not change.
constexpr std::size_t kColors = 254;

class GifWriter final : public AnimationWriter {
 public:
  GifWriter(AtomicFile file, const AnimationInfo& info) : file_(std::move(file)), info_(info) {}

  Result<> add(Image frame, double end) override {
    const std::size_t frame_bytes = frame.pixels.size();
    frames_.push_back(std::move(frame));
    centiseconds_.push_back(delays_.delay_until(end));
    return frames_.size() * frame_bytes < kMostWaitingBytes ? Result<>() : write_waiting_frames();
  }

  Result<> finish() override {
    if (auto written = write_waiting_frames(); !written) {
      return written;
    }
    return cgif_close(gif_.release()) == CGIF_OK ? file_.commit() : failure();
  }

 private:
  static int write_bytes(void* context, const std::uint8_t* bytes, std::size_t size) {
    auto& self = *static_cast<GifWriter*>(context);
    if (self.written_) {
      self.written_ = self.file_.write(as_chars(bytes, size));
    }
    return self.written_ ? 0 : -1;
  }

  Error failure() const {
    return written_ ? Error{"ran out of memory for the GIF; use a smaller --size"}
                    : written_.error();
  }

  void begin(std::vector<std::uint8_t>& table) {
    CGIF_Config config{};
    config.width = static_cast<std::uint16_t>(info_.width);
    config.height = static_cast<std::uint16_t>(info_.height);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (info_.transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0);
    config.numLoops = CGIF_INFINITE_LOOP;
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.pWriteFn = write_bytes;
    config.pContext = this;
    gif_.reset(cgif_newgif(&config));
  }

  Result<> write_waiting_frames() {
    const Palette palette = choose_palette(frames_, kColors);
    std::vector<std::uint8_t> table(3);
    for (const Rgb8& color : palette) {
      table.insert(table.end(), color.begin(), color.end());
    }

    CGIF_FrameConfig config{};
    if (!info_.transparent) {
      config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    }
    if (gif_) {
      config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
      config.pLocalPalette = table.data();
      config.numLocalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    } else {
      begin(table);
    }

    Ditherer ditherer(palette);
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
      std::vector<std::uint8_t> indices = ditherer.indices(frames_[frame]);
      config.pImageData = indices.data();
      config.delay = static_cast<std::uint16_t>(centiseconds_[frame]);
      if (!gif_ || cgif_addframe(gif_.get(), &config) != CGIF_OK) {
        return failure();
      }
    }
    frames_.clear();
    centiseconds_.clear();
    return {};
  }

  AtomicFile file_;
  AnimationInfo info_;
  Result<> written_;
  DelayCounter delays_{100};
  std::vector<Image> frames_;
  std::vector<int> centiseconds_;
  // Last, since closing it writes to the file.
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

}  // namespace

OpenedAnimation open_gif(AtomicFile file, const AnimationInfo& info) {
  return {std::make_unique<GifWriter>(std::move(file), info)};
}

}  // namespace mote::cli
