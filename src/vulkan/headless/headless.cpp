#include "mote/vulkan/headless.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

#include "mote/vulkan/post.h"
#include "mote/vulkan/simulator.h"
#include "vulkan/headless/meter.h"
#include "vulkan/headless/own_device.h"
#include "vulkan/headless/stage_pass.h"
#include "vulkan/paint/environment.h"
#include "vulkan/post/post_uniforms.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

constexpr std::uint32_t kMostSamples = 8;

// The stages that a picture takes. The heat map's colours stand for numbers, so none may touch it.
PostOptions stages_of(const ImageOptions& options, Product product) {
  PostOptions stages{.distortion = false, .bloom = 0, .tone_map = false, .dither = false};
  if (options.draw.show_overdraw || product == Product::Counts) {
    return stages;
  }
  stages.distortion = options.post_options.distortion;
  return at_quality(options.post ? options.post_options : stages, options.draw.quality);
}

CanvasNeeds needs_of(const DrawData& data, const ImageOptions& options, const PostOptions& stages,
                     Product product) {
  const bool has_distortion =
      std::ranges::count(data.batches, Pass::Distortion, &Batch::pass) > 0 ||
      std::ranges::count(data.device_batches, Pass::Distortion, &DeviceBatch::pass) > 0;
  // A count shifts no picture, but has the fragments that would.
  const bool counts = options.draw.show_overdraw || product == Product::Counts;
  const bool distorts = counts ? options.post_options.distortion : stages.distortion;
  return {.width = options.width,
          .height = options.height,
          .samples = static_cast<VkSampleCountFlagBits>(options.samples),
          .product = product,
          .distorts = distorts && has_distortion,
          .blurs = stages.motion_blur.shutter > 0 || stages.depth_of_field.strength > 0,
          .grades = stages.grading != nullptr};
}

Result<> check_image(const Device& device, const DrawData& data, const ImageOptions& options) {
  MOTE_TRY(check_size(device, {options.width, options.height}));
  if (!std::has_single_bit(options.samples) || options.samples > kMostSamples) {
    return Error{"samples must be 1, 2, 4 or 8"};
  }
  MOTE_TRY(check_scenery(options));
  MOTE_TRY(check_post(options.post_options));
  MOTE_TRY(check_environment(options.lighting));
  return check_draw_data(device, data);
}

}  // namespace

class Headless::Host {
 public:
  Host(std::unique_ptr<OwnDevice> own, std::filesystem::path cache_folder)
      : own_(std::move(own)), arena_(own_->device()), cache_folder_(std::move(cache_folder)) {}

  OwnDevice& own() { return *own_; }
  Meter& meter() { return meter_; }
  Simulator* simulator() { return simulator_ ? &*simulator_ : nullptr; }

  Result<Accelerator*> start_simulator(const SimulatorOptions& options) {
    if (simulator_) {
      return Error{"the simulator has been started already"};
    }
    MOTE_TRY_ASSIGN(simulator_, Simulator::create(own_->host(), options));
    simulated_frames_ = options.frames_in_flight;
    return &simulator_->accelerator();
  }

  void collide_with_pictures(float thickness) { last_depth_.thickness = thickness; }

  // To inspect, it goes on until every frame in flight has been heard from.
  Result<> simulate(bool inspects) {
    if (!simulator_) {
      return {};
    }
    meter_.start_recording();
    VkCommandBuffer buffer = VK_NULL_HANDLE;
    MOTE_TRY_ASSIGN(buffer, own_->begin_commands());
    const SceneDepth depth = depth_to_meet(Commands(own_->device(), buffer));
    Result<> recorded = inspects ? simulator_->simulate_and_inspect(buffer, depth)
                                 : simulator_->simulate(buffer, depth);
    meter_.stop_recording();
    MOTE_TRY(own_->run_commands());
    meter_.start_recording();
    for (std::uint32_t frame = 0; frame < (inspects ? simulated_frames_ : 1); ++frame) {
      simulator_->begin_frame();
    }
    meter_.stop_recording();
    meter_.add(simulator_->cost());
    return recorded;
  }

  template <class Picture>
  Result<Picture> render(const DrawData& data, const ImageOptions& options, Product product) {
    MOTE_TRY(check_image(own_->device(), data, options));
    const PostOptions stages = stages_of(options, product);
    MOTE_TRY(fit(needs_of(data, options, stages, product)));
    Picture picture{.width = options.width, .height = options.height};
    try {
      picture.pixels.resize(canvas_.pixels.size / sizeof(picture.pixels[0]));
    } catch (const std::bad_alloc&) {
      return Error{"there is not enough memory for the image; try a smaller one"};
    }
    MOTE_TRY(draw(data, options, stages));
    last_depth_ = {.view = canvas_.depth.view.get(),
                   .size = canvas_.depth.size,
                   .camera = data.camera,
                   .range = options.reversed_depth ? DepthRange::OneToZero : DepthRange::ZeroToOne,
                   .thickness = last_depth_.thickness,
                   .is_multisampled = options.samples > 1};
    std::memcpy(picture.pixels.data(), canvas_.pixels.bytes, canvas_.pixels.size);
    return picture;
  }

 private:
  SceneDepth depth_to_meet(const Commands& commands) const {
    if (last_depth_.thickness == 0) {
      return {};
    }
    commands.barrier(kDiscarded, {VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, kSampled.access});
    return last_depth_;
  }

  std::optional<PostStack>& post_for(Product product) {
    return product == Product::Srgb ? srgb_post_ : linear_post_;
  }

  // Makes whatever a picture needs and the last one did not.
  Result<> fit(const CanvasNeeds& needs) {
    const Device& device = own_->device();
    if (!stage_ || needs.samples != samples_) {
      stage_.reset();
      MOTE_TRY_ASSIGN(particles_, ParticlePasses::create(device, {.color_format = kLightFormat,
                                                                  .frames_in_flight = 1,
                                                                  .samples = needs.samples,
                                                                  .builds_on_demand = true,
                                                                  .cache_folder = cache_folder_}));
      MOTE_TRY_ASSIGN(stage_, StagePass::create(device, *particles_));
      samples_ = needs.samples;
    }
    if (needs.product != Product::Counts && !post_for(needs.product)) {
      MOTE_TRY_ASSIGN(post_for(needs.product),
                      PostStack::create(own_->host(), {format_of(needs.product), 1}));
    }
    if (needs != canvas_.needs) {
      last_depth_.view = VK_NULL_HANDLE;
      canvas_ = {};  // so that the old one and the new one need not both fit in memory
      MOTE_TRY_ASSIGN(canvas_, create_canvas(device, needs));
    }
    return {};
  }

  Result<View> upload_particles(const DrawData& data, const ImageOptions& options,
                                const StageView& stage) {
    const bool counts = canvas_.needs.product == Product::Counts;
    const Target target{
        .color = canvas_.color.view.get(),
        .depth = canvas_.depth.view.get(),
        .size = canvas_.color.size,
        .depth_range = options.reversed_depth ? DepthRange::OneToZero : DepthRange::ZeroToOne,
        .sun_shadow = stage.to_sun_map ? stage_->sun_map() : VK_NULL_HANDLE,
        .solid_depth = canvas_.solid_depth.view.get(),
        .distortion = canvas_.distortion.view.get(),
        .motion = canvas_.motion.view.get(),
        .marks = canvas_.marks.view.get(),
        .overdraw = counts ? canvas_.output.view.get() : VK_NULL_HANDLE};
    Lighting lighting = options.lighting;
    lighting.sun_shadow =
        stage.to_sun_map ? sun_shadow_of(*stage.to_sun_map, data.camera) : SunShadow{};
    return particles_->upload(arena_, data, target, lighting, options.draw,
                              counts ? Drawn::OnlyCounts : Drawn::Everything);
  }

  Result<> record_post(const Commands& commands, const Camera& camera, const ImageOptions& options,
                       const PostOptions& stages) {
    std::optional<PostStack>& post = post_for(canvas_.needs.product);
    if (canvas_.needs.product == Product::Counts || !post) {
      return {};
    }
    const PostImages images{.color = canvas_.picture().view.get(),
                            .output = canvas_.output.view.get(),
                            .size = canvas_.output.size,
                            .distortion = canvas_.distortion.view.get(),
                            .solid_depth = canvas_.solid_depth.view.get(),
                            .motion = canvas_.motion.view.get(),
                            .marks = canvas_.marks.view.get(),
                            .transparent = options.background == Background::Transparent,
                            .backdrop = plain_background(options)};
    post->begin_frame();
    return post->record(commands.handle(), camera, images, stages, options.draw.quality);
  }

  Result<> draw(const DrawData& data, const ImageOptions& options, const PostOptions& stages) {
    particles_->begin_frame();
    meter_.start_recording();
    const std::uint64_t uploaded_before = arena_.bytes_uploaded();
    stage_->begin_frame();
    arena_.reset();
    StageView stage;
    View view;
    VkCommandBuffer buffer = VK_NULL_HANDLE;
    MOTE_TRY_ASSIGN(stage, stage_->upload(arena_, data, options, canvas_.needs));
    MOTE_TRY_ASSIGN(view, upload_particles(data, options, stage));
    MOTE_TRY_ASSIGN(buffer, own_->begin_commands());
    const Commands commands(own_->device(), buffer);

    canvas_.begin(commands);
    meter_.begin(commands);
    ParticlePasses::look(commands, view);
    meter_.mark(commands, "look");
    particles_->sort(commands, view);
    meter_.mark(commands, "sort");
    particles_->light(commands, view);
    meter_.mark(commands, "light");
    stage_->record(commands, stage, view, canvas_);
    meter_.mark(commands, "stage");
    particles_->draw(commands, view);
    meter_.mark(commands, "draw");
    canvas_.end(commands);
    Result<> posted = record_post(commands, data.camera, options, stages);
    meter_.mark(commands, "post");
    if (posted) {
      stage_->record_boxes(commands, stage, view, canvas_);
      commands.read_back(canvas_.output, canvas_.pixels);
    }
    meter_.stop_recording();
    meter_.add({.bytes_uploaded = arena_.bytes_uploaded() - uploaded_before});
    // The passes count on what they recorded being run, even if the rest failed.
    MOTE_TRY(own_->run_commands());
    meter_.read();
    if (const std::uint64_t undrawn = particles_->collector().count_undrawn(); undrawn > 0) {
      return Error{"a layer on the GPU has " + std::to_string(undrawn) +
                   " more particles or pieces of trails in view than this device can draw at once; "
                   "split it into several layers"};
    }
    return posted;
  }

  std::unique_ptr<OwnDevice> own_;
  FrameArena arena_;
  std::filesystem::path cache_folder_;
  Meter meter_;
  SceneDepth last_depth_{.thickness = 0};
  VkSampleCountFlagBits samples_ = VK_SAMPLE_COUNT_1_BIT;  // that the next two were made for
  std::unique_ptr<ParticlePasses> particles_;
  std::unique_ptr<StagePass> stage_;
  std::optional<PostStack> srgb_post_;
  std::optional<PostStack> linear_post_;
  Canvas canvas_;
  std::optional<Simulator> simulator_;
  std::uint32_t simulated_frames_ = 1;  // in flight
};

Result<Headless> Headless::create(const HeadlessOptions& options) {
  std::unique_ptr<OwnDevice> own;
  MOTE_TRY_ASSIGN(own, OwnDevice::create(options.validate));
  auto host = std::make_unique<Host>(std::move(own), options.cache_folder);
  if (options.measures_time) {
    MOTE_TRY(host->meter().time_passes(host->own().device()));
  }
  return Headless(std::move(host));
}

Headless::Headless(std::unique_ptr<Host> host) : host_(std::move(host)) {}
Headless::Headless(Headless&& other) noexcept = default;
Headless& Headless::operator=(Headless&& other) noexcept = default;
Headless::~Headless() = default;

Result<Image> Headless::render(const DrawData& data, const ImageOptions& options) {
  return host_->render<Image>(data, options, Product::Srgb);
}

Result<LinearImage> Headless::render_linear(const DrawData& data, const ImageOptions& options) {
  return host_->render<LinearImage>(data, options, Product::Linear);
}

Result<FragmentCounts> Headless::count_fragments(const DrawData& data,
                                                 const ImageOptions& options) {
  return host_->render<FragmentCounts>(data, options, Product::Counts);
}

Result<Accelerator*> Headless::start_simulator(const SimulatorOptions& options) {
  return host_->start_simulator(options);
}

Simulator* Headless::simulator() {
  return host_->simulator();
}

void Headless::collide_with_pictures(float thickness) {
  host_->collide_with_pictures(thickness);
}

Result<> Headless::simulate() {
  return host_->simulate(false);
}

Result<> Headless::settle(World& world, Vec3 wind) {
  MOTE_TRY(host_->simulate(true));
  const Status status = world.step(0, wind);
  return status == Status::Ok ? Result<>() : Error{describe(status)};
}

HeadlessCost Headless::take_cost() {
  return host_->meter().take();
}

std::string Headless::device_name() const {
  return host_->own().device().properties.deviceName;
}

bool Headless::is_software() const {
  return host_->own().device().properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
}

std::uint32_t Headless::max_size() const {
  return max_target_size(host_->own().device());
}

std::vector<std::string> Headless::take_validation_messages() {
  return host_->own().instance().take_validation_messages();
}

}  // namespace mote::vulkan
