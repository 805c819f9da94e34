// A sheet against the live effect. Each test prints the figures that docs/sheets.md quotes.
#include <cstdio>
#include <numeric>

#include "sheet/baking.h"

namespace mote::cli::sheet {
namespace {

constexpr const char* kSmoke = R"({kind: smoke, rate: 14, life: 1.4, speed: [0.9, 1.3], spread: 18,
    radius: [0.16, 0.24], growth: 0.2, spin: [-0.6, 0.6], turbulence: 0.2, color: "#a09890"})";

constexpr const char* kFire = R"(
    {kind: smoke, rate: 20, life: 0.6, speed: [0.6, 1], radius: [0.14, 0.22], color: "#26211e",
     heatOverLife: [0.9, 0.6, 0]},
    {kind: glow, rate: 12, life: 0.5, speed: 0.5, radius: 0.35, color: [2, 0.7, 0.1]})";

std::string smoke_and_fire() {
  return std::string(kSmoke) + "," + kFire;
}

// The mean error, as a share of the mean of what the live effect does to its background.
class Mismatch {
 public:
  explicit Mismatch(float grey) : grey_(grey) {}

  void add(const Picture& played, const Picture& live) {
    error_ += distance(over(played, grey_), over(live, grey_));
    effect_ += distance(over(live, grey_), over(Picture(live.size()), grey_));
  }
  double share() const { return error_ / effect_; }

 private:
  float grey_;
  double error_ = 0;
  double effect_ = 0;
};

constexpr float kMiddleGrey = 0.21586f;  // #808080

double mismatch_of(const Frames& played, const Frames& live) {
  Mismatch mismatch(kMiddleGrey);
  for (std::size_t index = 0; index < live.size(); ++index) {
    mismatch.add(played.at(index), live[index]);
  }
  return mismatch.share();
}

// From each frame to the next, and last from the last to the first.
std::vector<double> steps_of(const Frames& frames) {
  std::vector<double> steps;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    steps.push_back(distance(over(frames[index], kMiddleGrey),
                             over(frames[(index + 1) % frames.size()], kMiddleGrey)));
  }
  return steps;
}

using Fidelity = Baking;

TEST_F(Fidelity, APremultipliedExrIsWithinAHundredthOfTheLiveEffectOnAnyBackground) {
  define(smoke_and_fire());
  EXPECT_EQ(bake("--once --time 2 --frames 8 --size 64"), "");
  const Frames frames = frames_of();
  for (const auto& [color, grey] :
       {std::pair("#000000", 0.0f), {"#808080", kMiddleGrey}, {"#ffffff", 1.0f}}) {
    const Frames live =
        play("../fx.yaml", 7, 4, std::string("--once --scene none --background ") + color);
    Mismatch mismatch(grey);
    for (std::size_t index = 0; index < live.size(); ++index) {
      mismatch.add(frames[index + 1], live[index]);
    }
    std::printf("Over %s: %.2f%%\n", color, 100 * mismatch.share());
    EXPECT_LT(mismatch.share(), 0.01) << color;
  }
}

TEST_F(Fidelity, ASupersampledFrameIsTheMeanOfALargerRender) {
  define(smoke_and_fire());
  bake("--once --from 0.5 --time 1 --frames 2 --size 32 --supersample 3");
  const Frames live = play("../fx.yaml", 2, 2, "--once --background transparent", 3);
  EXPECT_LT(mismatch_of(frames_of(), live), 0.01);
}

TEST_F(Fidelity, ALoopsSeamIsNoLargerThanItsOtherStepsAndNoStepIsAJump) {
  define(kSmoke);
  const std::string options = "--time 1 --frames 30 --size 48 ";
  const std::string camera = "--camera 0,1,9 --look-at 0,1,0 --ortho 3";
  bake(options + camera + " --no-loop");
  EXPECT_EQ(extras()["loop"], false);
  const std::vector<double> cut = steps_of(frames_of());
  const double largest_live = *std::max_element(cut.begin(), cut.end() - 1);

  bake(options + camera);
  EXPECT_EQ(extras()["loop"], true);
  const std::vector<double> looped = steps_of(frames_of());
  const double mean = std::accumulate(looped.begin(), looped.end() - 1, 0.0) / 29;
  std::printf("In mean steps: the seam %.2f, the largest %.2f, live %.2f, a plain cut %.2f\n",
              looped.back() / mean, std::ranges::max(looped) / mean, largest_live / mean,
              cut.back() / mean);
  EXPECT_LE(looped.back(), *std::max_element(looped.begin(), looped.end() - 1));
  EXPECT_LE(std::ranges::max(looped), 1.1 * largest_live);
  EXPECT_GT(cut.back(), 1.5 * largest_live);
}

TEST_F(Fidelity, SixteenFramesComeCloserToTheLiveEffectWithMotionVectorsThanCrossFaded) {
  define(smoke_and_fire());
  const std::string options = "--once --time 2 --frames 16 --size 96 ";
  const std::string clear = "--once --background transparent";
  bake(options + "--effect faded.yaml");
  const Frames live = play("../fx.yaml", 45, 24, clear);
  const double faded = mismatch_of(play("faded.yaml", 45, 24, clear), live);
  bake(options + "--effect moved.yaml --motion-vectors");
  const double moved = mismatch_of(play("moved.yaml", 45, 24, clear), live);
  std::printf("Cross-faded: %.1f%%. With motion vectors: %.1f%%\n", 100 * faded, 100 * moved);
  EXPECT_LT(moved, 0.8 * faded);
}

TEST_F(Fidelity, SixWayMapsFollowASunThatTheSheetWasNotBakedIn) {
  define(smoke_and_fire());
  write("../dusk.yaml", "{ground: false, sun: {from: [1, 0, 0.2], color: [2, 2, 2]}}");
  const std::string options = "--once --time 2 --frames 4 --size 64 ";
  const std::string dusk = "--once --background transparent --scene ../dusk.yaml";
  bake(options + "--effect flat.yaml");
  const Frames live = play("../fx.yaml", 3, 2, dusk);
  const double flat = mismatch_of(play("flat.yaml", 3, 2, dusk), live);
  bake(options + "--effect lit.yaml --six-way");
  const double lit = mismatch_of(play("lit.yaml", 3, 2, dusk), live);
  std::printf("As baked: %.1f%%. With six-way maps: %.1f%%\n", 100 * flat, 100 * lit);
  EXPECT_LT(lit, 0.6 * flat);
}

}  // namespace
}  // namespace mote::cli::sheet
