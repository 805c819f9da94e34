#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "vulkan/device/commands.h"
#include "vulkan/device/stopwatch.h"

namespace mote::vulkan {

// What a round of the simulation does, in order. Each family's n-th order is in the n-th round.
enum class Phase : std::uint8_t {
  Grow,
  Reset,
  Depth,
  Compact,
  CatchUp,
  Carry,
  Birth,
  Step,
  Report
};

struct Moment {
  std::uint32_t round = 0;
  Phase phase = Phase::Grow;
  std::uint32_t member = 0;  // they take turns. One has its births and its step before the next
};

struct Fill {
  BufferRange range;  // with zeros
};

struct Dispatch {
  const Pipeline* pipeline = nullptr;
  const Layout* layout = nullptr;
  VkDescriptorSet set = VK_NULL_HANDLE;
  std::uint32_t threads = 0;  // or else...
  BufferRange groups{};       // ...as the device has counted them
  VkDescriptorSet second_set = VK_NULL_HANDLE;
};

// The commands of a frame. Those of one moment touch nothing of each other's, so however many
// families there are, they share their barriers.
class Script {
 public:
  using Command = std::variant<Fill, Copy, Dispatch>;

  void add(Moment moment, const Command& command) { lines_.push_back({moment, command}); }
  std::size_t size() const { return lines_.size(); }
  void truncate(std::size_t size) { lines_.resize(size); }

  // It leaves the script empty, and what it wrote ready for shaders and the host to read.
  void record(const Commands& commands, Stopwatch* stopwatch = nullptr);

 private:
  struct Line {
    Moment moment;
    Command command;
  };

  std::vector<Line> lines_;
};

// Where a frame's commands and uploads go.
struct Workshop {
  const Device& device;
  FrameArena& arena;
  Script& script;
};

void record(const Commands& commands, const Dispatch& dispatch);

}  // namespace mote::vulkan
