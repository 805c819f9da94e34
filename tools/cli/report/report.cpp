#include "report/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "playback/playback.h"
#include "report/columns.h"
#include "report/state_hash.h"
#include "report/text_values.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

using Particles = std::span<const ParticleState>;
using Layers = std::vector<LayerCounts>;

// The effects that were asked for come first, and the rest by name: when an event's effect first
// plays is learnt late from a GPU. Layers go in their effect's order, which is the world's.
Layers in_order(Playback& playback) {
  Layers layers(playback.world().layer_count());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    layers[index] = playback.world().layer_counts(index);
  }
  const std::span<const Performer> performers = playback.performers();
  std::ranges::stable_sort(layers, {}, [&](const LayerCounts& layer) {
    const auto plays_it = [&](const Performer& each) {
      return each.effect().name() == layer.effect;
    };
    return std::pair(std::ranges::find_if(performers, plays_it) - performers.begin(), layer.effect);
  });
  return layers;
}

// By effect, instance, layer and id.
std::vector<const ParticleState*> in_row_order(Particles particles, const Layers& layers) {
  std::vector<std::tuple<Layers::const_iterator, std::uint64_t, Layers::const_iterator,
                         std::uint32_t, const ParticleState*>>
      keys;
  keys.reserve(particles.size());
  auto effect = layers.end();
  auto layer = layers.end();
  for (const ParticleState& particle : particles) {
    const auto holds_it = [&](const LayerCounts& counts) {
      return counts.layer == particle.layer && counts.effect == particle.effect;
    };
    if (layer == layers.end() || !holds_it(*layer)) {
      effect = std::ranges::find(layers, particle.effect, &LayerCounts::effect);
      layer = std::ranges::find_if(layers, holds_it);
    }
    keys.emplace_back(effect, particle.instance, layer, particle.id, &particle);
  }
  std::sort(keys.begin(), keys.end());

  std::vector<const ParticleState*> rows;
  rows.reserve(keys.size());
  for (const auto& key : keys) {
    rows.push_back(std::get<const ParticleState*>(key));
  }
  return rows;
}

void print_csv(Particles particles, const Layers& layers) {
  std::string line;
  for_each_column({}, [&](std::string_view name, auto) { line.append(name) += ','; });
  line.back() = '\n';
  print_data(line);
  for (const ParticleState* particle : in_row_order(particles, layers)) {
    line.clear();
    for_each_column(*particle, [&](std::string_view, auto value) {
      append_csv(line, value);
      line += ',';
    });
    line.back() = '\n';
    print_data(line);
  }
}

void print_json_particles(Particles particles, const Layers& layers) {
  print_data(",\n  \"particles\": [");
  std::string line;
  for (const ParticleState* particle : in_row_order(particles, layers)) {
    line = line.empty() ? "\n    {" : ",\n    {";
    for_each_column(*particle, [&](std::string_view name, auto value) {
      line.append("\"").append(name).append("\":");
      append_json(line, value);
      line += ',';
    });
    line.back() = '}';
    print_data(line);
  }
  print_data(particles.empty() ? "]" : "\n  ]");
}

std::string json_position(Position place) {
  return fmt::format("[{}, {}, {}]", to_json(place.x), to_json(place.y), to_json(place.z));
}

std::string json_bounds(Particles particles) {
  if (particles.empty()) {
    return "null";
  }
  Position low = particles.front().position;
  Position high = low;
  for (const ParticleState& particle : particles) {
    for (const auto axis : {&Position::x, &Position::y, &Position::z}) {
      low.*axis = std::min(low.*axis, particle.position.*axis - particle.radius);
      high.*axis = std::max(high.*axis, particle.position.*axis + particle.radius);
    }
  }
  return fmt::format(R"({{"min": {}, "max": {}}})", json_position(low), json_position(high));
}

std::string json_counts(const Counts& counts, std::string_view gap) {
  return fmt::format(
      R"("alive": {1},{0}"born": {2},{0}"died": {3},{0}"dropped": {4},{0}"thinned": {5})", gap,
      counts.alive, counts.born, counts.died, counts.dropped, counts.thinned);
}

std::string json_layers(const Layers& layers) {
  std::string text = "[";
  for (const LayerCounts& layer : layers) {
    text += &layer == layers.data() ? "\n    " : ",\n    ";
    text += fmt::format(R"({{"effect": {}, "layer": {}, {}}})", to_json(layer.effect),
                        to_json(layer.layer), json_counts(layer.particles, " "));
  }
  return text + (layers.empty() ? "]" : "\n  ]");
}

}  // namespace

void print_report(Playback& playback, ReportFormat format) {
  const Particles particles = playback.particles();
  const Layers layers = in_order(playback);
  if (format == ReportFormat::Csv) {
    print_csv(particles, layers);
    return;
  }
  print_data(fmt::format("{{\n  \"version\": 1,\n  \"time\": {},\n", playback.time()));
  print_data(fmt::format("  {},\n", json_counts(playback.world().counts().particles, "\n  ")));
  print_data(fmt::format("  \"finished\": {},\n", playback.finished()));
  print_data(fmt::format("  \"hash\": \"{:016x}\",\n", state_hash(particles)));
  print_data(fmt::format("  \"bounds\": {},\n", json_bounds(particles)));
  print_data(fmt::format("  \"layers\": {}", json_layers(layers)));
  if (format == ReportFormat::Json) {
    print_json_particles(particles, layers);
  }
  print_data("\n}\n");
}

}  // namespace mote::cli
