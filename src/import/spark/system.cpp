// A system's groups as layers: one for each emitter, and those of events for the groups that other
// groups feed.
#include <algorithm>
#include <cmath>
#include <set>

#include "foreign/files.h"
#include "import/spark/group.h"
#include "ir/limits.h"

namespace mote::importer::spark {
namespace {

constexpr double kImmortalLife = 86'400;
constexpr std::size_t kLongestChain = 6;
constexpr std::size_t kMostLayers = 1024;

// An emitter that follows the particles of another group, or fires at their births or deaths.
struct Feed {
  Part* cause = nullptr;  // an attacher or an action
  Part* emitter = nullptr;
  Part* target = nullptr;
  std::string_view event;

  bool is_attached() const { return cause->type == "EmitterAttacher"; }
};

bool emits(const Part& emitter) {
  const double flow = emitter.peek("flow").at(0);
  const double tank = std::max(emitter.peek("tank").at(0), emitter.peek("tank").at(1));
  return emitter.peek("active").flag() && flow != 0 && (tank > 0 || (tank < 0 && flow > 0));
}

// SPARK never draws the greatest of a range of whole numbers.
Expr tank_of(const Part& emitter) {
  const auto [least, most] = std::minmax({emitter.peek("tank").at(0), emitter.peek("tank").at(1)});
  return Expr::between(least, std::max(least, most - 1));
}

double longest_life(const Part& group) {
  const Attribute& lives = group.peek("life time");
  return group.peek("immortal").flag() ? kImmortalLife : std::max(lives.at(0), lives.at(1));
}

double most_alive(const Part& group, const Part& emitter) {
  const double flow = emitter.peek("flow").at(0);
  const double tank = (*tank_of(emitter).range())[1];
  const double streamed = std::ceil(flow * longest_life(group));
  return flow < 0 ? tank : tank < 0 ? streamed : std::min(tank, streamed);
}

void add_flow(Item& layer, Part& emitter) {
  const double flow = emitter.take("flow").at(0);
  const bool is_endless = emitter.take("tank").at(0) < 0;
  if (flow < 0) {
    layer["count"] = tank_of(emitter);
    return;
  }
  layer["rate"] = flow;
  if (!is_endless) {
    layer["duration"] = tank_of(emitter) / flow;
    layer["once"] = true;
  }
}

class SystemReader {
 public:
  SystemReader(Job& job, Parts& parts)
      : job_(job), parts_(parts), groups_(parts.all(*parts.system(), "groups", "Group")) {
    has_renderers_ = std::ranges::any_of(
        groups_, [&](Part* group) { return parts_.one(*group, "renderer", {}) != nullptr; });
    for (Part* group : groups_) {
      for (const Feed& feed : feeds_of(*group)) {
        fed_.insert(feed.target);
      }
    }
  }

  void read() {
    Part& system = *parts_.system();
    system.approximate("bounds", "they are measured again when it is baked");
    for (Part* group : groups_) {
      add_group(*group);
    }
    for (Part* group : groups_) {
      if (!played_.contains(group) && layers_ < kMostLayers) {
        parts_.judge_whole(*group, Fidelity::Idle, "nothing adds particles to its group");
      }
    }
    if (layers_ >= kMostLayers) {
      job_.assets.warn("rest of", job_.root().name, "an import makes 1024 layers at most");
    }
    if (!has_renderers_) {
      job_.assets.warn("renderer", job_.root().name,
                       "the file holds none, so all is drawn as soft spots");
    }
  }

 private:
  void add_actions(Part& action, std::string_view event, std::set<Part*>& seen,
                   std::vector<Feed>& feeds) {
    if (seen.size() > ir::kMaxLayers || !seen.insert(&action).second) {
      return;
    }
    if (!action.take("active").flag()) {
      parts_.judge_whole(action, Fidelity::Idle, "the action is not active");
    } else if (action.type == "ActionSet") {
      action.accept();
      for (Part* inner : parts_.all(action, "actions", "Action")) {
        add_actions(*inner, event, seen, feeds);
      }
    } else {
      feeds.push_back({.cause = &action, .event = event});
    }
  }

  std::vector<Feed> feeds_of(Part& group) {
    std::vector<Feed> feeds;
    for (Part* attacher : parts_.all(group, "modifiers", "EmitterAttacher")) {
      if (attacher->peek("active").flag()) {
        feeds.push_back({.cause = attacher, .event = "onBirth"});
      }
    }
    for (const auto& [attribute, event] :
         {std::pair{"birth action", "onBirth"}, std::pair{"death action", "onDeath"}}) {
      std::set<Part*> seen;
      if (Part* action = parts_.one(group, attribute, "Action")) {
        add_actions(*action, event, seen, feeds);
      }
    }
    for (Feed& feed : feeds) {
      feed.emitter = parts_.one(*feed.cause, "base emitter", "Emitter");
      feed.target = parts_.one(*feed.cause, "target group", "Group");
    }
    std::erase_if(
        feeds, [](const Feed& feed) { return feed.emitter == nullptr || feed.target == nullptr; });
    return feeds;
  }

  void add_group(Part& part) {
    std::vector<Part*> emitters;
    double wanted = 0;
    for (Part* emitter : parts_.all(part, "emitters", "Emitter")) {
      if (emits(*emitter)) {
        emitters.push_back(emitter);
        wanted += most_alive(part, *emitter);
      } else {
        parts_.judge_whole(*emitter, Fidelity::Idle, "the emitter gives no particles");
      }
    }
    const double capacity = part.peek("capacity").at(0);
    for (Part* emitter : emitters) {
      if (layers_ >= kMostLayers) {
        return;
      }
      Group group(job_, parts_, part, job_.root().add_layer(part.name));
      add_flow(group.layer, *emitter);
      part.take("capacity");
      if (emitter->peek("tank").at(0) >= 0 && !drained_.insert(emitter).second) {
        emitter->approximate("tank", "each group that shares it has a whole tank");
      }
      if (wanted > capacity) {
        group.layer["capacity"] = std::ceil(capacity * most_alive(part, *emitter) / wanted);
        group.layer["whenFull"] = "drop";
      }
      add_births(group, *emitter, group.frame);
      complete(group);
    }
    if (wanted > capacity && emitters.size() > 1) {
      part.approximate("capacity", "it is shared out among the group's emitters");
    }
  }

  void complete(Group& group) {
    ++layers_;
    Part& part = group.part;
    played_.insert(&part);
    group.layer["life"] = part.take("life time").range();
    if (part.peek("immortal").flag()) {
      group.layer["life"] = kImmortalLife;
      part.approximate("immortal", "they live for a day");
    }
    part.take("still");
    part.take("sorting enabled");
    part.idle("distance computation enabled", "it serves only the game's own code");
    add_modifiers(group);
    Part* renderer = parts_.one(part, "renderer", {});
    const bool is_drawn =
        renderer != nullptr && (!renderer->has("Renderer") || renderer->take("active").flag());
    if (is_drawn || !has_renderers_) {
      add_look(group, renderer);
    } else {
      hide(group, renderer);
    }
    chain_.push_back(&part);
    Names names;
    for (const Feed& feed : feeds_of(part)) {
      add_feed(group, feed, names);
    }
    chain_.pop_back();
  }

  void hide(Group& group, Part* renderer) {
    group.layer["visible"] = false;
    group.part.take("radius");
    for (Part* unseen : {renderer, parts_.one(group.part, "color interpolator", {})}) {
      if (unseen != nullptr) {
        unseen->idle({}, "its group is not drawn");
      }
    }
  }

  // The layers of an event see what their parent hands them as parameters.
  Expr hand_on(Item& event, const std::string& name, const Expr& value) {
    job_.root().keys["parameters"][name] = 0;
    event["set"][name] = value;
    return Expr::name(name);
  }

  Expr3 hand_on_vector(Item& event, const std::string& name, std::string_view variable,
                       const Expr3& added) {
    Expr3 handed;
    for (std::size_t axis = 0; axis < handed.size(); ++axis) {
      const char letter = "xyz"[axis];
      handed[axis] =
          hand_on(event, name + '_' + letter, Expr::name(variable).member(letter) + added[axis]);
    }
    return handed;
  }

  void add_feed(Group& parent, const Feed& feed, Names& names) {
    Item& event = parent.layer[feed.event];
    if (std::ranges::count(chain_, feed.target) > 0 || chain_.size() >= kLongestChain ||
        layers_ >= kMostLayers || event["layers"].items().size() == ir::kMaxLayers) {
      feed.cause->judge({}, Fidelity::Unsupported, "its events would go on too deep, or for ever");
      return;
    }
    if (feed.is_attached() && !emits(*feed.emitter)) {
      parts_.judge_whole(*feed.cause, Fidelity::Idle, "the emitter gives no particles");
      return;
    }
    Item& layer = event["layers"].add();
    layer["name"] = names.take(feed.target->name);
    Group group(job_, parts_, *feed.target, layer);
    feed.target->approximate("capacity", "each event has room for all its own particles");
    if (needs_origin()) {
      group.origin = hand_on_vector(event, "origin", "position", parent.origin);
    }
    if (feed.is_attached()) {
      attach(parent, feed, group);
    } else {
      spawn(feed, group);
    }
    complete(group);
  }

  // Whether any group that events feed has a modifier with a place in the system.
  bool needs_origin() {
    const auto is_placed = [](const Part* modifier) {
      return modifier->has("ZonedModifier") || modifier->has("PointMass") ||
             modifier->has("Vortex");
    };
    return std::ranges::any_of(fed_, [&](const Part* group) {
      return std::ranges::any_of(parts_.all(*group, "modifiers", "Modifier"), is_placed);
    });
  }

  static void spawn(const Feed& feed, Group& group) {
    feed.cause->accept();
    std::array counts = *feed.cause->take("spawning numbers").range().range();
    if (const double tank = feed.emitter->take("tank").at(1); tank >= 0) {
      counts = {std::min(counts[0], tank), std::min(counts[1], tank)};
    }
    group.layer["count"] = Expr::between(counts[0], counts[1]);
    feed.emitter->idle("flow", "its action says how many are born");
    add_births(group, *feed.emitter, {});
  }

  // An event stays where it was fired, so the births follow the path that the parent set out on.
  void attach(Group& parent, const Feed& feed, Group& group) {
    Item& event = parent.layer[feed.event];
    feed.cause->approximate({},
                            "its births follow the parent's flight under gravity and friction "
                            "alone");
    add_flow(group.layer, *feed.emitter);
    if (group.layer.find("rate") != nullptr) {
      const Expr life = hand_on(event, "parent_life", Expr::name("life"));
      const double flow = feed.emitter->peek("flow").at(0);
      const Expr lasts = tank_of(*feed.emitter) / flow;
      group.layer["duration"] =
          group.layer.find("once") != nullptr ? Expr::call("min", {life, lasts}) : life;
    }
    const Expr launch = vec(hand_on_vector(event, "launch", "velocity", {}));
    const Expr time = Expr::name("time");
    const Expr gravity = vector_expr(parent.gravity);
    const double drag = parent.drag.constant().value_or(0);
    const Expr kept = drag > 0 ? Expr::call("exp", {time * -drag}) : 1;
    const Expr reach = drag > 0 ? (1 - kept) / drag : time;
    VectorSum path;
    path.add(launch * reach + gravity * (drag > 0 ? (time - reach) / drag : time * time / 2));
    add_births(group, *feed.emitter, {}, path);
    const Vec3 aim = unit_or(feed.emitter->peek("direction").vector());
    if (feed.cause->peek("orientation enabled").flag() && std::abs(aim.z) > 0.999F &&
        group.layer.find("speed") != nullptr) {
      group.layer["direction"] = (launch * kept + gravity * reach) * aim.z;
    }
  }

  Job& job_;
  Parts& parts_;
  std::vector<Part*> groups_;
  bool has_renderers_ = false;
  std::set<const Part*> fed_;
  std::set<const Part*> played_;
  std::set<const Part*> drained_;  // emitters with a tank
  std::vector<const Part*> chain_;
  std::size_t layers_ = 0;
};

}  // namespace
}  // namespace mote::importer::spark

namespace mote::importer {

Outcome read_spark(Job& job) {
  const bool is_binary = job.bytes.starts_with("SPK");
  if (const Outcome fits = check_effect_size(job); !fits) {
    // A project may hold much other XML.
    constexpr std::size_t kHead = 4096;
    const bool is_spark =
        is_binary || foreign::extension_of(job.file) != ".xml" ||
        foreign::clean_text(job.bytes.substr(0, kHead)).find("<SPARK") != std::string::npos;
    return is_spark ? fits : Outcome();
  }
  const Read<spark::SavedFile> file =
      is_binary ? spark::parse_binary(job.bytes) : spark::parse_xml(job.bytes);
  if (!file) {
    return file.error();
  }
  Read<spark::Parts> parts = spark::Parts::read(*file, job.ledger);
  if (!parts) {
    return parts.error();
  }
  if (parts->system() == nullptr) {
    return foreign::extension_of(job.file) == ".xml" && file->objects.empty()
               ? Outcome()
               : Fault{"it holds no SPARK system", "Save a whole system from SPARK.", 0};
  }
  if (file->connections > 0) {
    Settings(job.ledger, "system", "").enter("connections", std::to_string(file->connections));
  }
  spark::SystemReader(job, *parts).read();
  if (job.root().layers.empty()) {
    return Fault{"none of its groups has an emitter that gives particles",
                 "Add one in SPARK: particles that a game adds in code are not saved.", 0};
  }
  return {};
}

}  // namespace mote::importer
