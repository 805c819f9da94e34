#include "format/reading.h"

#include "format/reader.h"

namespace mote::format {

std::vector<description::Effect> effects_in(std::string_view text) {
  const auto file = read_effects(text, "fx.yaml");
  if (!file) {
    ADD_FAILURE() << file.error().message << "\nin:\n" << text;
    return {{.layers = {description::Layer{}}}};
  }
  return file->effects;
}

description::Layer layer_with(std::string_view keys) {
  return effects_in(file_with(keys))[0].layers[0];
}

std::string errors_in(std::string_view text) {
  const auto file = read_effects(text, "fx.yaml");
  return file ? "" : file.error().message;
}

std::string file_with(std::string_view keys) {
  std::string text =
      "fx:\n"
      "  parameters: {heat: 1, lean: [0, 1, 0]}\n"
      "  layers:\n"
      "    - count: 1\n"
      "      ";
  for (const char byte : keys) {
    text += byte;
    text += byte == '\n' ? "      " : "";
  }
  return text + "\nother: {layers: [{count: 1}]}\n";
}

testing::AssertionResult fails_at(std::string_view text, std::string_view place,
                                  std::string_view words) {
  const std::string errors = errors_in(text);
  if (errors.starts_with("fx.yaml:" + std::string(place) + ": error: ") &&
      errors.find(words) != std::string::npos && errors.find('\n') == std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "wanted \"" << words << "\" at " << place << ", but got:\n"
                                     << errors;
}

}  // namespace mote::format
