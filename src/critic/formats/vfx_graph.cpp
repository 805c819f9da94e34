// A VFX Graph. Its nodes are known by their fields and their slots, since the GUIDs of their
// scripts change between versions of the package.
#include <algorithm>
#include <cmath>
#include <utility>

#include "critic/formats/survey.h"
#include "critic/topics.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/unity_yaml.h"

namespace mote::critic {
namespace {

using foreign::Value;

class Graph {
 public:
  explicit Graph(const foreign::UnityFile& file) : file_(file) {}

  // Each node lists a few others. The limit keeps a file that lists millions from being slow.
  std::vector<Value> follow_all(Value references) const {
    constexpr std::size_t kMostListed = 64;
    std::vector<Value> found;
    for (auto at = references.begin(); at != references.end() && found.size() < kMostListed; ++at) {
      found.push_back(file_.follow((*at)["context"].otherwise(*at)));
    }
    return found;
  }

  // The input of a block or a context, by its name in lower case; with no name, its first.
  Value slot(Value node, std::string_view name = {}) const {
    for (const Value input : follow_all(node["m_InputSlots"])) {
      if (name.empty() || description::lower_case(input["m_Property"]["name"].text()) == name) {
        return input;
      }
    }
    return {};
  }

  bool is_linked(Value input) const {
    return !input["m_LinkedSlots"].empty() ||
           std::ranges::any_of(follow_all(input["m_Children"]),
                               [](Value part) { return !part["m_LinkedSlots"].empty(); });
  }

  // A slot's own value, or that of the parameter that feeds it. Absent if the graph works it out.
  Value value(Value input) const {
    if (is_linked(input)) {
      input = file_.follow(input["m_LinkedSlots"].first());
      if (!file_.follow(input["m_MasterData"]["m_Owner"])["m_ExposedName"]) {
        return {};
      }
    }
    return input["m_MasterData"]["m_Value"]["m_SerializableObject"];
  }

  // Of a number, a vector, a curve's keys, or the member `part` of any of them.
  std::vector<double> numbers(Value input, std::string_view part = {}) const {
    const auto json = foreign::parse_bracketed(std::string(value(input).text()));
    const Value root = json ? json->root() : Value();
    std::vector<double> all;
    for (const Value key : root["frames"]) {
      all.push_back(key["value"].number_or(0));
    }
    return root["frames"] ? all : (part.empty() ? root : root[part]).numbers();
  }

  // The largest over its inputs `A` and `B` if it draws from a range, or else in its first.
  std::optional<Amount> highest(Value block, const std::string& key) const {
    const Value input = slot(block, "b").otherwise(slot(block));
    std::vector<double> all = numbers(input);
    if (all.empty()) {
      return std::nullopt;
    }
    std::ranges::copy(numbers(slot(block, "a")), std::back_inserter(all));
    return Amount{std::ranges::max(all), {value(input).line(), key}};
  }

  std::vector<Value> blocks(Value context) const {
    std::vector<Value> all = follow_all(context["m_Children"]);
    std::erase_if(all, [this](Value block) {
      return block["m_Disabled"].flag_or(false) ||
             value(file_.follow(block["m_ActivationSlot"])).text() == "False";
    });
    return all;
  }

 private:
  const foreign::UnityFile& file_;
};

void read_spawner(const Graph& graph, Value spawner, Births& births) {
  births.by_event = births.by_event || graph.slot(spawner, "evt");
  const bool is_timed =
      spawner["loopDuration"].flag_or(false) && spawner["loopCount"].flag_or(false);
  for (const Value block : graph.blocks(spawner)) {
    const bool is_rate = static_cast<bool>(graph.slot(block, "rate"));
    if (!is_rate && !graph.slot(block, "count")) {
      continue;
    }
    births.repeats = births.repeats || (!is_timed && (is_rate || block["repeat"].flag_or(false)));
    const std::optional<Amount> amount = graph.highest(block, is_rate ? "Rate" : "Count");
    if (!amount) {
      continue;
    }
    if (graph.numbers(graph.slot(block)).size() == 1) {
      births.written.push_back(*amount);
    }
    if (!is_rate) {
      births.burst = std::max(births.burst, amount->value);
    } else if (!births.rate || amount->value > births.rate->value) {
      births.rate = amount;
    }
  }
}

void read_attribute(const Graph& graph, Value block, bool at_birth, Emitter& emitter) {
  const std::string_view attribute = block["attribute"].text();
  const bool is_linked = graph.is_linked(graph.slot(block));
  const bool inherits = block["Source"].flag_or(false);
  Motion& motion = emitter.motion;
  if (attribute == "lifetime") {
    const std::optional<Amount> life = graph.highest(block, "Set Lifetime");
    const bool is_fixed = life && !block["Random"].flag_or(false) && !block["SampleMode"];
    motion.life = life ? life->value : 0;
    motion.fixed_life = is_fixed ? Flag(life->setting) : std::nullopt;
  } else if (attribute == "size") {
    std::optional<Amount>& width = emitter.look.width;
    const double before = width ? width->value : 0;
    const double composition = block["Composition"].number_or(0);  // set, add or multiply
    width = graph.highest(block, "Set Size");
    if (width && composition != 0) {
      width->value = composition == 2 ? width->value * before : width->value + before;
    }
  } else if (attribute == "velocity") {
    motion.travels = motion.launches = true;
    motion.no_inheritance = is_linked || inherits ? std::nullopt : motion.no_inheritance;
  } else if (!at_birth && (attribute == "color" || attribute == "alpha") &&
             (block["SampleMode"] || is_linked)) {
    emitter.look.constant_color.reset();
  }
}

void read_block(const Graph& graph, Value block, bool at_birth, Emitter& emitter) {
  Motion& motion = emitter.motion;
  if (block["attribute"]) {
    read_attribute(graph, block, at_birth, emitter);
  } else if (graph.slot(block, "speed")) {
    motion.travels = motion.launches = true;
  } else if (const Value force = graph.slot(block, "force")) {
    motion.travels = true;
    const std::vector<double> pull = graph.numbers(force, "vector");
    if (!graph.is_linked(force) && pull.size() == 3 && pull[0] == 0 && pull[1] < 0 &&
        pull[2] == 0) {
      motion.own_fall = Amount{-pull[1], {graph.value(force).line(), "the block's Force"}};
    }
  }
  // A subgraph or custom code may do anything.
  const bool is_opaque = block["m_Subgraph"] || block["m_HLSLCode"];
  if (is_opaque || graph.slot(block, "fieldtransform") ||
      (!at_birth && graph.is_linked(graph.slot(block)) && !block["SampleMode"])) {
    motion.no_noise.reset();
  }
  if (is_opaque || graph.slot(block, "gradient")) {
    emitter.look.constant_color.reset();
  }
  motion.collides =
      motion.collides || graph.slot(block, "bounce") || graph.slot(block, "elasticity");
  emitter.has_lod = emitter.has_lod || graph.slot(block, "fadeddistance");
}

std::optional<Flipbook> read_graph_flipbook(const Graph& graph, Value output,
                                            const std::vector<Value>& blocks, double life) {
  const Value mode = output["uvMode"];  // older versions have blending modes of their own
  if (mode.number() != 1.0) {
    return std::nullopt;
  }
  std::vector<double> grid = graph.numbers(graph.slot(output, "flipbooksize"));
  grid.resize(2, 4);
  Flipbook book{grid[0], grid[1]};
  const Value blends = output["flipbookBlendFrames"];
  book.no_blend = flag_if(!blends.flag_or(false), {blends.otherwise(mode).line(), "the UV Mode"});
  for (const Value block : blocks) {
    const std::vector<double> rate = graph.numbers(graph.slot(block, "framerate"));
    if (!rate.empty()) {
      book.fps = rate.front();
    } else if (block["attribute"].text() == "texIndex" && block["SampleMode"] && life > 0) {
      book.fps = book.columns * book.rows / life;
    }
  }
  return book;
}

void read_output(const Graph& graph, Value output, bool is_strip, Emitter& emitter) {
  const auto flag = [output](std::string_view field, double on, std::string key) {
    return flag_if(output[field].number() == on, {output[field].line(), std::move(key)});
  };
  const bool has_own_shader = output["shaderGraph"]["fileID"].flag_or(false);
  Look& look = emitter.look;
  look.is_sprite = look.is_sprite || (!is_strip && !graph.slot(output, "mesh"));
  look.is_translucent = look.is_translucent || output["blendMode"].number_or(1) < 3;
  look.additive = has_own_shader ? std::nullopt : flag("blendMode", 0, "Blend Mode");
  look.sorted = flag("sort", 2, "Sort");  // automatic, off or on
  look.soft = look.soft ? look.soft : flag("useSoftParticle", 1, "Use Soft Particle");
  if (output["scaleByDistance"] || output["distortionMode"]) {
    look.distortion = Setting{output.line(), "the distortion output"};
    look.additive.reset();
  }
  if (has_own_shader || output["colorMapping"].flag_or(false)) {
    look.constant_color.reset();
  }
  emitter.has_lod = emitter.has_lod || output["lod"].flag_or(false);
}

Emitter read_system(const Graph& graph, Value data) {
  const Value capacity = data["capacity"].otherwise(data["m_Capacity"]);
  const Value space = data["m_Space"];
  const bool is_strip = data["dataType"].flag_or(false);
  Emitter emitter{
      .line = data.line(),
      .births = {.capacity = Amount{capacity.number_or(0), {capacity.line(), "Capacity"}},
                 .on_gpu = true},
      .motion = {.world_space =
                     flag_if(space.number() == 1.0, {space.line(), "the system's space"}),
                 .no_inheritance = Setting{data.line(), "Set Velocity"},
                 .no_noise = Setting{data.line(), "the Turbulence block"}},
      .look = {.width = Amount{0.1},
               .constant_color = Setting{data.line(), "the Set Color over Life block"}}};
  std::vector<Value> blocks;
  for (const Value context : graph.follow_all(data["m_Owners"])) {
    const bool at_birth = !context["blendMode"] && !context["integration"];
    for (const Value block : graph.blocks(context)) {
      read_block(graph, block, at_birth, emitter);
      blocks.push_back(block);
    }
    if (context["blendMode"]) {
      read_output(graph, context, is_strip, emitter);
      emitter.look.flipbook = read_graph_flipbook(graph, context, blocks, emitter.motion.life);
    } else if (at_birth) {
      for (const Value spawner : graph.follow_all(context["m_InputFlowSlot"].first()["link"])) {
        read_spawner(graph, spawner, emitter.births);
      }
      const Value bounds = graph.slot(context, "bounds");
      const std::vector<double> size = graph.numbers(bounds, "size");
      emitter.no_bounds = flag_if(!size.empty() && std::ranges::max(size) <= 0 &&
                                      data["boundsMode"].number() != 2.0,  // automatic
                                  {graph.value(bounds).line(), "Bounds"});
    }
  }
  Births& births = emitter.births;
  const double cap = births.capacity->value;
  const double alive = births.burst + (births.rate ? births.rate->value * emitter.motion.life : 0);
  births.population = alive <= 0 ? cap : cap <= 0 ? alive : std::min(alive, cap);
  if (is_strip) {
    emitter.motion.fixed_life.reset();
  }
  return emitter;
}

}  // namespace

std::vector<Outline> outline_graph(const Candidate& file, const foreign::UnityFile& graph) {
  constexpr double kIgnoresTimeScale = 2;  // a bit of the update mode
  const std::string name = stem_of(file);
  Outline effect{.label = "graph " + description::quote(name), .topic = name, .is_whole = true};
  Value asset;
  bool has_parameters = false;
  for (const auto& [id, fields] : graph.objects()) {
    asset = asset.otherwise(fields["m_Infos"]);
    has_parameters = has_parameters || fields["m_Exposed"].flag_or(false);
    effect.is_whole = effect.is_whole && !fields["m_Subgraph"];
    if (fields["m_Owners"] && (fields["capacity"] || fields["m_Capacity"])) {
      Emitter& emitter = effect.emitters.emplace_back(read_system(Graph(graph), fields));
      const std::string title(fields["title"].text());
      foreign::spend(kStepsForAnEmitter + 200 * title.size());
      emitter.topic = says_nothing(title) ? name : title;
      emitter.label = "system " + description::quote(title.empty() ? name : title);
    }
  }
  for (Emitter& emitter : effect.emitters) {
    emitter.topic += effect.emitters.size() == 1 ? " " + name : "";
    emitter.births.at_load =
        !asset["m_InitialEventName"] || asset["m_InitialEventName"].text() == "OnPlay";
  }
  const Value prewarm = asset["m_PreWarmStepCount"];
  const Value update = asset["m_UpdateMode"];
  effect.line = std::max(asset.line(), 1);
  effect.no_prewarm = flag_if(prewarm.number() == 0.0, {prewarm.line(), "PreWarm Total Time"});
  effect.real_time = flag_if(std::fmod(update.number_or(0), 4) >= kIgnoresTimeScale,
                             {update.line(), "Ignore Time Scale"});
  effect.no_tiers = flag_if(!has_parameters, {effect.line, "the Blackboard"});
  effect.needs_compute = flag_if(!effect.emitters.empty(), {effect.line});
  return {effect};
}

}  // namespace mote::critic
