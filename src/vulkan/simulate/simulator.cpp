#include "mote/vulkan/simulator.h"

#include <algorithm>

#include "vulkan/simulate/family_player.h"
#include "vulkan/simulate/preparations.h"
#include "vulkan/simulate/roll.h"

namespace mote::vulkan {

class Simulator::State final : public Accelerator {
 public:
  State(const Device& device, const SimulatorOptions& options)
      : device_(device),
        options_(options),
        disk_(options.cache_folder),
        builder_(device_, disk_),
        preparations_(builder_, options_, [this] { pipeline_cache_.save(); }),
        scene_(device_) {
    for (std::uint32_t frame = 0; frame < options.frames_in_flight; ++frame) {
      arenas_.emplace_back(device_);
    }
  }

  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    for (const std::unique_ptr<FamilyPlayer>& player : players_) {
      strike_from_roll(player.get());
    }
  }

  Result<> create_pipelines() {
    MOTE_TRY_ASSIGN(pipeline_cache_, SavedPipelineCache::open(device_, disk_, "pipelines"));
    device_.pipeline_cache = pipeline_cache_.get();
    MOTE_TRY(scene_.create_pipelines());
    return builder_.create_layouts();
  }

  Result<> create_stopwatches() {
    while (options_.measures_time && stopwatches_.size() < arenas_.size()) {
      MOTE_TRY_ASSIGN(stopwatches_.emplace_back(), Stopwatch::create(device_));
    }
    return {};
  }

  Result<DeviceLayer*, const char*> open(const offload::Member& layer,
                                         const Setting& setting) override {
    const Preparations::Verdict verdict = preparations_.verdict(layer);
    if (!verdict) {
      return verdict.error();
    }
    const bool collides = std::ranges::any_of((*verdict)->plan().members, [](const auto& member) {
      return member.source.layer().meets_colliders;
    });
    if (collides && setting.casts_rays) {
      return "it needs the host's ray casts";
    }
    if (collides && setting.scene != nullptr && !scene_.can_hold(*setting.scene)) {
      return "the world's height fields and baked meshes are too large for the device";
    }
    if (setting.fixed_step != preparations_.fixed_step()) {
      return "the simulator's fixed_step is not the world's";
    }
    FamilyPlayer& player =
        *players_.emplace_back(std::make_unique<FamilyPlayer>(*verdict, scene_, arenas_.size()));
    player.begin_frame(frame_);
    add_to_roll(&player, device_.handle);
    return static_cast<DeviceLayer*>(&player);
  }

  bool is_preparing(const Shared<ir::EffectProgram>& program) override {
    return preparations_.is_preparing(program);
  }

  Preparations& preparations() { return preparations_; }
  const SimulationCost& cost() const { return cost_; }

  void begin_frame() {
    frame_ = (frame_ + 1) % arenas_.size();
    arenas_[frame_].reset();
    if (options_.measures_time) {
      cost_.times = stopwatches_[frame_].read();
    }
    for (std::unique_ptr<FamilyPlayer>& player : players_) {
      if (player->is_released()) {
        strike_from_roll(player.get());
        arenas_[frame_].retire(std::move(player));
      } else {
        player->begin_frame(frame_);
      }
    }
    std::erase(players_, nullptr);
  }

  Result<> simulate(VkCommandBuffer buffer, const SceneDepth& depth, bool inspects) {
    if (buffer == VK_NULL_HANDLE) {
      return Error{"the command buffer must not be null"};
    }
    const Workshop shop{device_, arenas_[frame_], script_};
    const Commands commands(device_, buffer);
    const std::uint64_t uploaded_before = bytes_uploaded();
    const bool collides = std::ranges::any_of(players_, &FamilyPlayer::is_about_to_collide);
    const Result<> placed = scene_.upload(shop, depth, collides);
    Result<> outcome =
        script_each([&](FamilyPlayer& player) { return player.script_orders(shop, inspects); });
    cost_ = {bytes_uploaded() - uploaded_before, script_.size(), cost_.times};
    script_.record(commands, options_.measures_time ? &stopwatches_[frame_] : nullptr);
    if (inspects && outcome) {
      outcome = script_each([&](FamilyPlayer& player) { return player.script_inspection(shop); });
      script_.truncate(outcome ? script_.size() : 0);
      script_.record(commands);
    }
    return outcome ? placed : outcome;
  }

 private:
  std::uint64_t bytes_uploaded() const {
    return arenas_[frame_].bytes_uploaded() + scene_.bytes_staged();
  }

  // One that fails does not stop the rest.
  template <class Work>
  Result<> script_each(Work work) {
    Result<> outcome;
    for (const std::unique_ptr<FamilyPlayer>& player : players_) {
      if (Result<> own = player->is_released() ? Result<>() : work(*player); !own) {
        outcome = own;
      }
    }
    return outcome;
  }

  Device device_;
  SimulatorOptions options_;
  DiskCache disk_;
  SavedPipelineCache pipeline_cache_;
  KernelBuilder builder_;
  Preparations preparations_;
  DeviceScene scene_;
  std::vector<FrameArena> arenas_;
  std::size_t frame_ = 0;  // index into the arenas
  std::vector<std::unique_ptr<FamilyPlayer>> players_;
  Script script_;
  std::vector<Stopwatch> stopwatches_;  // one for each arena, or none
  SimulationCost cost_;
};

Result<Simulator> Simulator::create(const HostDevice& host, const SimulatorOptions& options) {
  MOTE_TRY(check_frames_in_flight(options.frames_in_flight));
  Device device;
  MOTE_TRY_ASSIGN(device, borrow_device(host));
  auto state = std::make_unique<State>(device, options);
  MOTE_TRY(state->create_pipelines());
  MOTE_TRY(state->create_stopwatches());
  return Simulator(std::move(state));
}

Simulator::Simulator(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulator::Simulator(Simulator&& other) noexcept = default;
Simulator& Simulator::operator=(Simulator&& other) noexcept = default;
Simulator::~Simulator() = default;

Accelerator& Simulator::accelerator() {
  return *state_;
}

Result<> Simulator::prepare(const Effect& effect) {
  const Shared<ir::EffectProgram> program = ir::EffectSlot::program_of(effect);
  return program ? state_->preparations().prepare(program) : Error{"the effect is empty"};
}

void Simulator::begin_frame() {
  state_->begin_frame();
}

Result<> Simulator::simulate(VkCommandBuffer commands, const SceneDepth& depth) {
  return state_->simulate(commands, depth, false);
}

Result<> Simulator::simulate_and_inspect(VkCommandBuffer commands, const SceneDepth& depth) {
  return state_->simulate(commands, depth, true);
}

SimulationCost Simulator::cost() const {
  return state_->cost();
}

}  // namespace mote::vulkan
