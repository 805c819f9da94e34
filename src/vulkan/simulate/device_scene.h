#pragma once

#include <map>
#include <memory>

#include "mote/vulkan/simulator.h"
#include "scene/scene.h"
#include "vulkan/simulate/depot.h"
#include "vulkan/simulate/job.h"

namespace mote::vulkan {

// The surroundings of all of a simulator's worlds, and the frame's depth image, on the device. Any
// number of layers and steps share one copy of whatever has not changed.
class DeviceScene {
 public:
  // What of them a layer or a family can meet or feel.
  struct Needs {
    bool solids = false;
    bool wind = false;
    bool force = false;
  };

  // For one order. It has only what is both needed and there.
  struct Extract {
    bool acts_on(const Needs& needs) const {
      return (needs.wind && has_wind) || (needs.force && has_force);
    }

    std::shared_ptr<Parcel> solids{};
    std::shared_ptr<Parcel> zones{};
    bool has_wind = false;
    bool has_force = false;
    bool wakes = false;
  };

  explicit DeviceScene(const Device& device) : device_(device), depot_(device) {}

  Result<> create_pipelines();

  // Whether the samples of its colliders would fit, if nothing else were there.
  bool can_hold(const scene::Scene& scene) const;

  Extract extract(const scene::Scene& scene, const Needs& needs);

  // Scripts what the frame's steps need, ahead of them. After an error they go without some of it.
  Result<> upload(const Workshop& shop, const SceneDepth& depth, bool reads_depth);

  // Tells a step where they are in the depot.
  void describe(const Extract& extract, Job& job) const;
  BufferRange whole() const { return depot_.whole(); }
  std::uint64_t bytes_staged() const { return depot_.bytes_staged(); }

 private:
  template <class Write>
  std::shared_ptr<Parcel> find_or_write(scene::Revision revision, Write write);
  std::shared_ptr<Parcel> pack(std::vector<std::uint32_t> words);
  std::shared_ptr<Parcel> pack_solids(const scene::Scene& scene);
  std::shared_ptr<Parcel> reserve(std::uint64_t words);
  void reserve_depth(const SceneDepth& depth);
  Result<> script_depth(const Workshop& shop, const SceneDepth& depth);

  const Device& device_;
  Depot depot_;
  std::map<scene::Revision, std::weak_ptr<Parcel>> known_;
  bool has_overflowed_ = false;  // since the last upload

  Layout depth_layout_;
  Pipeline copy_depth_;
  Pipeline copy_depth_samples_;
  Owned<VkSampler> sampler_;
  std::shared_ptr<Parcel> pixels_;
  std::shared_ptr<Parcel> sight_;
};

}  // namespace mote::vulkan
