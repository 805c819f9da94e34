#include <algorithm>
#include <bit>
#include <utility>

#include "flat/figures.h"
#include "mote/vertices.h"

namespace mote::flat {
namespace {

bool is_whole(const Texture* texture) {
  if (texture == nullptr) {
    return true;
  }
  const std::uint32_t longest = std::max(texture->width, texture->height);
  if (texture->width == 0 || texture->height == 0 || longest > 65536 || texture->levels == 0 ||
      texture->levels > static_cast<std::uint32_t>(std::bit_width(longest))) {
    return false;
  }
  std::size_t bytes = 0;
  for (std::uint32_t level = 0; level < texture->levels; ++level) {
    bytes += bytes_in_level(*texture, level);
  }
  return texture->format <= TexelFormat::Astc && bytes == texture->texels.size();
}

bool is_whole(const Mesh* mesh) {
  const auto has_vertex = [&](std::uint32_t index) { return index < mesh->vertices.size(); };
  const auto fits = [&](const MeshPart& part) {
    return std::uint64_t{part.first_index} + part.index_count <= mesh->indices.size() &&
           is_whole(part.texture);
  };
  return mesh != nullptr && std::ranges::all_of(mesh->indices, has_vertex) &&
         std::ranges::all_of(mesh->parts, fits);
}

bool is_sound(const Material& material) {
  const Flipbook& flipbook = material.flipbook;
  return material.geometry <= Geometry::Decal && material.shape <= Shape::None &&
         material.facing <= Facing::Volume && material.blend <= Blend::Opaque &&
         flipbook.frames > 0 &&
         flipbook.frames <= std::uint32_t{flipbook.columns} * flipbook.rows &&
         (material.gradient.empty() || material.gradient.size() == kGradientSize) &&
         is_finite(material.pivot) && std::isfinite(material.toward_camera + material.min_pixels) &&
         is_whole(material.texture) &&
         (material.geometry != Geometry::Mesh || is_whole(material.mesh));
}

bool is_sound(const DrawData& data, const ExpandOptions& options) {
  const auto fits = [&](const Batch& batch) {
    return std::uint64_t{batch.first} + batch.count <= data.records.size();
  };
  const Vec3 light = as_vector(options.sun) + as_vector(options.sky) + as_vector(options.bounce);
  return draw::is_valid(data.camera) && options.height > 0 && is_finite(options.to_sun) &&
         is_finite(light) && std::ranges::all_of(data.batches, fits) &&
         std::ranges::all_of(data.materials, [](const Material& one) { return is_sound(one); });
}

}  // namespace

class Expander {
 public:
  explicit Expander(Allocator& allocator)
      : palette_(allocator), brushes_(allocator), figures_(allocator), mesher_(allocator) {}

  Allocator& allocator() const { return brushes_.allocator(); }
  VertexData data() const { return mesher_.data(); }
  void clear() { mesher_.clear(); }

  // False if memory ran out.
  bool expand(const DrawData& data, const ExpandOptions& options, std::uint32_t shapes_side) {
    brushes_.clear();
    if (!palette_.begin(shapes_side) || !brushes_.resize(data.materials.size())) {
      return false;
    }
    const Lens lens(data.camera, options.height);
    mesher_.set_light(lens, options, data.lights);
    for (const Batch& batch : data.batches) {
      if (batch.pass == Pass::Distortion || (batch.pass == Pass::Decals && !options.flat_decals)) {
        continue;
      }
      for (std::uint32_t index = batch.first; index - batch.first < batch.count; ++index) {
        if (!add_record(data, index, lens)) {
          return false;
        }
      }
    }
    return true;
  }

 private:
  // One that makes no sense is not drawn.
  bool add_record(const DrawData& data, std::uint32_t index, const Lens& lens) {
    const ParticleRecord& record = data.records[index];
    if (record.material >= data.materials.size() || !is_finite(record.position) ||
        largest_magnitude(record.position) >= 1e12f) {
      return true;
    }
    const Particle particle = unpack(data, index, lens);
    const Material& material = *particle.material;
    std::optional<Brush>& brush = brushes_[record.material];
    if (!brush) {
      brush = palette_.brush_for(material);
    }
    if (!brush) {
      return false;
    }
    if (material.geometry == Geometry::Strip) {
      return add(particle, figures_.strip(particle, data.points, first_point(record), lens), *brush,
                 lens);
    }
    // What cannot fade is kept for the first half of its dissolve.
    const bool is_gone =
        is_solid(material) && material.dissolve.enabled && particle.dissolve > 0.5f;
    if (particle.radius <= 0 || particle.color.a == 0 || is_gone) {
      return true;
    }
    if (material.geometry != Geometry::Mesh) {
      return add(particle, figures_.quad(particle, lens), *brush, lens);
    }
    return std::ranges::all_of(material.mesh->parts, [&](const MeshPart& part) {
      const Brush own{.picture = {part.texture}, .is_picture = true, .slides = true};
      const bool uses_own = material.texture == nullptr && part.texture != nullptr;
      const std::optional<Figure> figure = figures_.mesh(particle, part, lens);
      return figure && add(particle, *figure, uses_own ? own : *brush, lens);
    });
  }

  bool add(const Particle& particle, const Figure& figure, const Brush& brush, const Lens& lens) {
    const auto is_placed = [](const Corner& corner) { return is_finite(corner.position); };
    return figure.indices.empty() || !std::ranges::all_of(figure.corners, is_placed) ||
           mesher_.add(particle, figure, brush,
                       palette_.coats_of(particle, brush, figure.elongation), lens);
  }

  Palette palette_;
  Array<std::optional<Brush>> brushes_;  // one for each material, once a record needs it
  Figures figures_;
  Mesher mesher_;
};

}  // namespace mote::flat

namespace mote {

struct VertexList::Storage : flat::Expander {
  using Expander::Expander;
};

VertexList::VertexList(VertexList&& other) noexcept
    : allocator_(other.allocator_),
      shapes_side_(other.shapes_side_),
      storage_(std::exchange(other.storage_, nullptr)) {}

VertexList& VertexList::operator=(VertexList&& other) noexcept {
  std::swap(allocator_, other.allocator_);
  std::swap(shapes_side_, other.shapes_side_);
  std::swap(storage_, other.storage_);
  return *this;
}

VertexList::~VertexList() {
  Destroy{}(storage_);
}

Status VertexList::expand(const DrawData& data, const ExpandOptions& options) {
  if (storage_ != nullptr) {
    storage_->clear();
  }
  if (!std::has_single_bit(shapes_side_) || shapes_side_ < 512 || shapes_side_ > 4096 ||
      !flat::is_sound(data, options)) {
    return Status::InvalidArgument;
  }
  if (storage_ == nullptr) {
    storage_ = create<Storage>(*allocator_);
  }
  if (storage_ == nullptr) {
    return Status::OutOfMemory;
  }
  if (!storage_->expand(data, options, shapes_side_)) {
    storage_->clear();
    return Status::OutOfMemory;
  }
  return Status::Ok;
}

VertexData VertexList::data() const {
  return storage_ != nullptr ? storage_->data() : VertexData{};
}

}  // namespace mote
