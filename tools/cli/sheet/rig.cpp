#include "sheet/rig.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <numbers>
#include <utility>

#include "images/srgb.h"
#include "sheet/codes.h"
#include "sheet/loop.h"
#include "shot/film.h"
#include "shot/stills.h"
#include "terminal/messages.h"
#include "terminal/progress.h"

namespace mote::cli::sheet {
namespace {

// The world goes round the other way, with the camera and the sun.
Vec3 turned_against(const Plan& plan, std::uint32_t direction, Vec3 vector) {
  const auto angle = static_cast<float>(2 * std::numbers::pi * direction / plan.layout.directions);
  return {vector.x * std::cos(angle) - vector.z * std::sin(angle), vector.y,
          vector.z * std::cos(angle) + vector.x * std::sin(angle)};
}

vulkan::ImageOptions image_of_take(const Plan& plan, const Take& take, const World& world) {
  vulkan::ImageOptions image = image_at(plan.shot, world, 0);
  image.width = take.size.width * take.supersampling;
  image.height = take.size.height * take.supersampling;
  image.background = vulkan::Background::Transparent;
  image.post_options = {.bloom = plan.shot.picture.bloom.value_or(0), .dither = false};
  return image;
}

// Calls `visit` with the number of each direction and its pose.
template <class Visit>
Result<> visit_poses(Rig& rig, const Take& take, Playback& playback, DrawList& list, Visit visit) {
  const Plan& plan = rig.plan;
  for (std::uint32_t direction = 0; direction < plan.layout.directions; ++direction) {
    Camera camera = camera_of_direction(plan, take.camera, direction);
    camera.position = camera.position + plan.travel_at(playback.time());
    const auto data = collect_view(playback.world(), camera, list);
    if (!data) {
      return data.error();
    }
    Pose pose{rig.gpu.headless(), *data, image_of_take(plan, take, playback.world()),
              take.supersampling};
    pose.image.lighting.to_sun = turned_against(plan, direction, pose.image.lighting.to_sun);
    if (Result<> visited = visit(direction, pose); !visited) {
      return visited;
    }
  }
  return {};
}

template <class Visit>
Result<> play_take(Rig& rig, const Take& take, Playback& playback, Visit visit) {
  const Plan& plan = rig.plan;
  const std::uint32_t frames = plan.layout.frames;
  const std::uint32_t count = (frames + (plan.loops ? overlap_of(frames) : 0)) * take.steps;
  const Progress progress(take.label, count);
  DrawList list;
  for (std::uint32_t index = 0; index < count; ++index) {
    const Result<> ready = playback.advance_to(plan.from + plan.frame_time() * index / take.steps);
    if (auto visited = ready ? visit_poses(rig, take, playback, list, visit) : ready; !visited) {
      return visited;
    }
    progress.show(index + 1);
  }
  return {};
}

// `films` has the maps of each direction. Pictures beyond `count` are the overlap of a loop.
std::vector<Frames> joined(std::vector<std::vector<Frames>> films, std::size_t count) {
  std::vector<Frames> maps(films[0].size());
  for (std::vector<Frames>& direction : films) {
    for (std::size_t map = 0; map < maps.size(); ++map) {
      close_loop(direction[map], count);
      std::ranges::move(direction[map], std::back_inserter(maps[map]));
    }
  }
  return maps;
}

// One alpha cannot say that a colour behind is dimmed more than another.
void warn_of_tints(const World& world) {
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    const Blend blend = layer.material != nullptr ? layer.material->blend : Blend::Alpha;
    if (blend == Blend::Multiply || blend == Blend::SoftAdditive) {
      print_warning(fmt::format(
          "layer '{}' of '{}' blends by the colour behind it, which a sheet cannot do; give it "
          "'blend: alpha' or 'blend: additive'",
          layer.layer, layer.effect));
    }
  }
}

}  // namespace

Result<Picture> Pose::draw() const {
  const auto drawn = headless.render_linear(data, image);
  return drawn ? Result<Picture>(shrunk(to_picture(*drawn), supersampling)) : drawn.error();
}

Result<Picture> Pose::draw_toned() const {
  const auto drawn = headless.render(data, image);
  return drawn ? Result<Picture>(shrunk(to_picture(to_linear(*drawn)), supersampling))
               : drawn.error();
}

Camera camera_of_direction(const Plan& plan, Camera first, std::uint32_t direction) {
  first.position = plan.spot() + turned_against(plan, direction, first.position - plan.spot());
  first.up = turned_against(plan, direction, axes_of(first).up);
  first.forward = turned_against(plan, direction, first.forward);
  return first;
}

Result<std::vector<Frames>> Rig::film(const Take& take, const Develop& develop) {
  auto playback = Playback::create(effect, plan.shot.playback, &gpu);
  if (!playback) {
    return playback.error();
  }
  std::vector<std::vector<Frames>> films(plan.layout.directions);  // of each map
  const auto keep = [&](std::uint32_t direction, const Pose& pose) -> Result<> {
    auto pictures = develop(pose);
    if (!pictures) {
      return pictures.error();
    }
    films[direction].resize(pictures->size());
    for (std::size_t map = 0; map < pictures->size(); ++map) {
      films[direction][map].push_back(std::move((*pictures)[map]));
    }
    return {};
  };
  if (const Result<> played = play_take(*this, take, *playback, keep); !played) {
    return played.error();
  }
  if (!std::exchange(has_warned, true)) {
    playback->warn_of_losses();
    warn_of_tints(playback->world());
  }
  return joined(std::move(films), plan.layout.frames * take.steps);
}

Result<Frames> Rig::film_light(const Take& take) {
  auto maps = film(take, [](const Pose& pose) {
    const auto picture = pose.draw();
    return picture ? Result<Frames>(Frames{*picture}) : picture.error();
  });
  return maps ? Result<Frames>(std::move(maps->front())) : maps.error();
}

}  // namespace mote::cli::sheet
