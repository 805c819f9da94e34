// A world that is played as a game plays it: with frames in flight, on a device that can fail.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "mote/vulkan/simulator.h"
#include "support/stage.h"
#include "vulkan/device/owned.h"

namespace mote::testing {

inline constexpr double kFrame = 1.0 / 60;

// What the simulators have asked of the process's one Vulkan device, and what it is to refuse.
struct Driver {
  // Of the calls that make or allocate something, the next `allowed` succeed, and then `refused`
  // give `result`.
  void fail_after(std::size_t allowed, VkResult result,
                  std::size_t refused = std::numeric_limits<std::size_t>::max());
  void recover();

  std::size_t pipelines_built = 0;
  std::size_t refusals = 0;
  VkDeviceSize bytes_out = 0;

  VkDeviceSize largest_allocation = VK_WHOLE_SIZE;
  std::size_t to_allow = 0;
  std::size_t to_refuse = 0;
  VkResult refusal = VK_SUCCESS;
};

Driver& driver();

// A simulator whose frames are run as late as they may be, so that reading or freeing anything too
// early shows. It fails the test if the validation layer has anything to say.
class Frames {
 public:
  explicit Frames(const vulkan::SimulatorOptions& options);
  Frames(const Frames&) = delete;
  Frames& operator=(const Frames&) = delete;
  ~Frames();

  // One that takes every layer, and lasts from test to test.
  static Frames& shared(std::uint32_t frames_in_flight = 2);

  // Each gives what `simulate` does.
  Result<> end_frame(bool inspects = false);
  Result<> read_back();

  vulkan::Simulator simulator;
  // While an effect lasts, so do its pipelines, which later tests may share.
  std::vector<Library> played;

 private:
  struct Frame {
    vulkan::Owned<VkCommandPool> pool;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    bool is_recorded = false;
  };

  std::vector<Frame> frames_;
  std::size_t current_ = 0;
};

class Game : public Stage {
 public:
  struct Heard {
    std::string name;
    Event event;
  };

  struct Finish {
    Instance instance;
    double time = 0;  // at the end of the step that reported it
  };

  using BeforeStep = std::function<void(double)>;

  // With no `device`, it is on the CPU.
  Game(Frames* device, const std::string& file, double fps = 60, WorldOptions options = {});
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  // As `run_until`, with a frame of the device after each step. What the world knows is then late.
  void run_frames(double until, const BeforeStep& before_step = {});
  // The same, and then it brings the world up to date, by a step of no time.
  void play_until(double seconds, const BeforeStep& before_step = {});

  bool is_on_gpu() const;  // any of its layers
  // Why the layer of that name is not, if it says.
  std::string why_on_cpu(std::string_view layer) const;

  Frames* frames;
  std::vector<Heard> heard;
  std::vector<Finish> finishes;
  std::vector<Error> errors;  // of `simulate`. Any that are left at the end fail the test

 private:
  void end_frame();
  void note(const Result<>& outcome);
};

}  // namespace mote::testing
