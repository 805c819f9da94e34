#include "assets/gltf_surface.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

#include "assets/gltf_accessor.h"
#include "assets/limits.h"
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
  const tinygltf::Value uv_set = get("texCoord");
  surface.uv_set = uv_set.IsInt() ? uv_set.GetNumberAsInt() : texture.texCoord;
  surface.origin = pair_or(get("offset"), 0);
  surface.along_u = {scale.x * std::cos(angle), -scale.x * std::sin(angle)};
  surface.along_v = {scale.y * std::sin(angle), scale.y * std::cos(angle)};
}

void read_wrapping(const tinygltf::Model& file, int index, Surface& surface) {
  const tinygltf::Texture* texture = item_at(file.textures, index);
  const tinygltf::Sampler* sampler =
      texture != nullptr ? item_at(file.samplers, texture->sampler) : nullptr;
  if (sampler != nullptr && surface.part.texture) {
    surface.repeats_u = sampler->wrapS == TINYGLTF_TEXTURE_WRAP_REPEAT;
    surface.repeats_v = sampler->wrapT == TINYGLTF_TEXTURE_WRAP_REPEAT;
  }
}

// Solid where its alpha is `least` or more, and clear elsewhere. It is copied only if it changes.
std::shared_ptr<const Image> cut_at(const std::shared_ptr<const Image>& image, double least) {
  std::shared_ptr<Image> copy;
  const auto cut = [&]<class Sample>(const std::vector<Sample>& samples) {
    constexpr Sample kSolid = std::is_integral_v<Sample> ? std::numeric_limits<Sample>::max() : 1;
    for (std::size_t i = 3; i < samples.size(); i += 4) {
      const Sample alpha = samples[i] >= least * kSolid ? kSolid : Sample{};
      if (alpha != samples[i]) {
        if (!copy) {
          copy = std::make_shared<Image>(*image);
        }
        std::get<std::vector<Sample>>(copy->samples)[i] = alpha;
      }
    }
  };
  std::visit(cut, image->samples);
  return copy ? copy : image;
}

}  // namespace

bool Surface::shows_rightly(Vec2 uv) const {
  constexpr float kReach = 0.51f;  // from the middle, with a little for a careless unwrapping
  return (repeats_u || std::abs(uv.x - 0.5f) <= kReach) &&
         (repeats_v || std::abs(uv.y - 0.5f) <= kReach);
}

const Result<Surface>& Surfaces::at(int material) {
  const auto [entry, is_new] = known_.try_emplace(material);
  if (is_new && material >= 0) {
    const tinygltf::Material* source = item_at(file_.materials, material);
    entry->second =
        source != nullptr
            ? read(*source)
            : Error{fmt::format("its material {} is missing; export it again", material)};
  }
  return entry->second;
}

// The layer chooses the blend, so OPAQUE and MASK are worked into the alpha itself.
Result<> Surfaces::apply_alpha_mode(const tinygltf::Material& material, Surface& surface) {
  surface.blends = material.alphaMode == "BLEND";
  if (surface.blends) {
    return {};
  }
  ModelPart& part = surface.part;
  const double cutoff = material.alphaMode == "MASK" ? material.alphaCutoff : 0;
  const float alpha = std::exchange(part.color.a, part.color.a >= cutoff ? 1.0f : 0.0f);
  if (!part.texture || part.color.a == 0) {
    return {};
  }
  const double least = cutoff > 0 ? cutoff / alpha : 0;
  std::shared_ptr<const Image>& cut = cut_images_[{part.texture.get(), least}];
  if (!cut) {
    cut_pixels_ += std::size_t{part.texture->width} * part.texture->height;
    if (cut_pixels_ > kMaxModelPixels) {
      return Error{"its materials cut their textures at too many levels of alpha; use fewer"};
    }
    cut = cut_at(part.texture, least);
  }
  part.texture = cut;
  return {};
}

Result<Surface> Surfaces::read(const tinygltf::Material& material) {
  const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
  const ModelImages::Found base = image_of(file_, pbr.baseColorTexture.index, images_);
  const ModelImages::Found finish = image_of(file_, pbr.metallicRoughnessTexture.index, images_);
  const ModelImages::Found glow = image_of(file_, material.emissiveTexture.index, images_);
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
                factor(pbr.baseColorFactor, 2, 1), factor(pbr.baseColorFactor, 3, 1)};
  read_wrapping(file_, pbr.baseColorTexture.index, surface);
  if (const Result<> applied = apply_alpha_mode(material, surface); !applied) {
    return applied.error();
  }
  // Its other terms are only for readers that do not know the extension.
  if (material.extensions.contains("KHR_materials_unlit")) {
    return surface;
  }

  const std::array<float, 3> white = {1, 1, 1};
  const std::array<float, 3> wear = *finish ? mean_of(**finish, false) : white;
  part.gloss = gloss_of(static_cast<float>(pbr.roughnessFactor) * wear[1],
                        static_cast<float>(pbr.metallicFactor) * wear[2]);

  // A map of what glows that is not there would otherwise set the whole surface alight.
  const bool is_lost = material.emissiveTexture.index >= 0 && !*glow;
  const std::array<float, 3> tint = *glow ? mean_of(**glow, true) : white;
  const float strength = number_or(
      member(material.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
  const auto light = [&](std::size_t i) {
    const float value = within_half(factor(material.emissiveFactor, i, 0) * tint[i] * strength);
    return is_lost ? 0 : std::max(value, 0.0f);
  };
  part.emission = {light(0), light(1), light(2)};
  return surface;
}

}  // namespace mote::assets
