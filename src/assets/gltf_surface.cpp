#include "assets/gltf_surface.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "assets/gltf_accessor.h"
#include "assets/texels.h"

namespace mote::assets {
namespace {

std::string percent_decoded(std::string_view uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const char* digits = uri.data() + i + 1;
    unsigned char byte = 0;
    const bool is_escape = uri[i] == '%' && i + 2 < uri.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += is_escape ? static_cast<char>(byte) : uri[i];
    i += is_escape ? 2 : 0;
  }
  return text;
}

std::string_view embedded_bytes(const tinygltf::Model& file, const tinygltf::Image& image) {
  const tinygltf::BufferView* view = item_at(file.bufferViews, image.bufferView);
  const tinygltf::Buffer* buffer = view != nullptr ? item_at(file.buffers, view->buffer) : nullptr;
  const std::vector<unsigned char>& data = buffer != nullptr ? buffer->data : image.image;
  const std::string_view bytes(reinterpret_cast<const char*>(data.data()), data.size());
  return buffer != nullptr
             ? bytes.substr(std::min(view->byteOffset, bytes.size()), view->byteLength)
             : bytes;
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const char* extension,
                              const char* name) {
  static const tinygltf::Value none;
  const auto found = extensions.find(extension);
  return found != extensions.end() && found->second.IsObject() ? found->second.Get(name) : none;
}

float number_or(const tinygltf::Value& value, float fallback) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

Vec2 pair_or(const tinygltf::Value& value, float fallback) {
  return value.ArrayLen() == 2
             ? Vec2{number_or(value.Get(0), fallback), number_or(value.Get(1), fallback)}
             : Vec2{fallback, fallback};
}

ModelImages::Found image_of(const tinygltf::Model& file, int index, ModelImages& images) {
  const tinygltf::Texture* texture = item_at(file.textures, index);
  int source = -1;
  if (texture != nullptr) {
    const tinygltf::Value& webp = member(texture->extensions, "EXT_texture_webp", "source");
    source = webp.IsInt() ? webp.GetNumberAsInt() : texture->source;
  }
  const tinygltf::Image* image = item_at(file.images, source);
  if (image == nullptr) {
    return {nullptr};
  }
  return image->uri.empty() ? images.embedded(source, embedded_bytes(file, *image))
                            : images.file(percent_decoded(image->uri));
}

// A part has one emission and one gloss, so an image of either counts by its mean.
std::array<float, 3> mean_of(const Image& image, bool is_color) {
  constexpr std::size_t kSide = 32;
  std::array<float, 3> mean{};
  const auto add = [&]<class Sample>(const std::vector<Sample>& samples) {
    constexpr bool kIsInteger = std::is_integral_v<Sample>;
    constexpr float kFull = kIsInteger ? std::numeric_limits<Sample>::max() : 1;
    for (std::size_t i = 0; i < 3 * kSide * kSide; ++i) {
      const std::size_t x = (i / 3 % kSide * 2 + 1) * image.width / (2 * kSide);
      const std::size_t y = (i / 3 / kSide * 2 + 1) * image.height / (2 * kSide);
      const float value = static_cast<float>(samples[4 * (y * image.width + x) + i % 3]) / kFull;
      mean[i % 3] += (is_color && kIsInteger ? from_srgb(value) : value) / (kSide * kSide);
    }
  };
  std::visit(add, image.samples);
  return mean;
}

float factor(const std::vector<double>& factors, std::size_t index, float fallback) {
  return index < factors.size() ? static_cast<float>(std::clamp(factors[index], 0.0, 1.0))
                                : fallback;
}

void read_uv_transform(const tinygltf::TextureInfo& texture, Surface& surface) {
  const auto get = [&texture](const char* name) {
    return member(texture.extensions, "KHR_texture_transform", name);
  };
  const Vec2 scale = pair_or(get("scale"), 1);
  const float angle = number_or(get("rotation"), 0);
  surface.uv_set = texture.texCoord;
  surface.origin = pair_or(get("offset"), 0);
  surface.along_u = {scale.x * std::cos(angle), -scale.x * std::sin(angle)};
  surface.along_v = {scale.y * std::sin(angle), scale.y * std::cos(angle)};
}

}  // namespace

Result<Surface> read_surface(const tinygltf::Model& file, int material, ModelImages& images) {
  const tinygltf::Material* source = item_at(file.materials, material);
  if (source == nullptr) {
    return Surface{};
  }
  const tinygltf::PbrMetallicRoughness& pbr = source->pbrMetallicRoughness;
  const ModelImages::Found base = image_of(file, pbr.baseColorTexture.index, images);
  const ModelImages::Found finish = image_of(file, pbr.metallicRoughnessTexture.index, images);
  const ModelImages::Found glow = image_of(file, source->emissiveTexture.index, images);
  for (const ModelImages::Found* image : {&base, &finish, &glow}) {
    if (!*image) {
      return image->error();
    }
  }
  Surface surface;
  read_uv_transform(pbr.baseColorTexture, surface);
  ModelPart& part = surface.part;
  part.texture = *base;
  part.color = {factor(pbr.baseColorFactor, 0, 1), factor(pbr.baseColorFactor, 1, 1),
                factor(pbr.baseColorFactor, 2, 1),
                source->alphaMode == "OPAQUE" ? 1 : factor(pbr.baseColorFactor, 3, 1)};

  const std::array<float, 3> white = {1, 1, 1};
  const std::array<float, 3> wear = *finish ? mean_of(**finish, false) : white;
  part.gloss = gloss_of(static_cast<float>(pbr.roughnessFactor) * wear[1],
                        static_cast<float>(pbr.metallicFactor) * wear[2]);

  // A map of what glows that is not there would otherwise set the whole surface alight.
  const bool is_lost = source->emissiveTexture.index >= 0 && !*glow;
  const std::array<float, 3> tint = *glow ? mean_of(**glow, true) : white;
  const float strength = number_or(
      member(source->extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
  const auto light = [&](std::size_t i) {
    const float value = within_half(factor(source->emissiveFactor, i, 0) * tint[i] * strength);
    return is_lost ? 0 : std::max(value, 0.0f);
  };
  part.emission = {light(0), light(1), light(2)};
  return surface;
}

}  // namespace mote::assets
