#include <array>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Forces = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Forces, frame_rates());

constexpr double kFall = 9.81;

// A stage whose one layer can name `files`, which are names and their contents.
Stage stage_with_files(const std::string& keys, const std::map<std::string, std::string>& files,
                       double fps = 60) {
  namespace fs = std::filesystem;
  const fs::path folder =
      fs::temp_directory_path() / ("mote-forces-" + std::to_string(std::random_device{}()));
  fs::create_directory(folder);
  for (const auto& [name, content] : files) {
    std::ofstream(folder / name, std::ios::binary) << content;
  }
  std::ofstream(folder / "test.yaml") << one_layer(keys);
  Stage stage(one_layer("count: 1"), fps);
  const LoadResult loaded = stage.library.load(folder / "test.yaml");
  EXPECT_TRUE(loaded) << loaded.error().message;
  fs::remove_all(folder);
  return stage;
}

// Two cells along each axis of a box 8 m across. Each holds minus the place of its middle.
constexpr const char* kSpring =
    "2,2,2, -4,-4,-4, 4,4,4,\n"
    "2,2,2, -2,2,2, 2,-2,2, -2,-2,2, 2,2,-2, -2,2,-2, 2,-2,-2, -2,-2,-2,\n";

TEST_P(Forces, AFallLevelsOffAtItsSpeedLimit) {
  Stage stage(one_layer("count: 1, gravity: 1, maxSpeed: 2"), GetParam());
  stage.play({.scale = 2});
  stage.run_until(2);
  EXPECT_TRUE(is_near(stage.only_particle().velocity, {0, -4, 0}));
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, 8 / kFall - 8, 0}));
}

TEST_P(Forces, ASpeedLimitHoldsFromBirthAndForWhatCarriesAParticle) {
  Stage launched(one_layer("count: 1, speed: 50, maxSpeed: 3"), GetParam());
  launched.play();
  launched.run_until(0);
  EXPECT_TRUE(is_near(launched.only_particle().velocity, {0, 3, 0}));

  Stage carried(one_layer("count: 1, offset: [900, 0, 0], vortex: 9, maxSpeed: 1"), GetParam());
  carried.play();
  carried.run_until(0.5);
  EXPECT_TRUE(is_near(carried.only_particle().position, {900, 0, -0.5}));
}

TEST_P(Forces, AVectorFieldIsBlendedInTheSpotsFrame) {
  Stage stage =
      stage_with_files("count: 1, offset: [1, -0.5, 1.5], field: {file: a.fga, strength: 4}",
                       {{"a.fga", kSpring}}, GetParam());
  const Position middle{10, 20, 30};
  stage.play({.position = middle, .normal = {1, 0, 0}, .scale = 0.5f});
  stage.run_until(1);
  const Vec3 start = Vec3{-0.5f, -1, 1.5f} * 0.5f;
  EXPECT_TRUE(is_near(stage.only_particle().position, middle + start * std::cos(2.0f)));
}

TEST(Forces, AVectorFieldHoldsToItsFacesAndIsZeroBeyond) {
  Stage stage = stage_with_files("count: 2, offset: 'vec(3.9 + id * 0.2, 0, 0)', field: a.fga",
                                 {{"a.fga", kSpring}});
  stage.play();
  stage.run_until(0.5);
  EXPECT_TRUE(is_near(stage.particles()[0].velocity, {-1, 0, 0}));
  EXPECT_EQ(stage.particles()[1].velocity, Vec3{});
}

TEST(Forces, ALayerFeelsItsShareOfTheHostsFieldsWhateverItsScale) {
  Stage stage(one_layer("count: 1, forceFields: 0.25"));
  ASSERT_TRUE(stage.world.surroundings().add(Zone{.volume = Sphere{{}, 9}, .strength = 8}));
  stage.play({.scale = 3});
  stage.run_until(1);
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, 1, 0}));
}

// Each particle's mean velocity over a moment.
std::vector<Vec3> flow_of(const std::string& keys, int octaves) {
  constexpr double kMoment = 0.01;
  Stage stage(one_layer(keys + ", turbulence: 1.5, turbulenceSize: 2, turbulenceOctaves: " +
                        std::to_string(octaves)));
  stage.play();
  stage.run_until(0);
  const auto before = stage.particles();
  stage.run_until(kMoment);
  std::vector<Vec3> flow;
  for (const ParticleState& particle : stage.particles()) {
    flow.push_back((particle.position - before[particle.id].position) * (1 / kMoment));
  }
  return flow;
}

TEST(Forces, OctavesOfTurbulenceAddDetailButNoSpeedOrDivergence) {
  double coarser_shear = 0;
  for (int octaves = 1; octaves <= 4; ++octaves) {
    double mean_square = 0;
    for (const Vec3 velocity : flow_of("count: 5000, box: 30", octaves)) {
      mean_square += dot(velocity, velocity) / 5000;
    }
    EXPECT_NEAR(std::sqrt(mean_square), 1.5, 0.05);

    // Six particles, 2 mm either side of a place along each axis.
    const auto flow = flow_of(
        "count: 6, offset: 'vec(0.3, 0.1, 0.2) + "
        "0.002 * vec((id == 0) - (id == 1), (id == 2) - (id == 3), (id == 4) - (id == 5))'",
        octaves);
    const auto slope = [&](std::size_t axis) {
      return (flow[2 * axis] - flow[2 * axis + 1]) * 250;
    };
    const double shear = length(slope(0)) + length(slope(1)) + length(slope(2));
    EXPECT_NEAR(slope(0).x + slope(1).y + slope(2).z, 0, 0.002 * shear);
    EXPECT_GT(shear, coarser_shear);
    coarser_shear = shear;
  }
}

// Three triangles: of area 0.5 and 1.5 in the plane y = 0, and of 1 in the plane x = 5.
TEST(MeshShape, BirthsAreUniformByAreaOnceItIsStretched) {
  const std::array<Vec3, 9> corners{{{0, 0, 0},
                                     {1, 0, 0},
                                     {0, 0, 1},
                                     {0, 0, 0},
                                     {-3, 0, 0},
                                     {0, 0, 1},
                                     {5, 0, 0},
                                     {5, 2, 0},
                                     {5, 0, 1}}};
  const std::string bytes(reinterpret_cast<const char*>(corners.data()), sizeof(corners));
  const std::string model = R"({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 9, "type": "VEC3",
                   "min": [-3, 0, 0], "max": [5, 2, 1]}],
    "bufferViews": [{"buffer": 0, "byteLength": 108}],
    "buffers": [{"uri": "a.bin", "byteLength": 108}]})";
  Stage stage = stage_with_files("count: 60000, from: {mesh: a.gltf, size: [1, 2, 1]}",
                                 {{"a.gltf", model}, {"a.bin", bytes}});
  stage.play();
  stage.run_until(0);
  const auto all = stage.particles();
  EXPECT_NEAR(share_of(all, [](const auto& p) { return p.position.x < 0; }), 0.375, 0.007);
  EXPECT_NEAR(share_of(all, [](const auto& p) { return p.position.x == 5; }), 0.5, 0.007);
  EXPECT_NEAR(share_of(all, [](const auto& p) { return p.position.y > 2; }), 0.125, 0.005);
  EXPECT_NEAR(share_of(all, [](const auto& p) { return p.position.z > 0.5; }), 0.25, 0.007);
}

}  // namespace
}  // namespace mote::testing
