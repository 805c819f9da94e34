#include "import/spark/schema.h"

#include <algorithm>
#include <string>
#include <utility>
#include "foreign/allowance.h"

namespace mote::importer::spark {
namespace {

constexpr std::string_view kZoneTests =
    "ZONE_TEST_INSIDE ZONE_TEST_OUTSIDE ZONE_TEST_INTERSECT ZONE_TEST_ENTER ZONE_TEST_LEAVE "
    "ZONE_TEST_ALWAYS";
constexpr std::string_view kParameters =
    "PARAM_SCALE PARAM_MASS PARAM_ANGLE PARAM_TEXTURE_INDEX PARAM_ROTATION_SPEED";

constexpr Count kOne = Count::One;
constexpr Count kMany = Count::Many;

// A section whose name goes on after a '+' is one that only some versions of its class have.
constexpr Field kFields[] = {
    {"Object", "name", Type::Text},
    {"Object", "shared", Type::Bool, kOne, "false"},
    {"Transformable", "transform", Type::Float, kMany, "1;0;0;0;0;1;0;0;0;0;1;0;0;0;0;1"},

    {"System", "groups", Type::Link, kMany},
    {"System+bounds", "bounds", Type::Float, kMany},

    {"Group", "capacity", Type::Uint, kOne, "100"},
    {"Group", "life time", Type::Float, kMany, "1", "lifeTime"},
    {"Group", "immortal", Type::Bool, kOne, "false"},
    {"Group", "still", Type::Bool, kOne, "false"},
    {"Group", "distance computation enabled", Type::Bool, kOne, "false", "computeDistances"},
    {"Group", "sorting enabled", Type::Bool, kOne, "false", "sortParticles"},
    {"Group", "radius", Type::Float, kMany, "1;0"},
    {"Group", "color interpolator", Type::Link, kOne, "", "colorInterpolator"},
    {"Group", "scale interpolator", Type::Link, kOne, "", "scaleInterpolator"},
    {"Group", "mass interpolator", Type::Link, kOne, "", "massInterpolator"},
    {"Group", "angle interpolator", Type::Link, kOne, "", "angleInterpolator"},
    {"Group", "texture index interpolator", Type::Link, kOne, "", "textureIndexInterpolator"},
    {"Group", "rotation speed interpolator", Type::Link, kOne, "", "rotationSpeedInterpolator"},
    {"Group", "emitters", Type::Link, kMany},
    {"Group", "modifiers", Type::Link, kMany},
    {"Group", "birth action", Type::Link, kOne, "", "birthAction"},
    {"Group", "death action", Type::Link, kOne, "", "deathAction"},
    {"Group", "renderer", Type::Link},

    {"DefaultInitializer", "value", Type::Value},
    {"RandomInitializer", "values", Type::Value, kMany},
    {"SimpleInterpolator", "values", Type::Value, kMany},
    {"RandomInterpolator", "values", Type::Value, kMany},
    {"GraphInterpolator", "graph keys", Type::Float, kMany, "", "graph.x"},
    {"GraphInterpolator", "graph values", Type::Value, kMany, "", "graph.y0"},
    {"GraphInterpolator", "graph values 2", Type::Value, kMany, "", "graph.y1"},
    {"GraphInterpolator", "interpolation type", Type::Text, kOne, "INTERPOLATOR_LIFETIME",
     "interpolationType",
     "INTERPOLATOR_LIFETIME INTERPOLATOR_AGE INTERPOLATOR_PARAM INTERPOLATOR_VELOCITY"},
    {"GraphInterpolator", "interpolation param", Type::Text, kOne, "PARAM_SCALE", "parameter",
     kParameters},
    {"GraphInterpolator", "looping enabled", Type::Bool, kOne, "false", "loop"},
    {"GraphInterpolator", "scale variation", Type::Float, kOne, "0", "scale"},
    {"GraphInterpolator", "offset variation", Type::Float, kOne, "0", "offset"},

    {"Zone", "position", Type::Vector, kOne, "(0,0,0)"},
    {"Sphere", "radius", Type::Float, kOne, "1"},
    {"Plane", "normal", Type::Vector, kOne, "(0,1,0)"},
    {"Ring", "normal", Type::Vector, kOne, "(0,1,0)"},
    {"Ring", "radius", Type::Float, kMany, "0;1"},
    {"Box", "dimensions", Type::Vector, kOne, "(1,1,1)"},
    {"Box", "up", Type::Vector, kOne, "(0,1,0)"},
    {"Box", "front", Type::Vector, kOne, "(0,0,1)"},
    {"Cylinder", "height", Type::Float, kOne, "1"},
    {"Cylinder", "radius", Type::Float, kOne, "1"},
    {"Cylinder", "axis", Type::Vector, kOne, "(0,1,0)"},

    {"Emitter", "active", Type::Bool, kOne, "true"},
    {"Emitter", "tank", Type::Int, kMany, "-1"},
    {"Emitter", "flow", Type::Float, kOne, "1"},
    {"Emitter", "force", Type::Float, kMany, "1"},
    {"Emitter", "zone", Type::Link},
    {"Emitter", "full", Type::Bool, kOne, "true", "fullzone"},
    {"StraightEmitter", "direction", Type::Vector, kOne, "(0,0,-1)"},
    {"SphericEmitter", "direction", Type::Vector, kOne, "(0,0,-1)"},
    {"SphericEmitter", "angles", Type::Float, kMany, "0"},
    {"NormalEmitter", "normal zone", Type::Link, kOne, "", "normalZone"},
    {"NormalEmitter", "inverted normals", Type::Bool, kOne, "false", "inverted"},

    {"Modifier", "active", Type::Bool, kOne, "true"},
    {"Modifier", "local", Type::Bool, kOne, "false"},
    {"ZonedModifier", "zone", Type::Link},
    {"ZonedModifier", "zone test", Type::Text, kOne, "ZONE_TEST_INSIDE", "zoneTest", kZoneTests},
    {"Gravity", "value", Type::Vector, kOne, "(0,0,0)"},
    {"Friction", "value", Type::Float, kOne, "0"},
    {"Collider", "elasticity", Type::Float, kOne, "1"},
    {"Obstacle", "bouncing ratio", Type::Float, kOne, "1", "bouncingRatio"},
    {"Obstacle", "friction", Type::Float, kOne, "1"},
    {"PointMass", "position", Type::Vector, kOne, "(0,0,0)"},
    {"PointMass", "mass", Type::Float, kOne, "1"},
    {"PointMass", "offset", Type::Float, kOne, "0.01"},
    {"RandomForce", "values", Type::Vector, kMany, "(0,0,0)"},
    {"RandomForce", "period", Type::Float, kMany, "1", "periods"},
    {"LinearForce", "value", Type::Vector, kOne, "(0,0,0)"},
    {"LinearForce", "relative value", Type::Bool, kOne, "false", "relative"},
    {"LinearForce", "squared speed", Type::Bool, kOne, "false", "useSquaredSpeed"},
    {"LinearForce", "parameter", Type::Text, kOne, "PARAM_SCALE", "", kParameters},
    {"LinearForce", "factor type", Type::Text, kOne, "FACTOR_CONSTANT", "factor",
     "FACTOR_CONSTANT FACTOR_LINEAR FACTOR_QUADRATIC FACTOR_CUBIC"},
    {"LinearForce", "coefficient", Type::Float, kOne, "1"},
    {"Vortex", "position", Type::Vector, kOne, "(0,0,0)"},
    {"Vortex", "direction", Type::Vector, kOne, "(0,1,0)"},
    {"Vortex", "rotation speed", Type::Float, kOne, "1", "rotationSpeed"},
    {"Vortex", "attraction speed", Type::Float, kOne, "0", "attractionSpeed"},
    {"Vortex", "angular speed enabled", Type::Bool, kOne, "false", "angularRotationSpeed"},
    {"Vortex", "linear speed enabled", Type::Bool, kOne, "false", "linearAttractionSpeed"},
    {"Vortex", "eye radius", Type::Float, kOne, "0", "eyeRadius"},
    {"Vortex", "killing particles enabled", Type::Bool, kOne, "false", "killParticles"},
    {"EmitterAttacher", "base emitter", Type::Link, kOne, "", "baseEmitter"},
    {"EmitterAttacher", "orientation enabled", Type::Bool, kOne, "false", "enableOrientation"},
    {"EmitterAttacher", "rotation enabled", Type::Bool, kOne, "false", "enableRotation"},
    {"EmitterAttacher", "target group", Type::Link, kOne, "", "targetGroup"},

    {"Action", "active", Type::Bool, kOne, "true"},
    {"ActionSet", "actions", Type::Link, kMany},
    {"SpawnParticlesAction", "spawning numbers", Type::Float, kMany, "1", "quantity"},
    {"SpawnParticlesAction", "base emitter", Type::Link, kOne, "", "emitter"},
    {"SpawnParticlesAction", "target group", Type::Link, kOne, "", "targetGroup"},

    {"Renderer+active", "active", Type::Bool, kOne, "true"},
    {"Renderer+options", "alpha test", Type::Bool, kOne, "false"},
    {"Renderer+options", "depth write", Type::Bool, kOne, "true"},
    {"Renderer+options", "alpha threshold", Type::Float, kOne, "1", "alphaThreshold"},
    {"QuadRenderer+size", "draw size", Type::Int, kMany, "0"},
    {"QuadRenderer+scene", "draw in scene", Type::Bool, kOne, "false"},
    {"QuadRenderer+effect", "effect", Type::Text},
    {"QuadRenderer+effect", "blend mode", Type::Text},
    {"QuadRenderer+material", "material", Type::Text},
    {"QuadRenderer", "texture", Type::Text},
    {"QuadRenderer", "scale", Type::Float, kMany, "1"},
    {"QuadRenderer+facing", "atlas dimensions", Type::Uint, kMany, "1", "atlasdim"},
    {"QuadRenderer+facing", "look orientation", Type::Text, kOne, "LOOK_CAMERA_PLANE", "",
     "LOOK_CAMERA_PLANE LOOK_CAMERA_POINT LOOK_AXIS LOOK_POINT"},
    {"QuadRenderer+facing", "up orientation", Type::Text, kOne, "UP_CAMERA", "",
     "UP_CAMERA UP_DIRECTION UP_AXIS UP_POINT"},
    {"QuadRenderer+facing", "locked axis", Type::Text, kOne, "LOCK_UP", "", "LOCK_LOOK LOCK_UP"},
    {"QuadRenderer+facing", "locked look vector", Type::Vector, kOne, "(0,0,1)"},
    {"QuadRenderer+facing", "locked up vector", Type::Vector, kOne, "(0,1,0)"},
    {"QuadRenderer+atlasdim", "atlasdim", Type::Uint, kMany, "1"},
};

// Each class's sections after `Object`. One that has had several layouts has a row for each.
constexpr std::pair<std::string_view, std::string_view> kClasses[] = {
    {"System", "Transformable System System+bounds"},
    {"System", "Transformable System"},
    {"Group", "Transformable Group"},
    {"DefaultInitializer RandomInitializer SimpleInterpolator RandomInterpolator GraphInterpolator",
     "*"},
    {"Point Sphere Plane Ring Box Cylinder", "Transformable Zone *"},
    {"StaticEmitter RandomEmitter StraightEmitter SphericEmitter NormalEmitter",
     "Transformable Emitter *"},
    {"Gravity Friction Collider PointMass RandomForce Vortex EmitterAttacher Rotator",
     "Transformable Modifier *"},
    {"Obstacle Destroyer LinearForce", "Transformable Modifier ZonedModifier *"},
    {"ActionSet SpawnParticlesAction", "Action *"},
};

constexpr std::string_view kRendererBases[] = {"Renderer+active Renderer+options",
                                               "Renderer+active", ""};
constexpr std::string_view kRenderers[] = {
    "QuadRenderer+size QuadRenderer+scene QuadRenderer+effect QuadRenderer QuadRenderer+facing",
    "QuadRenderer+scene QuadRenderer+effect QuadRenderer QuadRenderer+facing",
    "QuadRenderer+size QuadRenderer+effect QuadRenderer QuadRenderer+facing",
    "QuadRenderer+effect QuadRenderer QuadRenderer+facing",
    "QuadRenderer+material QuadRenderer QuadRenderer+atlasdim",
    ""};

Layout layout_of(std::string_view sections, std::string_view own, Type value) {
  const std::string all = "Object " + std::string(sections);
  Layout layout;
  for (const std::string_view section : split_at(all, " ")) {
    foreign::spend(1000);
    for (Field field : kFields) {
      if (field.section == (section == "*" ? own : section)) {
        field.section = field.section.substr(0, field.section.find('+'));
        field.type = field.type == Type::Value ? value : field.type;
        if (own == "Obstacle" && field.name == "zone test") {
          field.usual = "ZONE_TEST_INTERSECT";
        }
        layout.push_back(field);
      }
    }
  }
  return layout;
}

}  // namespace

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != text.npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    foreign::spend(40);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::vector<Layout> layouts_of(std::string_view type) {
  std::vector<Layout> layouts;
  if (type.ends_with("Renderer")) {
    for (const std::string_view base : kRendererBases) {
      for (const std::string_view own : kRenderers) {
        layouts.push_back(layout_of(std::string(base) + " " + std::string(own), "", Type::Float));
      }
    }
  }
  const bool is_color = type.starts_with("Color");
  const std::string_view own = is_color || type.starts_with("Float") ? type.substr(5) : type;
  for (const auto& [names, sections] : kClasses) {
    if (std::ranges::count(split_at(names, " "), own) > 0) {
      layouts.push_back(layout_of(sections, own, is_color ? Type::Color : Type::Float));
    }
  }
  return layouts;
}

Layout fields_of(std::string_view type) {
  const std::vector<Layout> layouts = layouts_of(type);
  Layout fields = layouts.empty() ? layout_of("", "", Type::Float) : layouts.front();
  if (type.ends_with("Renderer")) {
    fields.push_back(layout_of("QuadRenderer+material", "", Type::Float).back());
  }
  return fields;
}

// Jenkins's one-at-a-time hash, of each type and name.
std::uint32_t signature_of(const Layout& layout) {
  constexpr int kFirstListType = 9;
  std::uint32_t hash = 0;
  for (const Field& field : layout) {
    const int code = static_cast<int>(field.type) + (field.count == kMany ? kFirstListType : 0);
    for (const char byte : static_cast<char>(code) + std::string(field.name)) {
      hash += static_cast<std::uint32_t>(byte);
      hash += hash << 10U;
      hash ^= hash >> 6U;
    }
  }
  hash += hash << 3U;
  hash ^= hash >> 11U;
  return hash + (hash << 15U);
}

}  // namespace mote::importer::spark
