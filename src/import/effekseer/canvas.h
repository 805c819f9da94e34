// The keys that say how a node is drawn.
#pragma once

#include <optional>

#include "import/effekseer/color.h"
#include "import/effekseer/frame.h"
#include "import/effekseer/scribe.h"

namespace mote::importer::effekseer {

enum class Billboard : std::uint8_t { Camera, Axis, Fixed, Rolled, Directional };

// A layer that is being given its looks.
struct Canvas {
  Sheet& sheet() const { return actor.sheet(); }

  Billboard billboard(const std::string& path, Billboard otherwise) const;
  void face(Billboard billboard, const std::string& path, bool as_mesh);
  // `size` multiplies a mesh, or is half a quad's sides.
  void set_size(const Term& size);
  void set_mesh(std::string_view name, const MeshDraft& mesh);

  Job& job;
  const Actor& actor;
  Scribe& layer;
  Frame frame;  // of the particle, through its life

  Paint paint;     // of the particle
  Paint pixel;     // multiplies it, by the place on the particle. Its colour is linear
  Term shift = 0;  // from the particle to the layer's, in the effect's frame
  std::optional<Term> displacement;
  bool is_strip = false;
  bool is_mesh = false;
  bool mirrors = false;          // by a negative scale, which a billboard ignores
  bool is_blank = false;         // its mesh has no area
  bool pixel_has_color = false;  // `pixel` replaces the particle's colour
  double typical_radius = 1;
};

// The variables of a pixel or a vertex.
Term surface(const char* name, bool is_vector = true);

void draw_sprite(Canvas& canvas);
void draw_ring(Canvas& canvas);
void draw_ribbon(Canvas& canvas);
void draw_track(Canvas& canvas);
void draw_model(Canvas& canvas);

// The file of the model under `path`, which is DrawingValues.Model or its like.
std::optional<std::string> add_model(Job& job, Role& role, const std::string& path);
MeshDraft procedural_mesh(Sheet& model, std::string& loss);

// After one of the above: the colour, the blend, the textures and the shading.
void add_material(Canvas& canvas);

// What its textures give a pixel, in linear light, if `texture` and its like cannot say it alone.
std::optional<Paint> add_textures(Canvas& canvas);

// A grid of `columns` by `rows` vertices.
void join_grid(MeshDraft& mesh, std::uint32_t columns, std::uint32_t rows);
Vec3 to_vec3(const Term& constant);
// For a paint that is not constant, each part is the middle of its range.
std::array<float, 4> vertex_color(const Paint& paint);

}  // namespace mote::importer::effekseer
