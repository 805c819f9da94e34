#include "profile/cost.h"

#include <algorithm>
#include <chrono>
#include <map>

#include "profile/counts.h"
#include "profile/fill.h"
#include "shot/stills.h"

namespace mote::cli {
namespace {

// The cost of an effect or of a layer, as its frames come.
class CostTally {
 public:
  void add_particles(std::uint64_t alive, double charged) {
    cost_.particles = std::max(cost_.particles, alive);
    cost_.charged_particles = std::max(cost_.charged_particles, charged);
  }

  void add_view(const DrawData& data) {
    cost_.draw_calls = std::max(cost_.draw_calls, draw_calls(data));
    textures_.add(data);
  }

  void add_material(const Material& material) { textures_.add(material); }

  // `weight` is the share of the time that the frame stands for.
  void add_fill(const Fill& fill, double weight) {
    cost_.mean_fill += weight * fill.screens;
    mean_coverage_ += weight * fill.coverage;
    cost_.peak_fill = std::max(cost_.peak_fill, fill.screens);
    cost_.coverage = std::max(cost_.coverage, fill.coverage);
    cost_.peak_overdraw = std::max(cost_.peak_overdraw, fill.peak_overdraw);
  }

  Cost cost() const {
    Cost cost = cost_;
    cost.texture_mebibytes = textures_.mebibytes();
    cost.mean_overdraw = mean_coverage_ > 0 ? cost.mean_fill / mean_coverage_ : 0;
    return cost;
  }

 private:
  Cost cost_;
  TextureSet textures_;
  double mean_coverage_ = 0;
};

// A sample stands for the part of the interval that is nearer to it than to any other.
double weight_of_sample(const ProfilePlan& plan, std::size_t index) {
  const auto [begin, end] = plan.shot.interval;
  const std::vector<double>& times = plan.samples;
  const double from = index == 0 ? begin : (times[index - 1] + times[index]) / 2;
  const double to = index + 1 == times.size() ? end : (times[index] + times[index + 1]) / 2;
  return end > begin ? (std::clamp(to, begin, end) - std::clamp(from, begin, end)) / (end - begin)
                     : 1;
}

// Light and scenery change no count, and take time.
vulkan::ImageOptions counting_options(const Shot& shot, Quality tier) {
  vulkan::ImageOptions image{.width = shot.image.width,
                             .height = shot.image.height,
                             .stage = vulkan::Stage::None,
                             .background = vulkan::Background::Transparent,
                             .lighting = {.shadows = 0, .glow = 0},
                             .draw = shot.image.draw};
  image.draw.quality = tier;
  return image;
}

class CostMeter {
 public:
  CostMeter(const ProfilePlan& plan, const Viewing& viewing, Playback& playback, Gpu& gpu)
      : plan_(plan),
        viewing_(viewing),
        playback_(playback),
        world_(playback.world()),
        headless_(gpu.headless()),
        image_(counting_options(plan.shot, viewing.tier)) {}

  Result<> play() {
    const double end = plan_.shot.interval.end;
    std::size_t sample = 0;
    int steps = 0;
    do {
      const double frame_end = std::min((steps + 1) / plan_.shot.playback.fps, end);
      const bool is_sample =
          sample < plan_.samples.size() && plan_.samples[sample] <= frame_end + kSlack;
      const double time = is_sample ? plan_.samples[sample] : frame_end;
      steps += time >= frame_end - kSlack ? 1 : 0;
      Result<> done = step_to(time);
      done = done && is_sample ? count_fill(weight_of_sample(plan_, sample++)) : done;
      if (!done) {
        return done;
      }
    } while (playback_.time() < end - kSlack || sample < plan_.samples.size());
    return {};
  }

  CostRun result() {
    run_.total = total_.cost();
    std::ranges::sort(step_times_);
    run_.total.step_milliseconds = step_times_.empty() ? 0 : step_times_[step_times_.size() / 2];
    for (std::size_t index = 0; index < world_.layer_count(); ++index) {
      if (const auto layer = layers_.extract(name_of(world_.layer_counts(index)))) {
        run_.layers.push_back({layer.key(), layer.mapped().cost()});
      }
    }
    return run_;
  }

 private:
  Camera camera_at(double time) const {
    Camera camera = plan_.shot.camera_at(time);
    if (viewing_.distance) {
      const auto own = static_cast<float>(own_distance(plan_.shot));
      const auto wanted = static_cast<float>(*viewing_.distance);
      camera.position = camera.position + axes_of(camera).forward * (own - wanted);
      camera.ortho_height *= wanted / own;
      camera.far_plane += wanted;
    }
    return camera;
  }

  Result<> step_to(double time) {
    camera_ = camera_at(time);
    if (viewing_.distance) {
      world_.set_viewers({&camera_, 1});
    }
    const auto start = std::chrono::steady_clock::now();
    const Result<> advanced = playback_.advance_to(time);
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    if (Result<> heard = advanced ? playback_.hear_gpu() : advanced; !heard) {
      return heard;
    }
    const std::uint64_t alive = world_.counts().particles.alive;
    if (alive > 0 && time >= plan_.shot.interval.begin) {
      step_times_.push_back(took.count());
    }
    total_.add_particles(alive, charged_particles(world_, plan_.effect.budget()));
    run_.particles.push_back({time, static_cast<double>(alive)});
    if (viewing_.by_layer) {
      count_layers();
    }
    if (alive > kGreatCrowd) {
      return {};
    }
    const auto data = collect_view(world_, camera_, list_);
    if (!data) {
      return data.error();
    }
    total_.add_view(*data);
    return {};
  }

  void count_layers() {
    for (std::size_t index = 0; index < world_.layer_count(); ++index) {
      const LayerCounts layer = world_.layer_counts(index);
      if (layer.particles.alive == 0) {
        continue;
      }
      CostTally& tally = layers_[name_of(layer)];
      tally.add_particles(layer.particles.alive, charged_particles(layer));
      if (layer.material != nullptr) {
        tally.add_material(*layer.material);
      }
    }
  }

  Result<> count_fill(double weight) {
    const Result<Fill> whole = count_view(total_, weight, std::nullopt);
    if (!whole) {
      return whole.error();
    }
    run_.fill.push_back({playback_.time(), whole->screens});
    for (std::size_t index = 0; viewing_.by_layer && index < world_.layer_count(); ++index) {
      const LayerCounts layer = world_.layer_counts(index);
      const Result<Fill> own =
          layer.particles.alive > 0 ? count_view(layers_[name_of(layer)], weight, index) : Fill{};
      if (!own) {
        return own.error();
      }
    }
    return {};
  }

  Result<Fill> count_view(CostTally& tally, double weight, std::optional<std::size_t> layer) {
    const auto data = collect_view(world_, camera_, list_, {.only_layer = layer});
    if (!data) {
      return data.error();
    }
    tally.add_view(*data);
    if (draw_calls(*data) == 0) {
      return Fill{};
    }
    const auto counts =
        headless_.count_fragments(as_at_full_size(*data, image_.height, materials_), image_);
    if (!counts) {
      return counts.error();
    }
    const Fill fill = fill_of(*counts);
    tally.add_fill(fill, weight);
    return fill;
  }

  const ProfilePlan& plan_;
  const Viewing& viewing_;
  Playback& playback_;
  World& world_;
  vulkan::Headless& headless_;
  vulkan::ImageOptions image_;
  Camera camera_;
  DrawList list_;
  std::vector<Material> materials_;
  CostTally total_;
  std::map<LayerName, CostTally> layers_;
  std::vector<double> step_times_;
  CostRun run_;
};

}  // namespace

double own_distance(const Shot& shot) {
  return std::max(length(shot.target - shot.camera.position), shot.camera.near_plane);
}

Result<CostRun> measure_cost(const ProfilePlan& plan, const Viewing& viewing, Gpu& gpu) {
  PlaybackOptions options = plan.shot.playback;
  options.quality = viewing.tier;
  auto playback = Playback::create(plan.effect, options, &gpu);
  if (!playback) {
    return playback.error();
  }
  CostMeter meter(plan, viewing, *playback, gpu);
  if (const Result<> played = meter.play(); !played) {
    return played.error();
  }
  if (viewing.by_layer) {
    playback->warn_of_losses();
  }
  return meter.result();
}

}  // namespace mote::cli
