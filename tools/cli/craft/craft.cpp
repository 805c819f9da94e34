#include "craft/craft.h"

#include <fmt/core.h>

#include <algorithm>

#include "craft/contrast.h"
#include "craft/flashes.h"
#include "craft/lives.h"
#include "craft/reel.h"
#include "craft/rhythm.h"

namespace mote::cli {
namespace {

constexpr double kLongestReel = 20;  // seconds
constexpr double kFrame = 1 / kReelFps;

constexpr double kLeastContrast = 5;        // L*: twice what can just be seen
constexpr double kLeastFollowThrough = 30;  // percent
constexpr double kMostSeam = 3;             // times the other steps
constexpr double kMostFlicker = 6;          // cycles a second
constexpr double kMostFlashes = 3;          // a second

double presence_score(const Tones& /*before*/, const Tones& now) {
  return now.presence();
}

double change_score(const Tones& before, const Tones& now) {
  return now.change_from(before);
}

// Motion alone scores nothing.
double swing_score(const Tones& before, const Tones& now) {
  return std::abs(now.light - before.light) + std::abs(now.shade - before.shade);
}

// Where to look for the layer that is behind a finding, and by what.
struct Suspicion {
  double from = 0;
  double to = 0;
  Reel::Score score;
};

class Critic {
 public:
  Critic(const ProfilePlan& plan, vulkan::Headless& headless)
      : plan_(plan), headless_(headless), lives_(plan.shot) {}

  Result<Craft> measure() {
    Result<> done = watch();
    // Decals, lights and distortion show only on a scene.
    if (std::ranges::any_of(beats_, [](const Beat& beat) { return beat.presence() > 0; })) {
      fullest_ = std::ranges::max(beats_, {}, &Beat::presence).time;
      for (const auto judge : {&Critic::judge_contrast, &Critic::judge_timing, &Critic::judge_seam,
                               &Critic::judge_flicker, &Critic::judge_flashes}) {
        done = done ? (this->*judge)() : done;
      }
    }
    if (!done) {
      return done.error();
    }
    for (const Reading& reading : lives_.readings()) {
      craft_.readings.push_back(reading);
    }
    return craft_;
  }

 private:
  Result<> watch() {
    auto reel = Reel::create(plan_, headless_);
    if (!reel) {
      return reel.error();
    }
    Playback& playback = reel->playback();
    const auto [begin, end] = plan_.shot.interval;
    const long frames = std::max(1L, std::lround(std::min(end, begin + kLongestReel) * kReelFps));
    Tones before;
    for (long frame = 1; frame <= frames; ++frame) {
      const double time = static_cast<double>(frame) * kFrame;
      if (Result<> advanced = playback.advance_to(time); !advanced) {
        return advanced;
      }
      lives_.look(playback);
      if (time < begin) {
        continue;
      }
      const auto image = reel->draw_small();
      if (!image) {
        return image.error();
      }
      Tones now(*image);
      const double clock = playback.world().time(playback.performers().front().instance());
      beats_.push_back({time, clock, now.light, now.shade, now.change_from(before)});
      craft_.presence.push_back({time, now.presence()});
      flashes_.add(time, *image);
      before = std::move(now);
    }
    return {};
  }

  // The finding lacks its layer, and is kept only if the reading is past its limit.
  Result<> note(Reading reading, Finding finding, const Suspicion& suspicion) {
    if (reading.is_past_limit()) {
      auto reel = Reel::create(plan_, headless_);
      const auto layer =
          reel ? reel->blame(suspicion.from, suspicion.to, suspicion.score) : reel.error();
      if (!layer) {
        return layer.error();
      }
      finding.layer = *layer;
      reading.finding = std::move(finding);
    }
    craft_.readings.push_back(std::move(reading));
    return {};
  }

  Suspicion whatever_shows_most() const { return {fullest_ - kFrame, fullest_, presence_score}; }

  // The better of two moments, since the fullest may be a flash.
  Result<Contrasts> best_contrasts() {
    auto reel = Reel::create(plan_, headless_);
    if (!reel) {
      return reel.error();
    }
    const double middle = middle_of(beats_);
    Contrasts best{};
    for (const double time : {std::min(fullest_, middle), std::max(fullest_, middle)}) {
      const Result<> advanced = reel->playback().advance_to(time);
      const auto image = advanced ? reel->draw_large() : advanced.error();
      if (!image) {
        return image.error();
      }
      std::ranges::transform(best, contrasts_of(*image), best.begin(), std::ranges::max);
    }
    return best;
  }

  Result<> judge_contrast() {
    struct Backdrop {
      const char* name;
      const char* key;
      const char* fix;
    };
    constexpr Backdrop kBackdrops[] = {
        {"white", "outline", "Give it a dark 'outline', or add a darker layer blended by alpha."},
        {"black", "color", "Lighten it, or give it a bright core or rim."},
        {"its own hue", "color", "Give it a core that is lighter or a rim that is darker."}};
    const Result<Contrasts> contrasts = best_contrasts();
    Result<> done = contrasts ? Result<>() : contrasts.error();
    for (std::size_t index = 0; done && index < contrasts->size(); ++index) {
      const auto& [name, key, fix] = kBackdrops[index];
      const double value = (*contrasts)[index];
      done = note(
          {Check::Contrast, fmt::format("Contrast on {}", name), "L*", value, kLeastContrast, true},
          {{},
           key,
           fmt::format("The effect is lost on {}, from which it differs by {:.1f} L*.", name,
                       value),
           fix},
          whatever_shows_most());
    }
    return done;
  }

  Result<> judge_timing() {
    const double peak = std::ranges::max(beats_, {}, &Beat::presence).presence();
    if (plan_.endless || beats_.back().presence() > 0.05 * peak) {
      return {};
    }
    craft_.timing = timing_of(beats_);
    const double share = 100 * craft_.timing->follow_through;
    return note(
        {Check::Timing, "Follow-through", "%", share, kLeastFollowThrough, true},
        {{},
         "life",
         fmt::format("The effect ends abruptly: {:.0f}% of it comes after its peak.", share),
         "Let it live longer and fade, or add smoke or embers that linger."},
        whatever_shows_most());
  }

  Result<> judge_seam() {
    const double period = plan_.shot.playback.once ? 0 : plan_.effect.loop_period();
    const std::optional<Seam> seam = period > 0 ? seam_of(beats_, period) : std::nullopt;
    if (!seam) {
      return {};
    }
    return note({Check::Seam, "Seam of the loop", "times", seam->ratio, kMostSeam},
                {{},
                 "opacityOverLife",
                 fmt::format("The picture jumps where the loop repeats, at {:.2f} s: it changes "
                             "{:.1f} times as much as in other steps.",
                             seam->time, seam->ratio),
                 "Fade it in and out, with a 'life' of two loops so that they overlap."},
                {seam->time - kFrame, seam->time, change_score});
  }

  Result<> judge_flicker() {
    const auto [cycles, end] = flicker_of(beats_);
    return note({Check::Flicker, "Flicker", "a second", cycles, kMostFlicker},
                {{},
                 "opacityOverLife",
                 fmt::format("The whole effect swings by a quarter or more, {:g} times in the "
                             "second up to {:.2f} s.",
                             cycles, end),
                 "Change it more slowly, or have more particles overlap for longer."},
                {end - 1 / kMostFlicker, end, swing_score});
  }

  Result<> judge_flashes() {
    const auto [cycles, end] = flashes_.worst();
    return note({Check::Flash, "Flashes", "a second", cycles, kMostFlashes},
                {{},
                 "color",
                 fmt::format("It flashes {:g} times in the second up to {:.2f} s, which can cause "
                             "seizures. WCAG 2.3.1 allows 3.",
                             cycles, end),
                 "Make it dimmer or smaller, or have it flash less often."},
                {end - 1 / kMostFlashes, end, swing_score});
  }

  const ProfilePlan& plan_;
  vulkan::Headless& headless_;
  LifeWatch lives_;
  FlashMeter flashes_;
  std::vector<Beat> beats_;
  double fullest_ = 0;  // the time of the greatest presence
  Craft craft_;
};

}  // namespace

Result<Craft> measure_craft(const ProfilePlan& plan, vulkan::Headless& headless) {
  return Critic(plan, headless).measure();
}

}  // namespace mote::cli
