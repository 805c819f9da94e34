#include "mote/host_space.h"

#include <gtest/gtest.h>

#include "flat/pictures.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

// A host, as its own manual would describe it.
struct Host {
  HostSpace space;
  Vec3 right;
  Vec3 up;
  Vec3 forward;
  bool is_left_handed = false;

  // Of so many metres each way.
  Vec3 step(float rightward, float upward, float ahead) const {
    return (right * rightward + up * upward + forward * ahead) *
           static_cast<float>(1 / space.meters_per_unit);
  }

  // Its own look-at and projection, for a square picture of 90 degrees: pixels from the top left.
  Vec3 pixel_of(Position place, const Camera& camera, float side) const {
    const Vec3 ahead = camera.forward * (1 / length(camera.forward));
    Vec3 across = is_left_handed ? cross(up, ahead) : cross(ahead, up);
    across = across * (1 / length(across));
    const Vec3 above = is_left_handed ? cross(ahead, across) : cross(across, ahead);
    const Vec3 seen = place - camera.position;
    return Vec3{1 + dot(seen, across) / dot(seen, ahead), 1 - dot(seen, above) / dot(seen, ahead),
                0} *
           (side / 2);
  }
};

constexpr Host kHosts[] = {{{}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
                           {{kYUpLeftHanded}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, true},
                           {{kZUpRightHanded}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                           {{kZUpLeftHanded, 0.01}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, true}};

Vec3 centre_of_light(const Picture& picture, std::size_t channel) {
  Vec3 sum;
  for (std::size_t pixel = 0; pixel < picture.pixels.size() / 4; ++pixel) {
    const std::size_t row = pixel / picture.width;
    sum = sum + Vec3{static_cast<float>(pixel % picture.width) + 0.5f,
                     static_cast<float>(row) + 0.5f, 0} *
                    picture.pixels[4 * pixel + channel];
  }
  return sum * static_cast<float>(1 / sum_of(picture, channel));
}

TEST(HostSpace, AnEffectIsWhereTheHostsOwnCameraPutsItUprightAndNotMirrored) {
  constexpr std::uint32_t kSide = 96;
  for (const Host& host : kHosts) {
    // Red lies to the effect's right, green ahead of it, and blue falls 1.226 m in half a second.
    Stage stage(R"(test: {layers: [
      {kind: sprite, count: 1, blend: additive, color: [1, 0, 0], radius: 0.3, offset: [1, 0, 0]},
      {kind: sprite, count: 1, blend: additive, color: [0, 1, 0], radius: 0.3, offset: [0, 0, -2]},
      {kind: sprite, count: 1, blend: additive, color: [0, 0, 1], radius: 0.3, gravity: 1}]})");
    const Position spot = Position{100, 200, 300};
    const Camera camera{.position = spot + host.step(-2, 2, -3),
                        .forward = host.step(1, -1, 3),
                        .up = host.up,
                        .fov = 90,
                        .aspect = 1};
    stage.play({.position = host.space.to_mote(spot)});
    stage.run_until(0.5);
    DrawList list;
    stage.world.collect(host.space.to_mote(camera), list);
    const Vec3 marks[] = {host.step(1, 0, 0), host.step(0, 0, 2), host.step(0, -1.226f, 0)};
    for (const auto draw : {vulkan_picture, plain_picture}) {
      const Picture picture = draw(list.data(), kSide, kSide);
      for (std::size_t mark = 0; mark < 3; ++mark) {
        EXPECT_TRUE(is_near(centre_of_light(picture, mark),
                            host.pixel_of(spot + marks[mark], camera, kSide), 0.2));
      }
    }
    EXPECT_TRUE(is_near(host.space.from_mote(stage.particles()[0].position), spot + marks[0]));
  }
}

TEST(HostSpace, AnEffectTurnsWithAnObjectOfTheHosts) {
  for (const Host& host : kHosts) {
    // It has been rolled, so that its up points right and its right points down.
    const auto rolled = [&](Vec3 v) {
      return host.right * dot(v, host.up) - host.up * dot(v, host.right) +
             host.forward * dot(v, host.forward);
    };
    Stage stage(one_layer("count: 1, offset: [1, 2, -3], velocity: [0, 0, 0]"));
    stage.play({.axes = host.space.to_mote(
                    Axes{rolled({1, 0, 0}), rolled({0, 1, 0}), rolled({0, 0, 1})})});
    stage.run_until(0.1);
    const Vec3 offset = stage.only_particle().position - Position{};
    EXPECT_TRUE(is_near(host.space.from_mote(offset), host.step(2, -1, 3)));
  }
}

}  // namespace
}  // namespace mote::testing
