#include "images/animation.h"

namespace mote::cli {

OpenedAnimation open_animation(const Output& output, const AnimationInfo& info) {
  auto file = AtomicFile::create(output.path);
  if (!file) {
    return file.error();
  }
  switch (output.format) {
    case ImageFormat::Apng:
      return open_apng(std::move(*file), info);
    case ImageFormat::Gif:
      return open_gif(std::move(*file), info);
    case ImageFormat::Mp4:
      return open_mp4(std::move(*file), info);
    case ImageFormat::Webp:
      return open_webp(std::move(*file), info);
    case ImageFormat::Png:
    case ImageFormat::Exr:
      break;
  }
  return Error{"'" + output.path + "' holds only one picture"};
}

}  // namespace mote::cli
