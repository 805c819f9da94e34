// The runtime's format, from the first version to 1.8. Versions count from 1 to 15, and then 1500
// stands for 1.5. No part can be skipped, so each is read, if only to pass it.
#include <fmt/core.h>

#include <algorithm>

#include "format/source_text.h"
#include "import/effekseer/compiled_values.h"

namespace mote::importer::effekseer {
namespace {

constexpr int kNewestCompiled = 1810;

class CompiledFile {
 public:
  explicit CompiledFile(std::string_view bytes) : in_(bytes) {
    in_.bytes(4);
    version_ = in_.i32();
    project_.has_uv_in_pixels = false;
  }

  Read<Project> read() {
    if (version_ > kNewestCompiled) {
      return Fault{fmt::format("its version is {}, which is newer than the {} of Effekseer 1.8",
                               version_, kNewestCompiled),
                   "Update Mote, or export it from Effekseer 1.8.", 0};
    }
    read_header();
    if (in_.i32() != -1) {
      in_.spoil();
    }
    project_.nodes = read_children(0);
    if (has_gpu_particles_) {
      return Fault{"it has GPU particles, which Mote cannot read past in an .efk",
                   "Import the .efkefc that it was exported from.", 0};
    }
    if (!in_.ok()) {
      return Fault{
          fmt::format("it is cut short or damaged, or has more than {} nodes", kMaxNodeCount),
          std::string(kSaveAgain), 0};
    }
    return std::move(project_);
  }

 private:
  std::vector<std::string> read_names(int since) {
    std::vector<std::string> names(version_ >= since ? in_.count(4) : 0);
    for (std::string& name : names) {
      name = format::from_utf16(in_.bytes(2 * in_.count(2)), false);
      name.resize(std::min(name.find('\0'), name.size()));
    }
    return names;
  }

  void read_header() {
    resources_ = {read_names(0), read_names(9), read_names(9),
                  read_names(1), read_names(6), read_names(15)};
    if (version_ >= 1607) {
      read_curves_and_models();
    }
    if (version_ >= 14) {
      in_.bytes(4 * in_.count(4));  // the inputs of the equations that follow
      for (std::size_t left = in_.count(4); left > 0; --left) {
        in_.bytes(in_.whole(4));
      }
    }
    if (version_ >= 1600 && version_ < 1607) {
      read_curves_and_models();
    }
    in_.bytes(version_ >= 13 ? 8 : 0);
    // Before version 8, lengths were saved already magnified.
    const double magnification = version_ >= 2 ? in_.f32() : 1;
    project_.magnification =
        version_ >= 8 && magnification > 0 && magnification < 1e6 ? magnification : 1;
    in_.bytes(version_ >= 11 ? 4 : 0);                    // a seed
    in_.bytes(version_ >= 9 && in_.i32() == 1 ? 16 : 0);  // a sphere to cull by
    in_.bytes(version_ >= 1702 ? 12 : 0);                 // the distances of its levels of detail
  }

  void read_curves_and_models() {
    read_names(0);
    Transcript top{in_, version_, resources_, project_.fields};
    for (std::size_t i = 0, count = in_.count(128); i < count; ++i) {
      const std::string path =
          repeated("ProceduralModel.ProceduralModels.ProceduralModelParameter", i) + '.';
      read_model_shape(top, path);
      read_model_surface(top, path);
    }
  }

  void read_model_shape(Transcript& top, const std::string& path) {
    if (top.whole(path + "Type") == 0) {
      top.numbers(path + "Mesh.AngleBeginEnd", "XY", kDegreesInRadian);
      top.whole(path + "Mesh.Divisions.X");
      top.whole(path + "Mesh.Divisions.Y");
      top.put(path + "Mesh.Rotate", version_ >= 1608 ? in_.f32() : 0);
    } else {
      in_.bytes(4);
      top.numbers(path + "Ribbon.Rotate");
      top.whole(path + "Ribbon.Vertices");
      top.numbers(path + "Ribbon.RibbonScales", "XY");
      in_.bytes(16);
      top.whole(path + "Ribbon.Count");
    }
    const std::string shape = path + "Shape.";
    const int primitive = top.whole(shape + "PrimitiveType");
    if (primitive == 0) {
      top.numbers(shape, {"Radius", "DepthMin", "DepthMax"});
    } else if (primitive == 1) {
      top.numbers(shape, {"Radius", "Depth"});
    } else if (primitive == 2) {
      top.numbers(shape, {"Radius", "Radius2", "Depth"});
    } else {
      for (const char* point : {"Point1", "Point2", "Point3", "Point4"}) {
        top.numbers(shape + point, "XY");
      }
    }
    top.whole(shape + "AxisType");
  }

  void read_model_surface(Transcript& top, const std::string& path) {
    const auto noise = [&](const char* power, std::string_view axes) {
      in_.bytes(8 * axes.size());
      top.numbers(path + power, axes);
    };
    noise("ShapeNoise.TiltNoisePower", "XY");
    noise("ShapeNoise.WaveNoisePower", "XYZ");
    noise("ShapeNoise.CurlNoisePower", "XYZ");
    const std::string color = path + "VertexColor.Color";
    const bool is_full = version_ >= 1608;
    for (const char* row :
         is_full ? std::vector{"Upper", "Middle", "Lower"} : std::vector{"Upper", "Middle"}) {
      for (const char* column : {"Left", "Center", "Right"}) {
        top.fixed_color(color + row + column);
      }
    }
    if (is_full) {
      top.numbers(color + "CenterPosition", "XY");
    }
    top.numbers(color + "CenterArea", "XY");
    if (is_full) {
      noise("VertexColorNoise.NoisePower", "XYZ");
      top.numbers(path + "UV.UVPosition", "XY");
      top.numbers(path + "UV.UVSize", "XY");
    }
  }

  std::vector<Node> read_children(int depth) {
    std::vector<Node> nodes;
    for (std::size_t left = in_.count(16); left > 0 && in_.ok(); --left) {
      if (depth == kMaxNodeDepth || ++node_count_ > kMaxNodeCount) {
        in_.spoil();
      }
      Node& node = nodes.emplace_back();
      read_node({in_, version_, resources_, node.fields});
      node.children = read_children(depth + 1);
    }
    return nodes;
  }

  void read_node(Transcript node) {
    constexpr const char* kNames[] = {"group", "", "sprite", "ribbon", "ring", "model", "track"};
    const int type = in_.i32();
    node.fields["Name"] = type >= 0 && type < std::ssize(kNames) ? kNames[type] : "";
    if (version_ >= 10) {
      node.whole("IsRendered");
    }
    in_.bytes(version_ >= 13 ? 4 : 0);  // its place in the order of drawing
    read_motion(node);
    read_depth(node);
    read_contact(node);
    Fields unused;
    Transcript looks{in_, version_, resources_, type != 0 ? node.fields : unused};
    read_material(looks);
    read_figure(node, type);
    if (version_ >= 1 && node.whole_unless("SoundValues.Type", 0) == 1) {
      node.put_name("SoundValues.Sound.Wave", resources_.sounds, in_.i32());
      in_.bytes(40);
    }
    if (version_ >= 1800 && in_.i32() != 0) {
      has_gpu_particles_ = true;
      in_.spoil();
    }
  }

  void read_depth(Transcript& node) {
    const std::string path = "DepthValues.";
    if (version_ < 12) {
      return;
    }
    node.numbers(path + "DepthOffset");
    node.whole_unless(path + "IsScaleChangedDependingOnDepthOffset", 0);
    node.whole_unless(path + "IsDepthOffsetChangedDependingOnParticleScale", 0);
    if (const double kept = version_ >= 15 ? in_.f32() : 1; kept != 1) {
      node.put(path + "SuppressionOfScalingByDepth", kept);
    }
    if (const double far = version_ >= 15 ? in_.f32() : 1e30; far < 1e9) {
      node.put(path + "DepthClipping", far);
    }
    if (version_ >= 13) {
      node.whole(path + "ZSort");
      node.whole_unless(path + "DrawingPriority", 0);
    }
    in_.bytes(4);
  }

  void read_contact(Transcript& node) {
    if (version_ >= 1704) {
      const int kill = node.whole_unless("KillRulesValues.Type", 0);
      in_.bytes(4 + (kill == 1 ? 28 : kill == 2 ? 16 : kill == 3 ? 20 : 0));
    }
    if (version_ < 1801) {
      return;
    }
    const std::string path = "CollisionsValues.";
    const int with_ground = node.whole_unless(path + "IsGroundCollisionEnabled", 0);
    if (node.whole_unless(path + "IsSceneCollisionEnabled", 0) == 0 && with_ground == 0) {
      in_.bytes(32);
      return;
    }
    node.range(path + "Bounce");
    if (const double height = in_.f32(); height != 0) {
      node.put(path + "Height", height);
    }
    node.range(path + "Friction");
    in_.bytes(12);
  }

  Cursor in_;
  int version_ = 0;
  Resources resources_;
  Project project_;
  std::size_t node_count_ = 0;
  bool has_gpu_particles_ = false;
};

}  // namespace

Read<Project> read_compiled(std::string_view bytes) {
  return CompiledFile(bytes).read();
}

}  // namespace mote::importer::effekseer
