// Models: .efkmodel files, and those that the effect describes.
#include <algorithm>
#include <cmath>

#include "foreign/allowance.h"
#include "import/effekseer/canvas.h"
#include "import/effekseer/cursor.h"

namespace mote::importer::effekseer {
namespace {

constexpr int kNewestModel = 6;

Vec3 read_vec3(Cursor& in) {
  const Vec3 v{in.f32(), in.f32(), in.f32()};
  return std::isfinite(v.x + v.y + v.z) ? v : Vec3{};
}

void read_vertex(Cursor& in, int version, MeshDraft& mesh) {
  mesh.positions.push_back(read_vec3(in));
  mesh.normals.push_back(read_vec3(in));
  in.bytes(24);  // the binormal and the tangent
  const std::array uv{in.f32(), in.f32()};
  mesh.uvs.push_back(std::isfinite(uv[0] + uv[1]) ? uv : std::array<float, 2>{});
  in.bytes(version >= 6 ? 8 : 0);  // a second uv
  if (version >= 1) {
    const Triple rgb{in.whole(1) / 255.0, in.whole(1) / 255.0, in.whole(1) / 255.0};
    mesh.colors.push_back(vertex_color({vec(rgb), in.whole(1) / 255.0}));
  }
}

// Of an animated one, the first frame.
Result<MeshDraft> read_efkmodel(std::string_view bytes, bool& is_animated) {
  Cursor in(bytes);
  const int version = in.i32();
  if (version < 0 || version > kNewestModel) {
    return Error{"it is not an .efkmodel of version 0 to 6"};
  }
  in.bytes(version == 2 || version >= 5 ? 8 : 4);  // a scale that is not used, and a count
  is_animated = version >= 5 && in.i32() > 1;
  MeshDraft mesh;
  for (std::size_t left = in.count(56); left > 0; --left) {
    read_vertex(in, version, mesh);
  }
  for (std::size_t left = in.count(12); left > 0; --left) {
    // They are clockwise.
    const std::array corners{in.whole(4), in.whole(4), in.whole(4)};
    mesh.indices.insert(mesh.indices.end(), corners.rbegin(), corners.rend());
    if (std::max({corners[0], corners[1], corners[2]}) >= mesh.positions.size()) {
      in.spoil();
    }
  }
  if (!in.ok()) {
    return Error{"it is cut short, or a triangle names a vertex that it lacks"};
  }
  return mesh;
}

// The editor names the file that the artist chose, and keeps an .efkmodel of it alongside.
std::optional<std::string> add_model_file(Job& job, Sheet& sheet, const std::string& path) {
  std::string written = sheet.text(path);
  std::ranges::replace(written, '\\', '/');
  if (written.empty()) {
    return std::nullopt;
  }
  foreign::spend(100 * written.size());
  const std::filesystem::path wanted =
      std::filesystem::path(written).replace_extension(".efkmodel");
  const Read<std::string> bytes =
      job.assets.read(job.assets.search(job.file.parent_path(), wanted.string()));
  bool is_animated = false;
  const Result<MeshDraft> mesh =
      bytes ? read_efkmodel(*bytes, is_animated) : Error{bytes.error().cause};
  const Result<std::string> name =
      mesh ? job.assets.add_mesh(wanted.stem().string(), *mesh) : mesh.error();
  if (!name) {
    sheet.unsupported(path,
                      job.assets.warn("model", wanted.string(), name.error().message).message);
    return std::nullopt;
  }
  if (is_animated) {
    sheet.approximate(path, "only its first frame is drawn");
  }
  return *name;
}

}  // namespace

std::optional<std::string> add_model(Job& job, Role& role, const std::string& path) {
  Sheet& sheet = role.sheet;
  const int source =
      sheet.choose(path + ".ModelReference", 0, {"Model", "Reference", "ExternalModelIndex"});
  if (source == 0) {
    return add_model_file(job, sheet, path + ".Model");
  }
  const int index = source == 1 ? sheet.whole(path + ".Reference", -1) : -1;
  const std::string prefix = repeated("ProceduralModel.ProceduralModels.ProceduralModelParameter",
                                      static_cast<std::size_t>(index)) +
                             '.';
  Fields fields;
  for (auto field = role.project.fields.lower_bound(prefix);
       field != role.project.fields.end() && field->first.starts_with(prefix); ++field) {
    foreign::spend(300 + field->second.size());
    fields[field->first.substr(prefix.size())] = field->second;
  }
  if (fields.empty()) {
    sheet.unsupported(path + ".ModelReference", "the model is not in the file");
    return std::nullopt;
  }
  Sheet model(fields);
  std::string loss;
  const MeshDraft mesh = procedural_mesh(model, loss);
  const Result<std::string> name =
      job.assets.add_mesh(model.has("Name") ? model.text("Name") : "model", mesh);
  if (!name) {
    return std::nullopt;
  }
  if (!loss.empty()) {
    sheet.approximate(path + ".Reference", loss);
  }
  return *name;
}

void draw_model(Canvas& canvas) {
  const std::string model = "DrawingValues.Model";
  const std::optional<std::string> mesh = add_model(canvas.job, *canvas.actor.role, model);
  if (!mesh) {
    canvas.is_blank = true;
    return;
  }
  canvas.layer["mesh"] = *mesh;
  canvas.face(canvas.billboard(model + ".Billboard", Billboard::Fixed), model + ".Billboard", true);
  canvas.set_size(canvas.frame.scale);
  canvas.paint = paint_at(canvas.actor, "DrawingValues.ColorAll", Term::now());
  canvas.sheet().whole(model + ".Culling", 0);
  canvas.sheet().approximate(model + ".Culling", "both sides are drawn, the far one first");
}

}  // namespace mote::importer::effekseer
