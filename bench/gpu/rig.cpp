#include "bench/gpu/rig.h"

#include <algorithm>
#include <chrono>

#include "bench/contender.h"
#include "bench/race.h"
#include "embedded/gpu_files.h"
#include "mote/internal/device_copy.h"
#include "mote/world.h"

namespace mote::bench::gpu {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kWarmUpStep = 0.1;  // seconds
// They build the pipelines, and let the pools settle to the measured step.
constexpr int kUnmeasuredFrames = 4;
constexpr int kUnmeasuredPictures = 2;
constexpr std::size_t kLeastFrames = 10;
constexpr std::size_t kLeastPictures = 3;
constexpr std::size_t kMostFrames = 240;
// A slow device gets fewer frames instead of a longer wait.
constexpr std::chrono::seconds kTimeForFrames{2};
constexpr int kCopies = 9;
constexpr float kDepthThickness = 0.5f;  // metres

struct Frame {
  vulkan::HeadlessCost cost;
  std::uint64_t alive = 0;
};

class Run {
 public:
  Run(const Trial& trial, vulkan::Headless& headless, Accelerator* accelerator)
      : trial_(trial),
        headless_(headless),
        world_({.max_particles = 1U << 25, .accelerator = accelerator}) {
    if (trial.picture) {
      camera_.aspect =
          static_cast<float>(trial.picture->width) / static_cast<float>(trial.picture->height);
    }
    headless.collide_with_pictures(trial.meets_depth ? kDepthThickness : 0);
  }

  const World& world() const { return world_; }

  Result<> warm_up(const Effect& effect) {
    const Parameter alive{"alive", static_cast<float>(trial_.particles.value_or(0))};
    for (std::uint32_t index = 0; index < trial_.instances; ++index) {
      const Spot spot{.position = {static_cast<double>(index), 0, 0},
                      .floor = trial_.meets_depth ? kNoFloor : 0};
      if (!world_.start(effect, spot, {.parameters = {&alive, trial_.particles ? 1U : 0U}})) {
        return Error{"the world refused to start '" + trial_.effect + "'; is memory short?"};
      }
    }
    Result<Frame> last = frame(0, true);
    for (int step = 0; last && step * kWarmUpStep < trial_.warm_up; ++step) {
      last = frame(kWarmUpStep, false);
    }
    const int unmeasured = trial_.picture ? kUnmeasuredPictures : kUnmeasuredFrames;
    for (int step = 0; last && step < unmeasured; ++step) {
      last = frame(kFrameSeconds, true);
    }
    return last ? Result<>() : last.error();
  }

  Result<Frame> frame(double seconds, bool draws) {
    const Clock::time_point start = Clock::now();
    const Status stepped = world_.step(seconds);
    const Status status = stepped == Status::Ok ? world_.collect(camera_, list_) : stepped;
    const std::chrono::duration<double> in_world = Clock::now() - start;
    if (status != Status::Ok) {
      return Error{describe(status)};
    }
    if (const Result<> simulated = headless_.simulate(); !simulated) {
      return simulated.error();
    }
    if (draws && trial_.picture) {
      if (const auto image = headless_.render(list_.data(), *trial_.picture); !image) {
        return image.error();
      }
    }
    Frame frame{headless_.take_cost(), world_.counts().particles.alive};
    frame.cost.cpu_seconds += in_world.count();
    return frame;
  }

 private:
  const Trial& trial_;
  vulkan::Headless& headless_;
  World world_;
  DrawList list_;
  Camera camera_{.position = {0, 4, 14}, .forward = {0, -0.1f, -1}};
};

// The stage and the post stack would be the game's own.
bool is_of_particles(const vulkan::PassTime& pass) {
  return pass.name != "stage" && pass.name != "post";
}

void add_pass(std::vector<PassMilliseconds>& passes, std::string_view name, double milliseconds) {
  auto pass = std::ranges::find(passes, name, &PassMilliseconds::name);
  if (pass == passes.end()) {
    pass = passes.insert(pass, {std::string(name)});
  }
  pass->milliseconds += milliseconds;
}

// Compaction comes only now and then, so the GPU's figures are means.
Measurement summary_of(std::span<const Frame> frames, DeviceUse use) {
  const double share = 1 / static_cast<double>(frames.size());
  double alive = 0;
  std::vector<double> cpu_times;
  std::vector<double> frame_times;
  for (const auto& [cost, own_alive] : frames) {
    alive += share * static_cast<double>(own_alive);
    use.bytes_uploaded += share * static_cast<double>(cost.bytes_uploaded);
    use.commands += share * static_cast<double>(cost.commands);
    cpu_times.push_back(1e3 * cost.cpu_seconds);
    frame_times.push_back(0);
    for (const vulkan::PassTime& pass : cost.times) {
      add_pass(use.passes, pass.name, 1e3 * share * pass.seconds);
      frame_times.back() += is_of_particles(pass) ? 1e3 * pass.seconds : 0;
    }
    use.gpu_ms += share * frame_times.back();
  }
  use.cpu_ms = summarize(cpu_times).median;
  const double gpu_ms = use.gpu_ms;
  return {.ns_per_particle = 1e6 * gpu_ms / alive,
          .spread = gpu_ms > 0 ? summarize(frame_times).spread : 0,
          .device = std::move(use)};
}

}  // namespace

Result<Rig> Rig::create(const Options& options) {
  auto headless =
      vulkan::Headless::create({.cache_folder = options.cache_folder, .measures_time = true});
  if (!headless) {
    return headless.error();
  }
  Rig rig(std::move(*headless));
  const auto started = rig.headless_.start_simulator({.frames_in_flight = 1,
                                                      .cache_folder = options.cache_folder,
                                                      .builds_on_demand = true,
                                                      .measures_time = true});
  if (!started) {
    return started.error();
  }
  rig.accelerator_ = *started;
  const embedded::File& file = embedded::gpu_files().front();
  if (const LoadResult loaded = rig.library_.load_text(file.bytes, file.name); !loaded) {
    return Error{loaded.error().message};
  }
  return rig;
}

Result<Measurement> Rig::measure(const Trial& trial) {
  Run run(trial, headless_, trial.is_on_gpu ? accelerator_ : nullptr);
  if (const Result<> warm = run.warm_up(library_[trial.effect]); !warm) {
    return warm.error();
  }
  std::vector<Frame> frames;
  const Clock::time_point deadline = Clock::now() + kTimeForFrames;
  const std::size_t least = trial.picture ? kLeastPictures : kLeastFrames;
  while (frames.size() < (Clock::now() < deadline ? kMostFrames : least)) {
    Result<Frame> frame = run.frame(kFrameSeconds, true);
    if (!frame) {
      return frame.error();
    }
    frames.push_back(std::move(*frame));
  }

  DeviceUse use{
      .name = headless_.device_name(), .is_software = is_software(), .effect = trial.effect};
  for (std::size_t index = 0; index < run.world().layer_count(); ++index) {
    const LayerCounts layer = run.world().layer_counts(index);
    if (!layer.why_on_cpu.empty()) {
      return Error{"'" + trial.effect + "' stayed on the CPU: " + std::string(layer.why_on_cpu)};
    }
    use.bytes_stored += layer.particles.alive * layer.bytes_per_particle;
  }
  Measurement measured = summary_of(frames, std::move(use));
  measured.contender = trial.is_on_gpu ? "mote" : "mote-cpu";
  measured.instances = trial.instances;
  measured.particles =
      trial.particles ? std::uint64_t{*trial.particles} * trial.instances : frames.back().alive;
  return measured;
}

Result<Measurement> Rig::measure_copy(const Measurement& of) {
  const DeviceUse whole = of.device.value_or(DeviceUse{});
  const auto copies = vulkan::time_device_copies(whole.bytes_stored, kCopies);
  if (!copies) {
    return copies.error();
  }
  std::vector<Frame> frames;
  for (const double seconds : *copies) {
    frames.push_back({{.times = {{"copy", seconds}}}, of.particles});
  }
  Measurement measured = summary_of(frames, {.name = whole.name,
                                             .is_software = whole.is_software,
                                             .effect = whole.effect,
                                             .bytes_stored = whole.bytes_stored});
  measured.contender = "copy";
  measured.particles = of.particles;
  return measured;
}

}  // namespace mote::bench::gpu
