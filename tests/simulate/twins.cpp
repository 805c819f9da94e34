#include "simulate/twins.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

namespace mote::testing {
namespace {

// GoogleTest reports the exception as the test's failure.
template <class T>
T take(Result<T> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

WorldOptions with(WorldOptions options, Accelerator* accelerator) {
  options.accelerator = accelerator;
  return options;
}

std::map<std::string, std::array<std::uint64_t, 5>> counts_of(const World& world) {
  std::map<std::string, std::array<std::uint64_t, 5>> all;
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    const auto [alive, born, died, dropped, thinned] = layer.particles;
    const std::array own{alive, born, died, dropped, thinned};
    auto& sum = all[std::string(layer.effect) + '#' + std::string(layer.layer)];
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

::testing::AssertionResult Twins::agree(double tolerance) {
  if (counts_of(cpu.world) != counts_of(gpu.world)) {
    return ::testing::AssertionFailure()
           << "alive, born, died, dropped and thinned are\n"
           << ::testing::PrintToString(counts_of(cpu.world)) << " on the CPU, and\n"
           << ::testing::PrintToString(counts_of(gpu.world)) << " on the GPU";
  }
  Namesakes on_gpu = by_name(gpu);
  for (const auto& [name, particles] : by_name(cpu)) {
    const std::vector<ParticleState>& others = on_gpu[name];
    for (const ParticleState& particle : particles) {
      const auto gap = [&](const ParticleState& other) {
        return std::max(
            {length(other.position - particle.position), std::abs(other.radius - particle.radius),
             std::abs(other.alpha - particle.alpha) / 10, std::abs(other.age - particle.age)});
      };
      const float least =
          others.size() == particles.size() ? gap(std::ranges::min(others, {}, gap)) : INFINITY;
      if (!(least <= tolerance)) {
        return ::testing::AssertionFailure()
               << ::testing::PrintToString(name) << " differs by " << least;
      }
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
