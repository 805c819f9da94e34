#include <algorithm>
#include <map>
#include <string>

#include "mote/vulkan/post.h"
#include "vulkan/post/post_plan.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

// A table that no view has used for this many frames is dropped.
constexpr int kTableKeptFrames = 120;

struct DeviceTable {
  DeviceBuffer entries;
  int idle_frames = 0;
};

// With the count in it, an id that a host has used twice cannot make a shader read too far.
using TableKey = std::pair<std::uint64_t, std::size_t>;

Result<> check_images(const Device& device, const PostImages& images) {
  if (images.color == VK_NULL_HANDLE || images.output == VK_NULL_HANDLE) {
    return Error{"the post stack's color and output images must not be null"};
  }
  if (!within(images.backdrop, 0, 1)) {
    return Error{"each channel of the backdrop must be 0 to 1"};
  }
  return check_size(device, images.size, images.offset);
}

}  // namespace

class PostStack::State {
 public:
  explicit State(const Device& device) : device_(device), spares_(device_) {}

  Result<> prepare(const PostStackOptions& options) {
    MOTE_TRY(check_frames_in_flight(options.frames_in_flight));
    const std::optional<Encoding> encoding = encoding_of(options.output_format);
    if (!encoding ||
        !device_.supports(options.output_format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT)) {
      return Error{"the post stack cannot write output_format; try VK_FORMAT_R8G8B8A8_UNORM"};
    }
    encoding_ = *encoding;
    MOTE_TRY_ASSIGN(pipelines_, PostPipelines::create(device_, options.output_format, encoding_));
    for (std::uint32_t frame = 0; frame < options.frames_in_flight; ++frame) {
      arenas_.emplace_back(device_);
    }
    return {};
  }

  void begin_frame() {
    frame_ = (frame_ + 1) % arenas_.size();
    arena().reset();
    spares_.begin_frame(arena());
    for (auto& [key, table] : tables_) {
      ++table.idle_frames;
    }
    static_assert(kTableKeptFrames > kMostFramesInFlight);
    std::erase_if(tables_,
                  [](const auto& kept) { return kept.second.idle_frames > kTableKeptFrames; });
  }

  Result<> record(VkCommandBuffer buffer, const Camera& camera, const PostImages& images,
                  const PostOptions& options, Quality quality) {
    MOTE_TRY(check_images(device_, images));
    MOTE_TRY(check_camera(camera));
    MOTE_TRY(check_post(options));
    const PostUniforms values =
        post_uniforms(camera, images, at_quality(options, quality), quality, encoding_);
    Grading grading;
    if (options.grading != nullptr) {
      MOTE_TRY_ASSIGN(grading, find_table(*options.grading));
    }
    PostPlan plan(pipelines_, arena(), spares_, images, values);
    MOTE_TRY(plan.build(grading.buffer));

    const Commands commands(device_, buffer);
    if (grading.staged.buffer != VK_NULL_HANDLE) {
      commands.copy({grading.staged, grading.buffer});
      commands.barrier(kCopiedTo, kSampled);
      tables_[key_of(*options.grading)] = {std::move(grading.fresh)};
    }
    plan.record(commands);
    return {};
  }

 private:
  // A table that is new joins the others only once its copy has been recorded.
  struct Grading {
    VkBuffer buffer = VK_NULL_HANDLE;
    DeviceBuffer fresh{};
    BufferRange staged{};
  };

  static TableKey key_of(const ColorTable& table) { return {table.id, table.entries.size()}; }

  FrameArena& arena() { return arenas_[frame_]; }

  Result<Grading> find_table(const ColorTable& table) {
    if (const auto kept = tables_.find(key_of(table)); kept != tables_.end()) {
      kept->second.idle_frames = 0;
      return Grading{kept->second.entries.buffer.get()};
    }
    if (!std::ranges::all_of(table.entries,
                             [](Rgb entry) { return within(entry, -1e30f, 1e30f); })) {
      return Error{"every entry of the grading table must be finite"};
    }
    Grading grading;
    MOTE_TRY_ASSIGN(grading.staged, arena().upload(std::as_bytes(table.entries)));
    MOTE_TRY_ASSIGN(grading.fresh, create_device_buffer(device_, table.entries.size_bytes(),
                                                        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT));
    grading.staged.range = table.entries.size_bytes();
    grading.buffer = grading.fresh.buffer.get();
    return grading;
  }

  Device device_;
  Encoding encoding_;
  PostPipelines pipelines_;
  SpareImages spares_;
  std::map<TableKey, DeviceTable> tables_;
  std::vector<FrameArena> arenas_;
  std::size_t frame_ = 0;  // index into the arenas
};

Result<PostStack> PostStack::create(const HostDevice& host, const PostStackOptions& options) {
  Device device;
  MOTE_TRY_ASSIGN(device, borrow_device(host));
  auto state = std::make_unique<State>(device);
  MOTE_TRY(state->prepare(options));
  return PostStack(std::move(state));
}

PostStack::PostStack(std::unique_ptr<State> state) : state_(std::move(state)) {}
PostStack::PostStack(PostStack&& other) noexcept = default;
PostStack& PostStack::operator=(PostStack&& other) noexcept = default;
PostStack::~PostStack() = default;

void PostStack::begin_frame() {
  state_->begin_frame();
}

Result<> PostStack::record(VkCommandBuffer commands, const Camera& camera, const PostImages& images,
                           const PostOptions& options, Quality quality) {
  if (commands == VK_NULL_HANDLE) {
    return Error{"the command buffer must not be null"};
  }
  return state_->record(commands, camera, images, options, quality);
}

}  // namespace mote::vulkan
