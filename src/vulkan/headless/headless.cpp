#include "mote/vulkan/headless.h"

#include <cstring>
#include <new>

#include "vulkan/headless/own_device.h"
#include "vulkan/headless/stage_pass.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {

class Headless::Host {
 public:
  explicit Host(std::unique_ptr<OwnDevice> own) : own_(std::move(own)), arena_(own_->device()) {}

  OwnDevice& own() { return *own_; }

  Result<> create_passes() {
    const Device& device = own_->device();
    MOTE_TRY_ASSIGN(particles_, ParticlePasses::create(device, {.builds_on_demand = true}));
    MOTE_TRY_ASSIGN(stage_, StagePass::create(device, *particles_));
    MOTE_TRY_ASSIGN(post_, PostStack::create(device));
    return {};
  }

  template <class Picture>
  Result<Picture> render(const DrawData& data, const ImageOptions& options, Encoding encoding) {
    MOTE_TRY(check_stage(options));
    MOTE_TRY(fit_canvas({options.width, options.height}, encoding));
    Picture picture{.width = options.width, .height = options.height};
    try {
      picture.pixels.resize(std::size_t{4} * options.width * options.height);
    } catch (const std::bad_alloc&) {
      return Error{"there is not enough memory for the image; try a smaller one"};
    }
    MOTE_TRY(draw(data, options));
    std::memcpy(picture.pixels.data(), canvas_.pixels.bytes, canvas_.pixels.size);
    return picture;
  }

 private:
  Result<> fit_canvas(VkExtent2D size, Encoding encoding) {
    MOTE_TRY(check_size(own_->device(), size));
    if (!canvas_.suits(size, encoding)) {
      canvas_ = {};  // so that the old one and the new one need not both fit in memory
      MOTE_TRY_ASSIGN(canvas_, create_canvas(own_->device(), size, encoding));
    }
    return {};
  }

  Result<> draw(const DrawData& data, const ImageOptions& options) {
    arena_.reset();
    particles_->begin_frame();
    const Target target{.color = canvas_.particles.view.get(),
                        .depth = canvas_.stage_depth.view.get(),
                        .size = canvas_.particles.size,
                        .depth_range = DepthRange::OneToZero};
    View view;
    MOTE_TRY_ASSIGN(view, particles_->upload(arena_, data, target, options.lighting, {}));
    VkCommandBuffer buffer = VK_NULL_HANDLE;
    MOTE_TRY_ASSIGN(buffer, own_->begin_commands());
    const Commands commands(own_->device(), buffer);

    particles_->light(commands, view);
    stage_.record(commands, view, data.camera, options, canvas_);
    commands.transition(canvas_.particles, kDiscarded, kDrawnTo);
    commands.clear(target.color, target.size);
    commands.barrier(kDrawnTo, kDrawnTo);
    particles_->draw(commands, view);
    commands.transition(canvas_.particles, kDrawnTo, kSampled);

    const PostImages images{canvas_.particles, canvas_.stage, canvas_.bloom, canvas_.output};
    Result<> posted = post_.record(commands, arena_, images, canvas_.encoding, options.post);
    if (posted) {
      commands.read_back(canvas_.output, canvas_.pixels);
    }
    // The particle passes count on what they recorded being run, even if the rest failed.
    MOTE_TRY(own_->run_commands());
    return posted;
  }

  std::unique_ptr<OwnDevice> own_;
  FrameArena arena_;
  std::unique_ptr<ParticlePasses> particles_;
  StagePass stage_;
  PostStack post_;
  Canvas canvas_;
};

Result<Headless> Headless::create(const HeadlessOptions& options) {
  std::unique_ptr<OwnDevice> own;
  MOTE_TRY_ASSIGN(own, OwnDevice::create(options.validate));
  auto host = std::make_unique<Host>(std::move(own));
  MOTE_TRY(host->create_passes());
  return Headless(std::move(host));
}

Headless::Headless(std::unique_ptr<Host> host) : host_(std::move(host)) {}
Headless::Headless(Headless&& other) noexcept = default;
Headless& Headless::operator=(Headless&& other) noexcept = default;
Headless::~Headless() = default;

Result<Image> Headless::render(const DrawData& data, const ImageOptions& options) {
  return host_->render<Image>(data, options, Encoding::Srgb);
}

Result<LinearImage> Headless::render_linear(const DrawData& data, const ImageOptions& options) {
  return host_->render<LinearImage>(data, options, Encoding::Linear);
}

std::string Headless::device_name() const {
  return host_->own().device().properties.deviceName;
}

std::uint32_t Headless::max_size() const {
  return max_target_size(host_->own().device());
}

std::vector<std::string> Headless::take_validation_messages() {
  return host_->own().instance().take_validation_messages();
}

}  // namespace mote::vulkan
