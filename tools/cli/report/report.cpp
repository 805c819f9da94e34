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

// Layers go in their effect's order, which is the world's.
std::vector<const ParticleState*> in_row_order(Particles particles, const World& world) {
  std::vector<LayerCounts> layers(world.layer_count());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    layers[index] = world.layer_counts(index);
  }
  std::vector<std::tuple<std::uint64_t, std::size_t, std::uint32_t, const ParticleState*>> keys;
  keys.reserve(particles.size());
  auto layer = layers.end();
  for (const ParticleState& particle : particles) {
    const auto holds_it = [&](const LayerCounts& counts) {
      return counts.layer == particle.layer && counts.effect == particle.effect;
    };
    if (layer == layers.end() || !holds_it(*layer)) {
      layer = std::ranges::find_if(layers, holds_it);
    }
    keys.emplace_back(particle.instance, layer - layers.begin(), particle.id, &particle);
  }
  std::sort(keys.begin(), keys.end());

  std::vector<const ParticleState*> rows;
  rows.reserve(keys.size());
  for (const auto& key : keys) {
    rows.push_back(std::get<const ParticleState*>(key));
  }
  return rows;
}

void print_csv(Particles particles, const World& world) {
  std::string line;
  for_each_column({}, [&](std::string_view name, auto) { line.append(name) += ','; });
  line.back() = '\n';
  print_data(line);
  for (const ParticleState* particle : in_row_order(particles, world)) {
    line.clear();
    for_each_column(*particle, [&](std::string_view, auto value) {
      append_csv(line, value);
      line += ',';
    });
    line.back() = '\n';
    print_data(line);
  }
}

void print_json_particles(Particles particles, const World& world) {
  print_data(",\n  \"particles\": [");
  std::string line;
  for (const ParticleState* particle : in_row_order(particles, world)) {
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

std::string json_layers(const World& world) {
  std::string text = "[";
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    text += index == 0 ? "\n    " : ",\n    ";
    text += fmt::format(R"({{"effect": {}, "layer": {}, {}}})", to_json(layer.effect),
                        to_json(layer.layer), json_counts(layer.particles, " "));
  }
  return text + (world.layer_count() == 0 ? "]" : "\n  ]");
}

}  // namespace

void print_report(Playback& playback, ReportFormat format) {
  const Particles particles = playback.particles();
  const World& world = playback.world();
  if (format == ReportFormat::Csv) {
    print_csv(particles, world);
    return;
  }
  print_data(fmt::format("{{\n  \"time\": {},\n", playback.time()));
  print_data(fmt::format("  {},\n", json_counts(world.counts().particles, "\n  ")));
  print_data(fmt::format("  \"finished\": {},\n", playback.finished()));
  print_data(fmt::format("  \"hash\": \"{:016x}\",\n", state_hash(particles)));
  print_data(fmt::format("  \"bounds\": {},\n", json_bounds(particles)));
  print_data(fmt::format("  \"layers\": {}", json_layers(world)));
  if (format == ReportFormat::Json) {
    print_json_particles(particles, world);
  }
  print_data("\n}\n");
}

}  // namespace mote::cli
