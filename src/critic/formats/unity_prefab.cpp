// A prefab or a scene: its particle systems among its objects, and its overrides of other prefabs'.
#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "critic/formats/hierarchy.h"
#include "critic/formats/survey.h"
#include "critic/formats/unity_particles.h"
#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::critic {
namespace {

using foreign::UnityFile;
using foreign::Value;

double largest_scale(Value transform) {
  double largest = 0;
  for (const double part : transform["m_LocalScale"].numbers()) {
    largest = std::max(largest, std::abs(part));
  }
  return transform["m_LocalScale"] ? largest : 1;
}

// The game objects, by their file ids. A component whose object is not in the file makes one.
struct GameObjects {
  const UnityFile& file;
  std::vector<Holder> holders;
  std::vector<UnityParticles> parts;
  std::unordered_map<std::string_view, std::size_t> indices;

  std::size_t owner_of(Value component) {
    const Value reference = component["m_GameObject"];
    const auto [entry, is_new] = indices.emplace(reference["fileID"].text(), holders.size());
    if (is_new) {
      const Value name = file.follow(reference)["m_Name"];
      foreign::spend(600 + 4 * name.text().size());
      holders.push_back({std::string(name.text()), name.otherwise(component).line()});
      parts.emplace_back();
    }
    return entry->second;
  }

  void add_transform(std::size_t owner, Value transform) {
    if (const Value father = file.follow(transform["m_Father"]); father["m_GameObject"]) {
      const std::size_t parent = owner_of(father);
      holders[owner].parent = parent;
    }
    Holder& holder = holders[owner];
    holder.is_near_parent =
        std::ranges::all_of(transform["m_LocalPosition"].numbers(),
                            [](double metres) { return std::abs(metres) <= 2; });
    holder.scale = parts[owner].own_scale = largest_scale(transform);
    holder.is_ui = transform.key() == "RectTransform";
  }

  void add_component(Value component) {
    const std::size_t owner = owner_of(component);
    const std::string_view type = component.key();
    if (type.ends_with("Transform")) {
      add_transform(owner, component);
    } else if (type == "ParticleSystemRenderer") {
      parts[owner].renderer = component;
    } else if (type.starts_with("Rigidbody")) {
      holders[owner].moves =
          !component["m_IsKinematic"].flag_or(false) && !component["m_BodyType"].flag_or(false);
    } else if (type == "LODGroup") {
      holders[owner].has_lod = true;
    } else if (type.ends_with("Renderer") || type == "VisualEffect") {
      holders[owner].draws_more = true;
    }
  }
};

void add_sub_emitters(Value system, std::unordered_set<std::string_view>& ids) {
  const Value sub = system["SubModule"];
  if (!sub["enabled"].flag_or(false)) {
    return;
  }
  for (const Value entry : sub["subEmitters"].otherwise(sub)) {
    ids.insert(entry["emitter"].otherwise(entry)["fileID"].text());
  }
}

// An instance of another prefab saves only what it changes, so only what is wrong by itself shows.
void add_overrides(Value instance, std::vector<Outline>& outlines) {
  for (const Value change : instance["m_Modification"]["m_Modifications"]) {
    const std::string_view path = change["propertyPath"].text();
    const Amount amount{change["value"].number_or(0), {change["value"].line()}};
    Emitter emitter{.line = change.line()};
    if (path == "EmissionModule.rateOverTime.scalar") {
      emitter.births.rate = amount;
    } else if (path == "InitialModule.maxNumParticles") {
      emitter.births.capacity = amount;
    } else {
      continue;
    }
    emitter.label = "the override of " + description::quote(path);
    outlines.push_back(outline_of(emitter));
  }
}

}  // namespace

std::vector<Outline> outline_prefab(const Candidate& file, const UnityFile& prefab,
                                    Neighbours& neighbours) {
  GameObjects objects{prefab};
  std::unordered_set<std::string_view> sub_emitters;
  std::vector<Outline> outlines;
  for (const auto& [id, fields] : prefab.objects()) {
    add_sub_emitters(fields, sub_emitters);
    if (fields["m_Modification"]) {
      add_overrides(fields, outlines);
      if (const Value above = prefab.follow(fields["m_Modification"]["m_TransformParent"])) {
        const std::size_t owner = objects.owner_of(above);
        objects.holders[owner].draws_more = true;
      }
    }
    if (fields["m_GameObject"] || fields["InitialModule"]) {
      objects.add_component(fields);
    }
  }
  Hierarchy hierarchy(objects.holders, stem_of(file));
  for (const auto& [id, fields] : prefab.objects()) {
    // A stripped object only stands for one in another prefab.
    if (fields.key() != "ParticleSystem" || !(fields["m_GameObject"] || fields["InitialModule"])) {
      continue;
    }
    const std::size_t owner = objects.owner_of(fields);
    UnityParticles particles = objects.parts[owner];
    particles.system = fields;
    particles.holder = hierarchy.inherited(owner);
    const Value material = particles.renderer["m_Materials"].first();
    particles.material = neighbours.unity_material(file, material);
    if (std::optional<Emitter> emitter = outline_unity_particles(particles)) {
      neighbours.note_use(file, material, emitter->look);
      emitter->births.by_event = sub_emitters.contains(id);
      hierarchy.add(owner, std::move(*emitter), "LOD Group");
    }
  }
  std::ranges::move(std::move(hierarchy).finish(), std::back_inserter(outlines));
  return outlines;
}

}  // namespace mote::critic
