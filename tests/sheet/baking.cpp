#include "sheet/baking.h"

#include <cmath>

#include "mote/internal/data_file.h"
#include "sheet/codes.h"

namespace mote::cli::sheet {
namespace {

std::string as_option(const nlohmann::json& vector) {
  const std::string text = vector.dump();
  return text.substr(1, text.size() - 2);
}

}  // namespace

Outcome Baking::mote(const std::string& arguments) const {
  static const Sandbox cache;
  return Sandbox::mote(arguments, {"XDG_CACHE_HOME=" + cache.path(".")});
}

void Baking::define(const std::string& layers) const {
  write("../fx.yaml", "fx: {layers: [" + layers + "]}");
}

std::string Baking::bake(const std::string& options, const std::string& extension) {
  const Outcome outcome = mote("sheet ../fx.yaml -o a." + extension + " " + options);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  atlas = nlohmann::json::parse(read("a.json"));
  return outcome.err;
}

Picture Baking::load(const std::string& name) const {
  auto image = load_image(path(name));
  if (!image) {
    throw std::runtime_error(image.error().message);
  }
  return to_picture(vulkan::LinearImage{image->width, image->height, std::move(image->pixels)});
}

Frames Baking::frames_of(const std::string& map, const std::string& animation) const {
  const Picture whole = load(extras()["maps"].at(map));
  Frames frames;
  for (const std::string name : atlas["animations"].at(animation)) {
    const nlohmann::json& box = atlas["frames"].at(name)["frame"];
    const int left = box["x"];
    const int top = box["y"];
    frames.push_back(painted({box["w"], box["h"]},
                             [&](int x, int y) { return whole.nearest(left + x, top + y); }));
  }
  return frames;
}

Frames Baking::play(const std::string& effect, int count, int fps, const std::string& options,
                    std::uint32_t zoom) const {
  const nlohmann::json& camera = extras()["camera"];
  const Outcome outcome = mote(
      "render " + effect + " -o ../live%d.exr --no-post --camera " + as_option(camera["position"]) +
      " --look-at " + as_option(camera["lookAt"]) + " --ortho " + camera["ortho"].dump() +
      " --size " + std::to_string(zoom * frame_size().width) + "x" +
      std::to_string(zoom * frame_size().height) + " --fps " + std::to_string(fps) + " --time " +
      nlohmann::json(static_cast<double>(count) / fps).dump() + " " + options);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  Frames frames;
  for (int index = 0; index < count; ++index) {
    frames.push_back(shrunk(load("../live" + std::to_string(index) + ".exr"), zoom));
  }
  return frames;
}

Size Baking::frame_size() const {
  const nlohmann::json& size = atlas["frames"].front()["sourceSize"];
  return {size["w"], size["h"]};
}

Vec2 Baking::spot_in_pixels() const {
  const nlohmann::json& frame = atlas["frames"].front();
  return {frame["pivot"]["x"].get<float>() * frame["frame"]["w"].get<float>(),
          frame["pivot"]["y"].get<float>() * frame["frame"]["h"].get<float>()};
}

double distance(const Picture& one, const Picture& other) {
  double sum = 0;
  for (std::size_t index = 0; index < one.texels.size(); ++index) {
    const Texel gap = one.texels[index] - other.texels.at(index);
    sum += std::abs(gap.r) + std::abs(gap.g) + std::abs(gap.b);
  }
  return sum;
}

Picture over(Picture picture, float grey) {
  for (Texel& texel : picture.texels) {
    texel = texel + Texel{grey, grey, grey, 1} * (1 - texel.a);
  }
  return picture;
}

Vec2 centre_of(const Picture& picture) {
  Texel sum;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const Texel place{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f, 0, 1};
      sum = sum + place * picture.nearest(x, y).a;
    }
  }
  return {sum.r / sum.a, sum.g / sum.a};
}

}  // namespace mote::cli::sheet
