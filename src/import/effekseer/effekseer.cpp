// Turns a tree of nodes into layers. A particle's place follows from its ancestors' in closed form,
// so each layer spells out all that it inherits. A parent that is one of many, or is random, plays
// its children as a nested event, and hands them its seed, its number and its time of birth.
#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "import/effekseer/births.h"
#include "import/effekseer/canvas.h"
#include "import/find_file.h"

namespace mote::importer::effekseer {
namespace {

using When = Scribe::When;

// Mote needs a life. This is the longest that keeps its finest clock.
constexpr double kLongestLife = 2800;
// More than a node has random values.
constexpr double kSeedSpacing = 128;
constexpr std::string_view kLooks[] = {"RendererCommonValues", "DrawingValues", "DepthValues",
                                       "AdvancedRendererCommonValuesValues"};

bool is_drawn(const Node& node) {
  return number_in(node.fields, "IsRendered", 1) != 0 &&
         number_in(node.fields, "DrawingValues.Type", 2) != 0;
}

bool has_sound(const Node& node) {
  return number_in(node.fields, "SoundValues.Type", 0) == 1;
}

bool shows_anything(const Node& node) {
  return is_drawn(node) || has_sound(node) || std::ranges::any_of(node.children, shows_anything);
}

bool inherits_color(const Node& node) {
  return number_in(node.fields, "RendererCommonValues.ColorInheritType", 0) != 0;
}

// An effect's layers, or an event's.
struct Family {
  Item* event = nullptr;
  int depth = 0;
  Names names;
  std::optional<Term> seed;  // an event's
  double seeds_given = 0;
};

void add_contact(Scribe& layer, const Actor& actor) {
  Sheet& sheet = actor.sheet();
  const std::string path = "CollisionsValues";
  const bool with_ground = sheet.flag(path + ".IsGroundCollisionEnabled", false);
  if (!sheet.flag(path + ".IsSceneCollisionEnabled", false) && !with_ground) {
    sheet.idle(path, "collisions are off");
    return;
  }
  sheet.approximate(path,
                    "it meets the spot's floor and the world's colliders, and children do not");
  layer.number(layer["collide"]["bounce"], actor.ranged(path + ".Bounce", 1), When::Life);
  layer.number(layer["collide"]["friction"], actor.ranged(path + ".Friction", 0), When::Life);
}

// What is fixed at birth goes in the keys of birth, and the rest in `path`.
void add_motion(Scribe& layer, const Actor& actor, const Term& shift) {
  const Frame parent = parent_frame(actor, Term::now());
  const Travel travel = travel_of(actor, Term::now());
  add_contact(layer, actor);
  Term path = parent.place + parent.along(travel.at(Term::age())) + shift;
  if (!parent.turn.has(Term::kVaries) && !parent.scale.has(Term::kVaries)) {
    const bool is_carried = parent.place.has(Term::kVaries);
    const bool swings = shift.has(Term::kVaries);
    const Term start =
        (is_carried ? 0 : parent.place) + parent.along(travel.start) + (swings ? 0 : shift);
    layer.vector(layer["offset"], start, When::Birth);
    layer.vector(layer["velocity"], parent.along(travel.velocity), When::Birth);
    Travel rest{.acceleration = travel.acceleration, .rest = travel.rest};
    // A bounce turns a velocity round, and a path is no part of that.
    if (layer["collide"]) {
      layer.vector(layer["force"], parent.along(std::exchange(rest.acceleration, 0)), When::Life);
    }
    path =
        (is_carried ? parent.place : 0) + parent.along(rest.at(Term::age())) + (swings ? shift : 0);
  }
  if (!path.is(0)) {
    layer.vector(layer["path"], path, When::Life);
  }
  layer.vector(layer["gravity"], travel.gravity, When::Life);
  if (const std::optional<Turbulence> air = simulated_turbulence(actor)) {
    layer["turbulence"] = air->speed;
    layer["turbulenceSize"] = air->size;
    layer["turbulenceOctaves"] = air->octaves;
  }
  layer["space"] = follows_effect(actor) ? "local" : "world";
}

class Converter {
 public:
  Converter(Job& job, const Project& project) : job_(job), project_(project) {}

  void run() {
    Family top;
    for (const Node& node : project_.nodes) {
      convert(node, nullptr, top);
    }
    report_project();
    for (const std::string& name : parameters_) {
      job_.root().keys["parameters"][name] = 0;
    }
  }

 private:
  void convert(const Node& node, const Actor* parent, Family& family) {
    Role role{Sheet(node.fields), project_, std::ranges::any_of(node.children, shows_anything)};
    const std::string name = role.sheet.has("Name") ? role.sheet.peek("Name") : "Node";
    const Births births(role, parent);
    if (births.never() || !shows_anything(node)) {
      report_unseen(node, name);
      return;
    }
    std::optional<Actor> single = as_single(node, role, parent, births);
    // Within an event, one random parent can draw from the event's seed, and needs none of its own.
    if (!single && family.seed && births.only_time()) {
      const Term own = *family.seed + kSeedSpacing * ++family.seeds_given;
      single = make_actor(role, parent, *births.only_time(), 0,
                          Term::call("hash", {own}, {0, 1}, false).called("draw"));
    }
    if (is_drawn(node) || has_sound(node) || !single) {
      add_layer(node, role, parent, births, add_item(name, family),
                single ? single->seed : Term::draw("seed", {0, 1}), single ? 0 : family.depth + 1);
    }
    for (std::size_t i = 0; single && i < node.children.size(); ++i) {
      convert(node.children[i], &*single, family);
    }
    account_for_the_rest(node, role.sheet);
    role.sheet.report(job_.ledger, name);
  }

  // One particle, with nothing random that its children would inherit, needs no event.
  static std::optional<Actor> as_single(const Node& node, Role& role, const Actor* parent,
                                        const Births& births) {
    const Actor actor = make_actor(role, parent, births.only_time().value_or(0), 0, std::nullopt);
    if (!role.has_children) {
      return actor;
    }
    const Frame frame = frame_of(actor, Term::now());
    std::vector<Term> handed_on{frame.place, frame.turn, frame.scale, actor.stated_life};
    if (std::ranges::any_of(node.children, inherits_color)) {
      const Paint color = color_handed_on(actor, Term::now());
      handed_on.insert(handed_on.end(), {color.rgb, color.alpha});
    }
    const auto is_random = [](const Term& term) { return term.has(Term::kRandom); };
    return births.only_time() && std::ranges::none_of(handed_on, is_random) ? std::optional(actor)
                                                                            : std::nullopt;
  }

  Item& add_item(const std::string& name, Family& family) {
    if (family.event == nullptr) {
      return job_.root().add_layer(name);
    }
    Item& item = (*family.event)["layers"].add();
    item["name"] = family.names.take(name);
    return item;
  }

  // `depth` is that of the event that plays its children, or 0 for none.
  void add_layer(const Node& node, Role& role, const Actor* parent, const Births& births,
                 Item& item, const std::optional<Term>& seed, int depth) {
    Scribe layer(item, names_read_);
    births.write(layer);
    const Term index = births.most() > 1 ? Term::name("id", {0, births.most() - 1}) : 0;
    const Actor actor = make_actor(role, parent, Term::birth().within(births.times()), index, seed);
    if (!is_drawn(node) || !draw(layer, actor)) {
      layer["visible"] = false;
      layer["life"] = 1 / kFps;
    }
    if (has_sound(node)) {
      const std::string sound = role.sheet.text("SoundValues.Sound.Wave");
      layer["onBirth"]["cue"] = Names().take(stem_in(sound), "sound");
      role.sheet.whole("SoundValues.Type", 0);
      role.sheet.approximate("SoundValues",
                             "a cue tells the game of each birth, by the sound's name");
    }
    if (depth > 0) {
      play_children(node, layer, actor, births, depth);
    }
    layer.finish();
  }

  bool draw(Scribe& layer, Actor actor) {
    Sheet& sheet = actor.sheet();
    const Term life = actor.life.value_or(kLongestLife);
    if (!actor.life) {
      sheet.approximate("CommonValues.Removal.WhenLifeIsExtinct",
                        "it lives for 2,800 s, not for ever");
    }
    if (actor.lives_as_stated && !life.triple()) {
      actor.life = actor.stated_life = Term::name("life", life.span());
    }
    Canvas canvas{job_, actor, layer, frame_of(actor, Term::now())};
    const int figure = sheet.choose("DrawingValues.Type", 2,
                                    {"", "", "Sprite", "Ribbon", "Ring", "Model", "Track"});
    constexpr std::array kByType{draw_sprite, draw_sprite, draw_sprite, draw_ribbon,
                                 draw_ring,   draw_model,  draw_track};
    kByType[static_cast<std::size_t>(figure)](canvas);
    if (canvas.is_blank) {
      for (const std::string_view part : kLooks) {
        sheet.unsupported(std::string(part), "its shape is missing or has no area");
      }
      return false;
    }
    add_material(canvas);
    layer.number(layer["life"], life, When::Birth);
    add_motion(layer, actor, canvas.shift);
    if (sheet.whole("GenerationLocationValues.Type", 0) == 2) {
      if (const auto mesh = add_model(job_, *actor.role, "GenerationLocationValues.Model")) {
        layer["from"]["mesh"] = *mesh;
      }
    }
    return true;
  }

  void play_children(const Node& node, Scribe& layer, const Actor& own, const Births& births,
                     int depth) {
    const std::string level = std::to_string(depth);
    const std::array<std::pair<std::string, Term>, 3> handed{
        {{"seed" + level, *own.seed}, {"index" + level, own.index}, {"start" + level, own.born}}};
    const auto received = [&](std::size_t which) {
      const auto& [name, value] = handed[which];
      names_read_.erase(name);
      return value.span().low == value.span().high ? value.span().low
                                                   : Term::name(name, value.span());
    };
    // The event's clock starts at this particle's birth.
    const Term start = received(2);
    std::deque<Actor> elders;
    for (const Actor* elder = own.parent; elder != nullptr; elder = elder->parent) {
      elders.push_front(*elder);
    }
    const Actor* parent = nullptr;
    for (Actor& elder : elders) {
      elder.born = elder.born - start;
      elder.frames.clear();
      elder.parent = std::exchange(parent, &elder);
    }
    const Actor actor =
        make_actor(*own.role, parent, 0, births.most() > 1 ? received(1) : 0, received(0));
    Item event;
    Family family{.event = &event, .depth = depth, .seed = actor.seed};
    for (const Node& child : node.children) {
      convert(child, &actor, family);
    }
    if (event.find("layers") == nullptr) {
      return;
    }
    layer["onBirth"]["layers"] = event["layers"];
    layer["onBirth"]["nest"] = true;
    for (const auto& [name, value] : handed) {
      if (names_read_.erase(name) != 0) {
        parameters_.insert(name);
        layer.formula(layer["onBirth"]["set"][name], value, When::Birth);
      }
    }
  }

  static void account_for_the_rest(const Node& node, Sheet& sheet) {
    sheet.flag("IsRendered", true);
    sheet.whole("DrawingValues.Type", 2);
    if (!is_drawn(node)) {
      for (const std::string_view part : kLooks) {
        sheet.idle_unless_read(std::string(part), "the node is not drawn");
      }
    }
    for (const char* other :
         {"ColorAll", "TextureUVType", "TrailSmoothing", "TrailTimeSource", "TrailColorLeft",
          "TrailColorLeftMiddle", "TrailColorCenter", "TrailColorCenterMiddle", "TrailColorRight",
          "TrailColorRightMiddle", "Sprite.AlphaBlend", "Ribbon.AlphaBlend", "Ring.AlphaBlend",
          "Sprite.ColorTexture", "Ribbon.ColorTexture", "Ring.ColorTexture"}) {
      sheet.idle_unless_read(std::string("DrawingValues.") + other);
    }
    for (const auto& [part, toggle] : {std::pair{"SoundValues", ".Type"},
                                       {"KillRulesValues", ".Type"},
                                       {"GpuParticles", ".Enabled"},
                                       {"ScriptValues", ".Type"}}) {
      if (number_in(node.fields, std::string(part) + toggle, 0) == 0) {
        sheet.whole(std::string(part) + toggle, 0);
        sheet.idle(part, "it is switched off");
      }
    }
    const std::string with_children = "CommonValues.Removal.WhenAllChildrenAreRemoved";
    if (sheet.flag(with_children, false)) {
      if (is_drawn(node)) {
        sheet.unsupported(with_children, "it lives on after its children");
      } else {
        sheet.idle(with_children, "the node is not drawn");
      }
    }
  }

  // Its other fields are the editor's own state, or are reported with the nodes that use them.
  void report_project() {
    Fields fields = project_.fields;
    std::erase_if(fields, [](const auto& field) {
      return !is_within(field.first, "Culling") && !is_within(field.first, "LOD") &&
             !is_within(field.first, "Global") && !is_within(field.first, "Behavior");
    });
    Sheet sheet(fields);
    sheet.whole("Culling.Type", 0);
    sheet.unsupported("Culling", "Mote culls each particle by itself");
    sheet.idle("Behavior", "it is for the editor's preview");
    sheet.report(job_.ledger, "Root");
  }

  void report_unseen(const Node& node, const std::string& name) {
    Sheet sheet(node.fields);
    sheet.idle("", "nothing of this node is ever seen");
    sheet.report(job_.ledger, name);
    for (const Node& child : node.children) {
      report_unseen(child, name);
    }
  }

  Job& job_;
  const Project& project_;
  std::set<std::string> names_read_;
  std::set<std::string> parameters_;
};

}  // namespace
}  // namespace mote::importer::effekseer

mote::importer::Outcome mote::importer::read_effekseer(Job& job) {
  if (Outcome fits = check_effect_size(job); !fits) {
    return fits;
  }
  const Read<effekseer::Project> project = effekseer::read_project(job.bytes);
  if (!project) {
    return project.error();
  }
  effekseer::Converter(job, *project).run();
  return std::monostate();
}
