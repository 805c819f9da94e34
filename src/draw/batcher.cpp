#include "draw/batcher.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "ir/appearance.h"

namespace mote::draw {
namespace {

auto state_of(const Material& material) {
  return std::tuple(material.geometry == Geometry::Strip ? Geometry::Quad : material.geometry,
                    ir::shares_blend_state(material.blend) ? Blend::Alpha : material.blend,
                    material.mesh != nullptr ? material.mesh->id : 0, material.custom);
}

using TextureIds = std::array<std::uint64_t, 5>;

TextureIds textures_of(const Material& material) {
  const auto id = [](const Texture* texture) { return texture != nullptr ? texture->id : 0; };
  return {id(material.texture), id(material.flipbook.motion), id(material.six_way.positive),
          id(material.six_way.negative), id(material.dissolve.texture)};
}

}  // namespace

bool Batcher::begin(std::span<const Material> materials) {
  batches_.clear();
  if (!needs_.resize(materials.size())) {
    return false;
  }
  for (std::size_t index = 0; index < materials.size(); ++index) {
    const auto first_alike = [&](auto trait) {
      const auto found = std::ranges::find(materials, trait(materials[index]), trait);
      return static_cast<std::uint32_t>(found - materials.begin());
    };
    const bool has_textures = textures_of(materials[index]) != TextureIds{};
    needs_[index] = {first_alike(state_of), has_textures ? first_alike(textures_of) : kNoTextures};
  }
  return true;
}

bool Batcher::admit(Batch& batch, std::uint16_t material) const {
  const Needs held = needs_[batch.material];
  const Needs wanted = needs_[material];
  if (wanted.state != held.state) {
    return false;
  }
  if (wanted.textures == kNoTextures || wanted.textures == held.textures) {
    return true;
  }
  if (held.textures == kNoTextures) {
    batch.material = material;
  }
  return held.textures == kNoTextures;
}

bool Batcher::add(const Batch& run) {
  if (run.count == 0) {
    return true;
  }
  if (!batches_.empty()) {
    Batch& last = batches_[batches_.size() - 1];
    if (last.first + last.count == run.first && last.pass == run.pass &&
        last.sorted == run.sorted && admit(last, run.material)) {
      last.count += run.count;
      return true;
    }
  }
  return batches_.push(run);
}

bool Batcher::add(Batch run, std::span<const ParticleRecord> records) {
  const std::uint32_t end = run.first + run.count;
  for (; run.first < end; run.first += run.count) {
    run.material = records[run.first].material;
    run.count = 1;
    while (run.first + run.count < end && admit(run, records[run.first + run.count].material)) {
      ++run.count;
    }
    if (!batches_.push(run)) {
      return false;
    }
  }
  return true;
}

}  // namespace mote::draw
