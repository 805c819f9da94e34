// Pictures of particles with no window and no Vulkan code of your own:
//
//   auto headless = mote::vulkan::Headless::create();
//   auto image = headless->render(draw_list.data(), {.width = 640, .height = 360});
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "mote/draw_list.h"
#include "mote/result.h"
#include "mote/spot.h"
#include "mote/vulkan/draw_options.h"
#include "mote/vulkan/lighting.h"
#include "mote/vulkan/post_options.h"
#include "mote/vulkan/simulator_options.h"

namespace mote {
class Accelerator;
class World;
}  // namespace mote

namespace mote::vulkan {

class Simulator;

// What stands behind and under the particles.
enum class Stage : std::uint8_t {
  None,
  Ground,  // a level floor that hides what is below it and fades into the background
};

enum class Background : std::uint8_t {
  Backdrop,     // a dusk gradient, on which both black smoke and white steam show
  Color,        // `background_color`
  Transparent,  // a ground is then unseen, but still hides what is below it
  Sky,          // `sky`, with thin clouds and the sun
};

// Linear light, each channel from 0 to 100. The defaults are a clear day.
struct Sky {
  Rgb zenith{0.1f, 0.24f, 0.58f};
  Rgb horizon{0.52f, 0.62f, 0.72f};
  Rgb ground{0.24f, 0.22f, 0.19f};  // the ground's own colour, before it is lit
};

// A solid that hides particles, takes decals and casts the sun's shadow.
struct Prop {
  const Mesh* mesh = nullptr;
  Position position{};
  Axes axes{};         // its rotation and scale. They may mirror it, but not flatten it
  Rgb color{1, 1, 1};  // linear, 0 to 1; it multiplies the colours and textures of the mesh
};

// The edges of a box along the world's axes, one pixel wide, over the finished picture.
struct WireBox {
  Position min{};
  Position max{};
  Rgb color{0.2f, 1, 0.3f};  // linear, 0 to 1
};

struct ImageOptions {
  // Pixels, from 1 to `Headless::max_size()`. Give the camera the same aspect.
  std::uint32_t width = 1280;
  std::uint32_t height = 720;

  Stage stage = Stage::Ground;
  double ground_height = 0;  // metres, in the world
  std::span<const Prop> props{};

  Background background = Background::Backdrop;
  Rgb background_color{};  // sRGB, 0 to 1. It comes out as given, with or without `post`
  Sky sky{};

  // Off, only distortion is left of `post_options`: linear light is clamped and encoded as sRGB.
  bool post = true;
  PostOptions post_options{};

  Lighting lighting{};  // its `sun_shadow` is replaced by the stage's own

  DrawOptions
      draw{};  // its `quality` also sets the tier of post, and its overdraw view has no post
  std::uint32_t samples =
      1;  // a pixel, to smooth the edges of meshes: 1 or 4, or 2 or 8 on most GPUs
  bool reversed_depth = true;  // how the stage stores its depth; the other way is less precise

  std::span<const WireBox> boxes{};
};

// In both kinds of image, rows run from the top with no padding, and a pixel is R, G, B, A.

// sRGB with straight alpha, as in a PNG. Added light gets the least alpha that can carry it.
struct Image {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<std::uint8_t> pixels;
};

// Linear light with premultiplied alpha, as in an EXR: after bloom and before tone mapping.
struct LinearImage {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<float> pixels;
};

// For each pixel, the fragments of particles that were rasterized, hidden or not. One at half
// resolution is shared among its four pixels.
struct FragmentCounts {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<float> pixels;
};

struct HeadlessOptions {
  // Turns on Vulkan's validation layer with its synchronization checks. It is slow.
  bool validate = false;
  // Where the shaders of `shade` and `displace` are kept between runs. Empty for nowhere.
  std::filesystem::path cache_folder{};
  // Fills in `HeadlessCost::times`, on a device that has timestamps.
  bool measures_time = false;
};

struct HeadlessCost {
  double cpu_seconds = 0;  // to upload and record, without the wait
  std::uint64_t bytes_uploaded = 0;
  std::uint64_t commands = 0;  // of the simulator
  // One for each name: the simulator's, if it measures time, and "look", "sort", "light", "stage",
  // "draw" and "post" for pictures.
  std::vector<PassTime> times{};
};

// Owns a Vulkan 1.3 device: a GPU if there is one, else a software driver. Making one is slow, so
// keep it for all frames and sizes. Use it from one thread at a time.
class Headless {
 public:
  // With no Vulkan loader or driver, the error says what to install.
  static Result<Headless> create(const HeadlessOptions& options = {});

  Headless(Headless&& other) noexcept;
  Headless& operator=(Headless&& other) noexcept;
  ~Headless();

  // Each waits for the device to finish.
  Result<Image> render(const DrawData& data, const ImageOptions& options);
  Result<LinearImage> render_linear(const DrawData& data, const ImageOptions& options);
  Result<FragmentCounts> count_fragments(const DrawData& data, const ImageOptions& options);

  // Makes the one simulator of this device, and gives what WorldOptions takes of it. The worlds
  // must go before this does.
  Result<Accelerator*> start_simulator(const SimulatorOptions& options);
  Simulator* simulator();  // null until then

  // From now on, layers on the GPU that say `collide` meet the ground and the props of the last
  // picture, as a SceneDepth of this thickness. 0 turns it off.
  void collide_with_pictures(float thickness);

  // Runs the steps that the worlds have taken, and waits. Call it after each.
  Result<> simulate();
  // Brings a world's counts, bounds and particles up to date with the device, by a step of no time.
  Result<> settle(World& world, Vec3 wind = {});

  // The sum over all the calls since the last of this.
  HeadlessCost take_cost();

  std::string device_name() const;
  bool is_software() const;  // whether the CPU is doing a GPU's work

  // The device's limit on an image's width and on its height.
  std::uint32_t max_size() const;

  // The validation layer's warnings and errors since the last call.
  std::vector<std::string> take_validation_messages();

 private:
  class Host;

  explicit Headless(std::unique_ptr<Host> host);

  std::unique_ptr<Host> host_;
};

}  // namespace mote::vulkan
