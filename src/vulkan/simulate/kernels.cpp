#include "vulkan/simulate/kernels.h"

namespace mote::vulkan {
namespace {

// In the order of the kernels.
constexpr std::array<std::string_view, kKernelCount> kShaders{
    "birth.comp", "step.comp", "look.comp", "look_trail.comp", "inspect.comp"};

// Storage buffers, and then one of uniforms.
std::vector<Slot> slots(std::size_t buffers) {
  std::vector<Slot> all(buffers, {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_SHADER_STAGE_COMPUTE_BIT});
  all.push_back({VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_SHADER_STAGE_COMPUTE_BIT});
  return all;
}

bool has_use_for(const ir::LayerProgram& layer, Kernel kernel) {
  if (kernel == Kernel::Look) {
    return layer.appearance->is_visible || layer.appearance->distorts();
  }
  return kernel != Kernel::LookTrail || layer.trail;
}

}  // namespace

Result<> KernelBuilder::create_layouts() {
  constexpr std::uint32_t kMemberBuffers = 9;
  constexpr std::uint32_t kCompactionBuffers = 5;
  constexpr std::uint32_t kTrayBuffers = 5;
  constexpr std::uint32_t kMostBuffers = 16;
  if (device_.properties.limits.maxPerStageDescriptorStorageBuffers < kMostBuffers) {
    return Error{
        "the device lets a shader see fewer than the 16 storage buffers that simulation needs"};
  }
  MOTE_TRY_ASSIGN(member_layout_, create_layout(device_, slots(kMemberBuffers)));
  MOTE_TRY_ASSIGN(look_layout_,
                  create_layout(device_, slots(kTrayBuffers), {member_layout_.set.get()}));
  MOTE_TRY_ASSIGN(compaction_layout_, create_layout(device_, slots(kCompactionBuffers)));
  MOTE_TRY_ASSIGN(compaction_,
                  create_compute_pipeline(device_, compaction_layout_, "compact.comp"));
  return {};
}

const Layout& KernelBuilder::layout_of(Kernel kernel) const {
  return kernel == Kernel::Look || kernel == Kernel::LookTrail ? look_layout_ : member_layout_;
}

Result<std::shared_ptr<const Pipeline>> KernelBuilder::build(Kernel kernel,
                                                             const std::string& glsl) {
  const std::pair key{kernel, glsl};
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(built_, [](const auto& entry) { return entry.second.expired(); });
    const auto found = built_.find(key);
    if (auto shared = found != built_.end() ? found->second.lock() : nullptr) {
      return shared;
    }
  }
  std::vector<std::uint32_t> code;
  MOTE_TRY_ASSIGN(code, compile_shader(kShaders[static_cast<std::size_t>(kernel)], glsl, cache_));
  Pipeline pipeline;
  MOTE_TRY_ASSIGN(pipeline, create_compute_pipeline(device_, layout_of(kernel), code));
  auto shared = std::make_shared<const Pipeline>(std::move(pipeline));
  const std::scoped_lock lock(mutex_);
  built_[key] = shared;
  return shared;
}

Result<> BuiltFamily::build_for_play() {
  for (std::uint32_t member = 0; member < plan_.members.size(); ++member) {
    for (const Kernel kernel : kKernelsOfPlay) {
      if (has_use_for(plan_.members[member].source.layer(), kernel)) {
        MOTE_TRY(pipeline(member, kernel));
      }
    }
  }
  return {};
}

Result<const Pipeline*> BuiltFamily::pipeline(std::uint32_t member, Kernel kernel) {
  std::shared_ptr<const Pipeline>& own = pipelines_[member][static_cast<std::size_t>(kernel)];
  if (!own) {
    MOTE_TRY_ASSIGN(own, builder_.build(kernel, plan_.members[member].glsl));
  }
  return own.get();
}

}  // namespace mote::vulkan
