#include "sheet/sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sheet/codes.h"
#include "sheet/flow.h"
#include "sheet/light_maps.h"
#include "sheet/loop.h"
#include "terminal/messages.h"

namespace mote::cli::sheet {
namespace {

constexpr std::uint32_t kGlanceSide = 48;  // pixels
constexpr double kTolerableShade = 0.02;   // of all that a sheet hides

// Motion is tracked through small pictures, at about this rate if there is room for them.
constexpr std::uint32_t kTrackingSide = 128;
constexpr double kTrackingFps = 48;
constexpr std::uint32_t kMostTrackingSteps = 8;
constexpr float kLeastMotionScale = 1e-3f;
constexpr float kPlainToSee = 0.1f;  // as an alpha

// A sheet as it is being baked.
struct Job {
  Rig& rig;
  const Options& options;
  Sheet& sheet;

  bool is_toned() const { return !options.is_exr && rig.plan.shot.image.post; }
  Take take(std::string label) const {
    return {std::move(label), sheet.window.camera, sheet.window.size, options.supersampling};
  }
  void clear_borders(Frames& frames) const {
    for (Picture& frame : frames) {
      clear_border(frame, options.padding, sheet.window.feather);
    }
  }
};

// A look at small frames, before the time goes into large ones.
Result<> glance(const Job& job) {
  const Window& window = job.sheet.window;
  const auto frames =
      job.rig.film_light({"checking", window.camera, reduced_to(window.size, kGlanceSide)});
  if (!frames) {
    return frames.error();
  }
  double shown = 0;
  double hidden = 0;
  for (const Picture& frame : *frames) {
    for (const Texel& texel : frame.texels) {
      shown += texel.presence();
      hidden += texel.a;
    }
  }
  if (shown <= 0) {
    return nothing_to_see(job.rig);
  }
  if (job.sheet.alpha == Alpha::Straight && shown - hidden > kTolerableShade * shown) {
    print_warning(fmt::format(
        "'{}' adds light, which straight alpha cannot do without hiding what is behind: that is "
        "{:.0f}% of the sheet's alpha. If the engine can blend it, give --alpha premultiplied",
        job.sheet.effect, 100 * (1 - hidden / shown)));
  }
  return {};
}

Result<std::vector<Picture>> develop_color(const Job& job, const Pose& pose) {
  auto color = job.is_toned() ? pose.draw_toned() : pose.draw();
  if (color && job.is_toned() && job.sheet.alpha == Alpha::Premultiplied) {
    const auto linear = pose.draw();
    if (!linear) {
      return linear.error();
    }
    for (std::size_t index = 0; index < linear->texels.size(); ++index) {
      color->texels[index].a = linear->texels[index].a;
    }
  }
  return color ? Result<Frames>(Frames{std::move(*color)}) : color.error();
}

Result<> bake_color(const Job& job) {
  auto maps = job.rig.film(job.take(job.sheet.effect),
                           [&](const Pose& pose) { return develop_color(job, pose); });
  if (!maps) {
    return maps.error();
  }
  job.clear_borders(job.sheet.maps[Map::Color] = std::move(maps->front()));
  return {};
}

// The longest vector on anything that shows. Longer ones in the clear would only cost precision.
float longest_seen(const Frames& motion, const Frames& color) {
  float longest = kLeastMotionScale;
  for (std::size_t frame = 0; frame < motion.size(); ++frame) {
    const Picture& next = color[(frame + 1) % color.size()];
    for (std::size_t index = 0; index < next.texels.size(); ++index) {
      const Texel vector = motion[frame].texels[index];
      if ((color[frame].texels[index] + next.texels[index]).presence() > kPlainToSee) {
        longest = std::max({longest, std::abs(vector.r), std::abs(vector.g)});
      }
    }
  }
  return std::min(longest, 1.0f);
}

Result<> bake_motion(const Job& job) {
  Sheet& sheet = job.sheet;
  const std::uint32_t cells = sheet.layout.frames * sheet.layout.directions;
  const double most = std::min(kMostTrackingSteps / 2, kMostCells / cells);
  Take take = job.take("motion");
  take.size = reduced_to(take.size, kTrackingSide);
  take.supersampling = 1;
  take.steps = 2 * static_cast<std::uint32_t>(
                       std::clamp(std::round(kTrackingFps / 2 / sheet.fps()), 1.0, most));
  const auto film = job.rig.film_light(take);
  if (!film) {
    return film.error();
  }
  Frames& motion = sheet.maps[Map::Motion];
  const std::uint32_t each = sheet.layout.frames * take.steps;
  for (auto start = film->begin(); start != film->end(); start += each) {
    for (const Picture& frame : track_motion({start, start + each}, take.steps, sheet.loops)) {
      motion.push_back(resized(frame, sheet.window.size));
    }
  }
  sheet.motion_scale = longest_seen(motion, sheet.maps[Map::Color]);
  const auto coded = [&](float share) {
    return std::clamp(0.5f + 0.5f * share / sheet.motion_scale, 0.0f, 1.0f);
  };
  for (Picture& frame : motion) {
    for (Texel& vector : frame.texels) {
      vector = {coded(vector.r), coded(vector.g), 0, 1};
    }
  }
  return {};
}

Result<> bake_normals(const Job& job) {
  auto maps = job.rig.film(job.take("normals"), develop_normals);
  if (!maps) {
    return maps.error();
  }
  Frames& normals = job.sheet.maps[Map::Normals] = std::move(maps->front());
  job.clear_borders(normals);
  std::ranges::for_each(normals, finish_normals);
  return {};
}

Result<> bake_six_way(const Job& job) {
  auto filmed = job.rig.film(
      job.take("six-way"), [&](const Pose& pose) { return develop_six_way(pose, job.is_toned()); });
  if (!filmed) {
    return filmed.error();
  }
  std::vector<Frames>& parts = *filmed;
  for (Frames& part : parts) {
    job.clear_borders(part);
  }
  for (std::size_t frame = 0; frame < parts[Albedo].size(); ++frame) {
    finish_six_way(parts[Positive][frame], parts[Albedo][frame]);
    finish_six_way(parts[Negative][frame], parts[Albedo][frame]);
    for (Texel& texel : parts[Emission][frame].texels) {
      texel.a = 1;
    }
  }
  job.sheet.maps[Map::Positive] = std::move(parts[Positive]);
  job.sheet.maps[Map::Negative] = std::move(parts[Negative]);
  job.sheet.maps[Map::Albedo] = std::move(parts[Albedo]);
  job.sheet.maps[Map::Emission] = std::move(parts[Emission]);
  return {};
}

// A player that stumbles at the end of a loop then does so where it shows least.
void begin_at_quietest(Sheet& sheet) {
  const std::uint32_t first = quietest_frame(sheet.maps[Map::Color], sheet.layout.frames);
  sheet.start += first / sheet.fps();
  for (auto& [map, frames] : sheet.maps) {
    begin_loops_at(frames, sheet.layout.frames, first);
  }
}

Picture straightened(Picture frame) {
  for (Texel& texel : frame.texels) {
    texel.a = texel.presence();
  }
  divide_by_alpha(frame);
  return frame;
}

// What the cells after the last frame hold.
Texel rest_of(Map map) {
  if (map == Map::Motion || map == Map::Normals) {
    return {0.5f, 0.5f, map == Map::Normals ? 1.0f : 0.0f, 1};
  }
  return {0, 0, 0, map == Map::Emission ? 1.0f : 0.0f};
}

}  // namespace

std::string_view name_of(Map map) {
  constexpr std::string_view kNames[] = {"color",    "motion", "normal",  "positive",
                                         "negative", "albedo", "emission"};
  return kNames[static_cast<std::size_t>(map)];
}

std::vector<Map> maps_asked_for(const Options& options) {
  std::vector<Map> maps{Map::Color};
  if (options.motion) {
    maps.push_back(Map::Motion);
  }
  if (options.normals) {
    maps.push_back(Map::Normals);
  }
  if (options.six_way) {
    maps.insert(maps.end(), {Map::Positive, Map::Negative, Map::Albedo, Map::Emission});
  }
  return maps;
}

Result<Sheet> bake_sheet(Rig& rig, const Options& options) {
  const auto window = choose_window(rig, options);
  if (!window) {
    return window.error();
  }
  const Plan& plan = rig.plan;
  Sheet sheet{.effect = std::string(rig.effect.name()),
              .layout = plan.layout,
              .window = *window,
              .start = plan.from,
              .length = plan.length,
              .loops = plan.loops,
              .has_ground = plan.has_ground(),
              .alpha = options.chosen_alpha()};
  const std::pair<bool, Result<> (*)(const Job&)> stages[] = {{true, glance},
                                                              {true, bake_color},
                                                              {options.motion, bake_motion},
                                                              {options.normals, bake_normals},
                                                              {options.six_way, bake_six_way}};
  for (const auto& [is_wanted, stage] : stages) {
    if (const Result<> done = is_wanted ? stage({rig, options, sheet}) : Result<>(); !done) {
      return done.error();
    }
  }
  if (sheet.loops) {
    begin_at_quietest(sheet);
  }
  return sheet;
}

Result<std::string> encode_map(const Sheet& sheet, Map map, bool as_exr) {
  const bool has_alpha = map == Map::Color || map == Map::Albedo;
  const auto columns = static_cast<int>(sheet.layout.grid.columns);
  Picture whole(sheet.size(), rest_of(map));
  for (int cell = 0; const Picture& baked : sheet.maps.at(map)) {
    const Picture frame = has_alpha && sheet.alpha == Alpha::Straight ? straightened(baked) : baked;
    for (int y = 0; y < frame.height; ++y) {
      std::copy_n(&frame.texels[y * frame.width], frame.width,
                  &whole.at(cell % columns * frame.width, cell / columns * frame.height + y));
    }
    ++cell;
  }
  const bool is_light = has_alpha || map == Map::Emission;
  return as_exr ? to_exr(whole) : to_png(whole, is_light ? Coding::Srgb : Coding::Plain);
}

}  // namespace mote::cli::sheet
