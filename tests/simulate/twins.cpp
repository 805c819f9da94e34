#include "simulate/twins.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "support/take.h"

namespace mote::testing {
namespace {

WorldOptions with(WorldOptions options, Accelerator* accelerator) {
  options.accelerator = accelerator;
  return options;
}

std::string name_of(std::string_view effect, std::string_view layer) {
  return std::string(effect) + '#' + std::string(layer);
}

std::map<std::string, std::array<std::uint64_t, 5>> counts_of(const World& world) {
  std::map<std::string, std::array<std::uint64_t, 5>> all;
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    const auto [alive, born, died, dropped, thinned] = layer.particles;
    const std::array own{alive, born, died, dropped, thinned};
    auto& sum = all[name_of(layer.effect, layer.layer)];
    std::ranges::transform(sum, own, sum.begin(), std::plus{});
  }
  std::erase_if(all, [](const auto& entry) { return entry.second == decltype(entry.second){}; });
  return all;
}

// The instances that events start are numbered differently on the GPU.
using Namesakes = std::map<std::tuple<std::string_view, std::string_view, std::uint32_t>,
                           std::vector<ParticleState>>;

Namesakes by_name(Stage& stage) {
  Namesakes all;
  for (const ParticleState& particle : stage.particles()) {
    all[{particle.effect, particle.layer, particle.id}].push_back(particle);
  }
  return all;
}

// It gives how far off that one was.
float take_nearest(std::vector<ParticleState>& others, const ParticleState& particle) {
  float least = INFINITY;
  auto nearest = others.end();
  for (auto other = others.begin(); other != others.end(); ++other) {
    if (std::abs(other->age - particle.age) >= least) {
      continue;
    }
    const float gap = std::max(
        {length(other->position - particle.position), std::abs(other->radius - particle.radius),
         std::abs(other->alpha - particle.alpha) / 10, std::abs(other->age - particle.age)});
    nearest = gap < least ? other : nearest;
    least = std::min(least, gap);
  }
  // A near miss may be another's match.
  if (least < kMillimetre) {
    *nearest = others.back();
    others.pop_back();
  }
  return least;
}

}  // namespace

Gpu::Gpu(const vulkan::SimulatorOptions& options)
    : headless(take(vulkan::Headless::create({.validate = true}))),
      accelerator(take(headless.start_simulator(options))) {}

Gpu::~Gpu() {
  EXPECT_THAT(headless.take_validation_messages(), ::testing::IsEmpty());
}

Twins::Twins(const std::string& file, double fps, WorldOptions options)
    : device(
          {.fixed_step = options.fixed_step, .takes_every_layer = true, .builds_on_demand = true}),
      cpu(file, fps, options),
      gpu(file, fps, with(options, device.accelerator)) {}

void Twins::both(const std::function<void(Stage&)>& call) {
  call(cpu);
  call(gpu);
}

void Twins::run_until(double seconds, const std::function<void(Stage&, double)>& before_step) {
  both([&](Stage& stage) {
    stage.run_until(seconds, [&](double end) {
      take(&stage == &gpu ? device.headless.simulate() : Result<>());
      if (before_step) {
        before_step(stage, end);
      }
    });
  });
  cpu.world.step(0, cpu.wind);
  take(device.headless.settle(gpu.world, gpu.wind));
}

std::map<std::string, Difference> Twins::differences() {
  std::map<std::string, Difference> all;
  for (const auto& [layer, counts] : counts_of(cpu.world)) {
    all[layer].cpu_counts = counts;
  }
  for (const auto& [layer, counts] : counts_of(gpu.world)) {
    all[layer].gpu_counts = counts;
  }
  Namesakes on_gpu = by_name(gpu);
  for (const auto& [name, particles] : by_name(cpu)) {
    std::vector<ParticleState>& others = on_gpu[name];
    std::vector<float>& gaps = all[name_of(std::get<0>(name), std::get<1>(name))].gaps;
    for (const ParticleState& particle : particles) {
      gaps.push_back(take_nearest(others, particle));
    }
  }
  for (auto& [layer, difference] : all) {
    std::ranges::sort(difference.gaps);
  }
  return all;
}

::testing::AssertionResult Twins::agree(double tolerance) {
  for (const auto& [layer, difference] : differences()) {
    if (difference.cpu_counts != difference.gpu_counts) {
      return ::testing::AssertionFailure()
             << layer << ": alive, born, died, dropped and thinned are "
             << ::testing::PrintToString(difference.cpu_counts) << " on the CPU, and "
             << ::testing::PrintToString(difference.gpu_counts) << " on the GPU";
    }
    if (!difference.gaps.empty() && difference.gaps.back() > tolerance) {
      return ::testing::AssertionFailure() << layer << " differs by " << difference.gaps.back();
    }
  }
  return ::testing::AssertionSuccess();
}

std::size_t Twins::on_gpu() const {
  std::size_t count = 0;
  for (std::size_t index = 0; index < gpu.world.layer_count(); ++index) {
    count += gpu.world.layer_counts(index).is_on_gpu ? 1 : 0;
  }
  return count;
}

}  // namespace mote::testing
