#include "import/godot/scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/godot_text.h"

namespace mote::importer::godot {
namespace {

std::vector<std::string_view> steps_of(std::string_view path) {
  foreign::spend(30 * path.size());
  std::vector<std::string_view> steps;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (!step.empty() && step != ".") {
      steps.push_back(step);
    }
  }
  return steps;
}

Frame own_frame(const Object& node) {
  const std::vector<double> numbers = node.peek("transform").numbers();
  if (numbers.size() == 12) {  // the basis by rows, then the origin
    const auto three = [&](std::size_t first, std::size_t stride) {
      return Vec3{static_cast<float>(numbers[first]), static_cast<float>(numbers[first + stride]),
                  static_cast<float>(numbers[first + 2 * stride])};
    };
    return {Matrix::from_axes(three(0, 3), three(1, 3), three(2, 3)), three(9, 1)};
  }
  const double turn = -node.number("rotation");
  const Vec3 scale = vector_of(node.peek("scale"), {1, 1, 1});
  const Vec3 place = vector_of(node.peek("position"));
  return {Matrix::from_axes(Matrix::about(kZ, turn) * kX * scale.x,
                            Matrix::about(kZ, turn - node.number("skew")) * kY * scale.y, kZ),
          Vec3{place.x, -place.y, 0} * static_cast<float>(1 / kPixelsPerMetre)};
}

Fault too_large(std::string cause, Value section) {
  return {std::move(cause), "Save the branch that holds the particles as a scene of its own.",
          section.line()};
}

}  // namespace

bool Node::is_particles() const {
  constexpr std::string_view kClasses[] = {"CPUParticles",   "CPUParticles2D", "CPUParticles3D",
                                           "GPUParticles2D", "GPUParticles3D", "Particles",
                                           "Particles2D"};
  return std::ranges::find(kClasses, object->type) != std::end(kClasses);
}

Frame Node::frame() const {
  const Frame own = own_frame(*object);
  if (parent == nullptr) {
    return {own.basis};
  }
  return object->flag("top_level") ? own : parent->frame() * own;
}

Outcome Scene::build(Project& project, const Document& document) {
  nodes_.push_back({.object = &project.make("")});
  if (!document.file.nodes().empty()) {
    nodes_.front().name = document.file.nodes().front().name;
  }
  return add(project, document, nodes_.front(), 0);
}

Node& Scene::child_of(Project& project, Node& parent, std::string_view name) {
  foreign::spend(200 + name.size());
  Node*& child = parent.named_children[name];
  if (child == nullptr) {
    child = &nodes_.emplace_back(Node{name, &project.make(""), &parent, parent.depth + 1});
    parent.children.push_back(child);
  }
  return *child;
}

Outcome Scene::add(Project& project, const Document& document, Node& root, int instancing) {
  for (const foreign::GodotFile::SceneNode& written : document.file.nodes()) {
    Node* node = &root;
    for (const std::string_view step :
         steps_of(written.properties[foreign::kGodotHeader]["parent"].text())) {
      node = node->depth > kMaxSceneDepth ? node : &child_of(project, *node, step);
    }
    if (&written != &document.file.nodes().front()) {
      node = &child_of(project, *node, written.name);
    }
    if (std::max(++sections_, nodes_.size()) > kMaxSceneNodes || node->depth > kMaxSceneDepth) {
      return too_large(fmt::format("it has more than {} nodes, or nests them more than {} deep",
                                   kMaxSceneNodes, kMaxSceneDepth),
                       written.properties);
    }
    if (Outcome filled = fill(project, {&document, written.properties}, *node, instancing);
        !filled) {
      return filled;
    }
  }
  return {};
}

Outcome Scene::fill(Project& project, Section section, Node& node, int instancing) {
  const Value header = section.properties[foreign::kGodotHeader];
  const Value instance = section.document->file.follow(header["instance"]);
  const std::filesystem::path file = instance ? project.locate(*section.document, instance) : "";
  // Any other scene is a model that Godot has imported.
  if (const std::string kind = foreign::extension_of(file); kind == ".tscn" || kind == ".scn") {
    if (instancing == kMaxInstancing) {
      return too_large(
          fmt::format("it instances itself, or scenes more than {} deep", kMaxInstancing),
          section.properties);
    }
    if (const Result<const Document*> inner = project.open(file)) {
      if (Outcome added = add(project, **inner, node, instancing + 1); !added) {
        return added;
      }
    }
  }
  if (header["type"]) {
    node.object->type = header["type"].text();
  }
  node.object->add(section);
  if (section.properties["unique_name_in_owner"].flag_or(false)) {
    unique_[node.name] = &node;
  }
  return {};
}

std::vector<Node*> Scene::nodes() {
  std::vector<Node*> listed;
  for (std::vector<Node*> waiting{&nodes_.front()}; !waiting.empty();) {
    listed.push_back(waiting.back());
    waiting.pop_back();
    waiting.insert(waiting.end(), listed.back()->children.rbegin(), listed.back()->children.rend());
  }
  return listed;
}

Node* Scene::find(Node* from, std::string_view path) {
  for (const std::string_view step : steps_of(path)) {
    if (from == nullptr) {
      break;
    }
    const bool is_unique = step.starts_with('%');
    const auto& known = is_unique ? unique_ : from->named_children;
    const auto found = known.find(step.substr(is_unique ? 1 : 0));
    from = step == ".." ? from->parent : found == known.end() ? nullptr : found->second;
  }
  return from;
}

}  // namespace mote::importer::godot
