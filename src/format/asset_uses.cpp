#include "format/asset_uses.h"

#include <fmt/core.h>

#include "assets/limits.h"

namespace mote::format {

using namespace description;

std::optional<std::string> AssetUses::add(std::span<const Layer> layers) {
  for (const Layer& layer : layers) {
    count(layer);
  }
  if (pixels_ > assets::kMaxFilePixels) {
    return fmt::format(
        "the file's textures pass the limit of {} pixels in all, since an image counts again for "
        "each flipbook grid; scale them down, or split the file",
        assets::kMaxFilePixels);
  }
  if (table_entries_ > assets::kMaxFileTableEntries) {
    return fmt::format(
        "the file's vector fields and 'from' meshes pass the limit of {} vectors and triangles in "
        "all, since each layer keeps its own copy; use smaller ones, or split the file",
        assets::kMaxFileTableEntries);
  }
  return std::nullopt;
}

void AssetUses::count(const Layer& layer) {
  const NumberPair grid =
      layer.flipbook ? layer.flipbook->grid.value_or(NumberPair{1, 1}) : NumberPair{1, 1};
  count(layer.texture, grid);
  if (layer.flipbook) {
    count(layer.flipbook->motion, grid);
  }
  if (layer.six_way) {
    count(layer.six_way->positive, grid);
    count(layer.six_way->negative, grid);
  }
  if (layer.field && layer.field->file) {
    table_entries_ += layer.field->file->data->vectors.size();
  }
  if (layer.from && layer.from->mesh) {
    table_entries_ += layer.from->mesh->data->indices.size() / 3;
  }
  for (const NamedEvent& named : kNamedEvents) {
    const std::optional<Event>& event = layer.*named.member;
    for (std::size_t i = 0; event && i < event->layers.size(); ++i) {
      count(event->layers[i]);
    }
  }
}

void AssetUses::count(const std::optional<ImageFile>& file, NumberPair grid) {
  if (file && textures_.emplace(file->data.get(), grid).second) {
    pixels_ += std::size_t{file->data->width} * file->data->height;
  }
}

}  // namespace mote::format
