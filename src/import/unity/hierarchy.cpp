#include "import/unity/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "foreign/limits.h"
#include "import/unity/upgrade.h"

namespace mote::importer::unity {
namespace {

Vector position_of(const Field& transform) {
  const Vector local = transform["m_LocalPosition"].vector();
  const Vector anchored = transform["m_AnchoredPosition"].vector();
  return transform["m_AnchoredPosition"] ? Vector{anchored[0], anchored[1], local[2]} : local;
}

// From its own transform to its root's. It is empty if they make a ring.
std::vector<const Field*> lineage_of(const Prefab& prefab, const Field& transform) {
  std::vector<const Field*> lineage;
  for (const Field* next = &transform; *next; next = &prefab.follow((*next)["m_Father"])) {
    if (lineage.size() == foreign::kMaxNesting) {
      return {};
    }
    lineage.push_back(next);
  }
  return lineage;
}

// It returns its place among its siblings, and each ancestor's, from the root down.
std::vector<std::ptrdiff_t> place(Emitter& emitter, const Prefab& prefab,
                                  const std::vector<const Field*>& lineage, bool has_one_root) {
  std::vector<std::ptrdiff_t> order;
  for (std::size_t index = lineage.size(); index-- > 0;) {
    const Field& transform = *lineage[index];
    const bool is_root = index + 1 == lineage.size();
    if (!is_root || !has_one_root) {
      emitter.origin = sum(emitter.origin, emitter.basis * position_of(transform));
      emitter.is_active &= prefab.follow(transform["m_GameObject"])["m_IsActive"].number(1) != 0;
    }
    if (!is_root) {
      const std::vector<Field>& siblings = (*lineage[index + 1])["m_Children"].members;
      order.push_back(
          std::ranges::find_if(
              siblings, [&](const Field& link) { return &prefab.follow(link) == &transform; }) -
          siblings.begin());
    }
    emitter.is_in_ui |= transform.key == "RectTransform";
    const Matrix turn = turn_by_quaternion(transform["m_LocalRotation"]);
    emitter.turn = emitter.turn * turn;
    emitter.basis = emitter.basis * turn * Matrix::scaling(transform["m_LocalScale"].vector(1));
  }
  emitter.is_root = lineage.size() == 1 && has_one_root;
  return order;
}

}  // namespace

Read<std::vector<Emitter>> find_emitters(Prefab& prefab) {
  std::map<FileId, const Field*> renderers;
  std::map<FileId, const Field*> transforms;
  int roots = 0;
  for (auto& [id, object] : prefab.objects) {
    if (object.key == "ParticleSystemRenderer") {
      upgrade_renderer(object);
      renderers[id_of(object["m_GameObject"])] = &object;
    } else if (object.key.ends_with("Transform")) {
      transforms[id_of(object["m_GameObject"])] = &object;
      roots += object["m_Father"].is_link() ? 0 : 1;
    }
  }
  std::multimap<std::vector<std::ptrdiff_t>, Emitter> ordered;
  for (const FileId id : prefab.order) {
    Field& system = prefab.objects[id];
    if (system.key != "ParticleSystem") {
      continue;
    }
    if (const Outcome upgraded = upgrade_system(system); !upgraded) {
      return upgraded.error();
    }
    const FileId owner = id_of(system["m_GameObject"]);
    const auto part = [&](const std::map<FileId, const Field*>& parts) {
      return parts.contains(owner) ? parts.at(owner) : &system[""];
    };
    Emitter emitter{id, prefab.follow(system["m_GameObject"])["m_Name"].text, &system,
                    part(renderers), part(transforms)};
    const std::vector<const Field*> lineage = lineage_of(prefab, *emitter.transform);
    if (lineage.empty()) {
      return Fault{.cause = fmt::format("a particle system has no transform, or over {} above it",
                                        foreign::kMaxNesting),
                   .line = system.line};
    }
    if (*emitter.renderer && !(*emitter.renderer)["m_Mesh3"]) {
      return Fault{
          .cause = "a ParticleSystemRenderer lacks its last fields, so the file may be cut short",
          .line = emitter.renderer->line};
    }
    std::vector<std::ptrdiff_t> order = place(emitter, prefab, lineage, roots == 1);
    ordered.emplace(std::move(order), std::move(emitter));
  }
  std::vector<Emitter> emitters;
  for (auto& [order, emitter] : ordered) {
    emitters.push_back(std::move(emitter));
  }
  return emitters;
}

void list_other_components(const Prefab& prefab, Ledger& ledger) {
  std::set<FileId> lent;  // to a Lights module
  for (const auto& [id, object] : prefab.objects) {
    if (object["LightsModule"]["enabled"].flag()) {
      lent.insert(id_of(object["LightsModule"]["light"]));
    }
  }
  std::map<std::string, std::pair<int, int>> counts;  // and the line of one
  for (const auto& [id, object] : prefab.objects) {
    const std::string& type = object.key;
    if (object["m_GameObject"] && !type.starts_with("ParticleSystem") &&
        !type.ends_with("Transform") && !lent.contains(id)) {
      counts[type] = {counts[type].first + 1, object.line};
    }
  }
  Settings settings(ledger, "the prefab", "");
  for (const auto& [type, count] : counts) {
    settings.enter(type, std::to_string(count.first), count.second);
    settings.unsupported(type, "it is not a particle system");
  }
  for (const std::string& cause : std::set(prefab.missing.begin(), prefab.missing.end())) {
    Settings nested(ledger, "the prefab", "");
    nested.enter("PrefabInstance");
    nested.unsupported("PrefabInstance", cause);
  }
}

}  // namespace mote::importer::unity
