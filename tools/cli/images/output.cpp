#include "images/output.h"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "files/extension.h"

namespace mote::cli {
namespace {

constexpr std::pair<std::string_view, ImageFormat> kExtensions[] = {
    {".png", ImageFormat::Png}, {".exr", ImageFormat::Exr},   {".webp", ImageFormat::Webp},
    {".gif", ImageFormat::Gif}, {".apng", ImageFormat::Apng}, {".mp4", ImageFormat::Mp4}};

std::optional<ImageFormat> format_of(const std::string& name) {
  for (const auto& [extension, format] : kExtensions) {
    if (name.ends_with(extension)) {
      return format;
    }
  }
  return std::nullopt;
}

struct Placeholder {
  std::size_t begin = 0;
  std::size_t end = 0;
  int digits = 1;
};

std::optional<Placeholder> find_placeholder(std::string_view text, std::size_t from) {
  for (auto at = text.find('%', from); at != text.npos; at = text.find('%', at + 1)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("%d")) {
      return Placeholder{at, at + 2, 1};
    }
    const std::size_t width = rest.starts_with("%0") ? 2 : 1;
    if (rest.size() > width + 1 && rest[width] >= '1' && rest[width] <= '9' &&
        rest[width + 1] == 'd') {
      return Placeholder{at, at + width + 2, rest[width] - '0'};
    }
  }
  return std::nullopt;
}

bool holds_one_picture(ImageFormat format) {
  return format == ImageFormat::Png || format == ImageFormat::Exr;
}

}  // namespace

bool Output::animated() const {
  return numbered() || !holds_one_picture(format);
}

std::filesystem::path Output::frame_path(std::size_t frame) const {
  return numbered() ? fmt::format("{}{:0{}}{}", path, frame, digits, suffix) : path;
}

Result<Output> parse_output(std::string_view text) {
  const auto format = format_of(in_lower_case(std::string(text)));
  if (!format) {
    return Error{fmt::format(
        "cannot tell a format from '{}'; end it with .png, .exr, .webp, .gif, .apng or .mp4",
        text)};
  }
  const std::size_t slash = text.rfind('/');
  const auto number = find_placeholder(text, slash == text.npos ? 0 : slash);
  if (!number) {
    return Output{.format = *format, .path = std::string(text)};
  }
  if (!holds_one_picture(*format)) {
    return Error{fmt::format("'{}' has a frame number, so it must end with .png or .exr", text)};
  }
  if (find_placeholder(text, number->end)) {
    return Error{fmt::format("'{}' has two frame numbers; keep one, as in frame%04d.png", text)};
  }
  return Output{.format = *format,
                .path = std::string(text.substr(0, number->begin)),
                .digits = number->digits,
                .suffix = std::string(text.substr(number->end))};
}

}  // namespace mote::cli
