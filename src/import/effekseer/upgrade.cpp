// What the editor does to a node of an earlier version when it opens one.
#include <fmt/core.h>

#include "foreign/allowance.h"
#include "import/effekseer/project.h"

namespace mote::importer::effekseer {
namespace {

// A field that is already at the new place stays.
void move_fields(Fields& node, const std::string& from, const std::string& to) {
  Fields moved;
  for (auto field = node.lower_bound(from);
       field != node.end() && field->first.starts_with(from);) {
    if (is_within(field->first, from)) {
      foreign::spend(500 + 4 * field->first.size());
      moved[to + field->first.substr(from.size())] = field->second;
      field = node.erase(field);
    } else {
      ++field;
    }
  }
  node.merge(moved);
}

void move_one(Fields& node, const std::string& from, const std::string& to) {
  if (auto field = node.extract(from)) {
    node[to] = field.mapped();
  }
}

// `Color` and `Color_Fixed` become `Color.Type` and `Color.Fixed`, as in newer parts of the format.
void gather_modes(Fields& node, const std::string& from, const std::string& to) {
  move_one(node, from, to + ".Type");
  for (const char* mode : {"Fixed", "Random", "PVA", "Easing", "FCurve", "Gradient"}) {
    move_fields(node, from + '_' + mode, to + '.' + mode);
  }
}

void upgrade_timing(Fields& node) {
  const std::string common = "CommonValues.";
  move_one(node, common + "MaxGeneration", common + "MaxGeneration.Value");
  for (const char* name : {"GenerationTime", "GenerationTimeOffset"}) {
    const std::string old = common + name;
    if (const auto single = node.extract(old)) {
      node[old + ".Min"] = node[old + ".Max"] = single.mapped();
    }
    move_fields(node, old, common + "Generation." + name);
  }
  for (const char* when :
       {"WhenLifeIsExtinct", "WhenParentIsRemoved", "WhenAllChildrenAreRemoved"}) {
    move_one(node, common + "Remove" + when, common + "Removal." + when);
  }
  move_one(node, common + "TriggerParam.ToRemove", common + "Removal.TriggerToRemove");
  move_fields(node, common + "TriggerParam", common + "Generation");
}

void upgrade_fields(Fields& node, double version) {
  const std::string last = "LocationAbsValues.LocalForceField4";
  if (const auto type = node.extract("LocationAbsValues.Type")) {
    const double old = parse_number(type.mapped(), 0);
    node[last + ".Type"] = old == 1 ? "8" : old == 2 ? "9" : "0";
  }
  if (version < 1.6 && number_in(node, last + ".Type", 0) == 9) {
    node.emplace("LocationAbsValues.AttractiveForce.Force", "1");
    move_one(node, "LocationAbsValues.AttractiveForce.Force", last + ".Power");
  }
  move_fields(node, "LocationAbsValues.Gravity", last + ".Gravity");
  move_fields(node, "LocationAbsValues.AttractiveForce", last + ".AttractiveForce");
  for (int slot = 1; version < 1.6 && slot <= 3; ++slot) {
    const std::string field = fmt::format("LocationAbsValues.LocalForceField{}", slot);
    if (number_in(node, field + ".Type", 0) == 1) {
      const std::string strength = field + ".Turbulence.Strength";
      node[field + ".Power"] = fmt::format("{}", 10 * number_in(node, strength, 0.1));
      node[field + ".Turbulence.TurbulenceType"] = "1";
      node.erase(strength);
    }
  }
}

void upgrade_ring(Fields& node) {
  const std::string ring = "DrawingValues.Ring.";
  for (const char* name :
       {"ViewingAngle", "Outer", "Inner", "CenterRatio", "OuterColor", "CenterColor", "InnerColor",
        "RingShape.Crescent.StartingAngle", "RingShape.Crescent.EndingAngle"}) {
    gather_modes(node, ring + name, ring + name);
  }
}

void upgrade_drawing(Fields& node, double version) {
  const std::string drawing = "DrawingValues.";
  const std::string paint = "RendererCommonValues.";
  move_fields(node, drawing + "Stripe", drawing + "Ribbon");
  const double type = number_in(node, drawing + "Type", 2);
  const std::string own = drawing + (type == 3   ? "Ribbon"
                                     : type == 4 ? "Ring"
                                     : type == 5 ? "Model"
                                                 : "Sprite");
  // A ribbon has always kept its colour to itself.
  if (type == 3) {
    move_fields(node, drawing + "ColorAll", drawing + "Sprite.ColorAll");
  }
  gather_modes(node, own + (type == 5 ? ".Color" : ".ColorAll"), drawing + "ColorAll");
  for (const char* side :
       {"Left", "LeftMiddle", "Center", "CenterMiddle", "Right", "RightMiddle"}) {
    gather_modes(node, drawing + "Track.Color" + side, drawing + "TrailColor" + side);
  }
  upgrade_ring(node);
  if (version < 0.5) {
    move_one(node, own + ".ColorTexture", paint + "ColorTexture");
    move_one(node, own + ".AlphaBlend", paint + "AlphaBlend");
  }
  if (version < 1.5) {
    move_one(node, drawing + "Model.NormalTexture", paint + "NormalTexture");
    if (number_in(node, paint + "Distortion", 0) != 0) {
      node[paint + "Material"] = "6";
    } else if (type == 5 && number_in(node, drawing + "Model.Lighting", 1) != 0) {
      node[paint + "Material"] = "7";
    }
  }
  node.erase(paint + "Distortion");
  node.erase(drawing + "Model.Lighting");
  const std::string animation = paint + "UVAnimation.";
  for (const char* name :
       {"Start", "Size", "FrameLength", "FrameCountX", "FrameCountY", "LoopType", "StartSheet"}) {
    move_fields(node, animation + name, animation + "AnimationParams." + name);
  }
  move_one(node, animation + "AnimationParams.FrameLength",
           animation + "AnimationParams.FrameLength.Value");
}

// Before 1.5 a curve ran over frames, and was sampled every 5.
void upgrade_curves(Fields& node) {
  constexpr std::string_view kKeys = ".Keys.";
  Fields added;
  for (const auto& [path, text] : node) {
    if (const std::size_t at = path.find(kKeys);
        at != std::string::npos && path.ends_with("Frame")) {
      added[path.substr(0, at) + ".Keys.Timeline"] = "0";
      added[path.substr(0, at + kKeys.size() + 1) + ".Sampling"] = "5";
    }
  }
  node.merge(added);
}

}  // namespace

void upgrade(Fields& node, double version) {
  upgrade_timing(node);
  upgrade_fields(node, version);
  upgrade_drawing(node, version);
  move_one(node, "CollisionsValues.IsEnabled", "CollisionsValues.IsGroundCollisionEnabled");
  if (const auto single = node.extract("CollisionsValues.Bounce")) {
    node["CollisionsValues.Bounce.Min"] = node["CollisionsValues.Bounce.Max"] = single.mapped();
  }
  if (version < 1.5) {
    upgrade_curves(node);
  }
}

}  // namespace mote::importer::effekseer
