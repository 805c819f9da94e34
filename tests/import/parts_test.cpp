// What the readers share.
#include <cmath>

#include "assets/image_file.h"
#include "assets/model_file.h"
#include "foreign/allowance.h"
#include "foreign/unity_yaml.h"
#include "import/curves.h"
#include "import/encoders.h"
#include "import/find_file.h"
#include "import/tidy.h"
#include "import/trial.h"
#include "import/yaml.h"

namespace mote::importer {
namespace {

using mote::testing::one_layer;
using mote::testing::plain_png;
using mote::testing::Stage;
using mote::testing::Trial;

TEST(ImportedNumbers, HaveFiveFiguresAndNoNoise) {
  EXPECT_EQ(number_text(0.3F), "0.3");
  EXPECT_EQ(number_text(-1.0 / 60), "-0.016667");
  EXPECT_EQ(number_text(-4e-8), "0");
  EXPECT_EQ(number_text(999.99999), "1000");
  EXPECT_EQ(number_text(120000), "120000");
  EXPECT_EQ(number_text(NAN), "0");
}

TEST(ImportedExpressions, FoldAndKeepOnlyTheBracketsThatTheyNeed) {
  const Expr t = Expr::name("t");
  EXPECT_EQ(flow_text(1 - Expr::between(1, 2) * 3), "[-5, -2]");
  EXPECT_EQ((t * 1 + 0).text(), "t");
  EXPECT_EQ((2 * (t - 1)).text(), "2 * (t - 1)");
  EXPECT_EQ((t - (t + 1)).text(), "t - (t + 1)");
  EXPECT_EQ((1 + -2 * t).text(), "1 - 2 * t");
  EXPECT_EQ((t + (-2 * t + 1)).text(), "t - 2 * t + 1");
  EXPECT_EQ((1 / (t * t)).text(), "1 / (t * t)");
  EXPECT_EQ((1 / -(t * t)).text(), "1 / (-t * t)");
  EXPECT_EQ((-(t + 1)).text(), "-(t + 1)");
  EXPECT_EQ((Expr::between(0, 1) + Expr::between(1, 2)).text(), "random() + random(1, 2)");
}

TEST(ImportedNames, AreTidyAndDiffer) {
  Names names;
  EXPECT_EQ(names.take("BigFlame (1)"), "big_flame_1");
  EXPECT_EQ(names.take("big flame #1"), "big_flame_1_2");
  EXPECT_EQ(names.take("炎: é"), "炎_é");
  EXPECT_EQ(names.take("\xFF\n"), "layer");
  EXPECT_LE(names.take(std::string(500, 'a')).size(), 128U);
}

TEST(ImportedColours, AreHexOnlyWhereThatIsExact) {
  EXPECT_EQ(flow_text(color_item(Color::from_srgb(1, 0.2, 0))), "\"#ff3300\"");
  EXPECT_EQ(flow_text(color_item(Color::from_srgb(2, 0.5, 0, 0.25))), "[2, 0.5, 0, 0.25]");
}

TEST(FittedCurves, UseTheFewestKeys) {
  constexpr std::array kCorner{0.37};
  EXPECT_EQ(flow_text(fit_curve([](double x) { return 1 - x; }).value), "[1, 0]");
  EXPECT_EQ(flow_text(fit_curve([](double x) { return x * x * (3 - 2 * x); }).value),
            "[{value: 0, at: 0, ease: smooth}, {value: 1, at: 1}]");
  EXPECT_EQ(flow_text(fit_curve([](double x) { return std::min(x, 0.37); }, kCorner).value),
            "[{value: 0, at: 0}, {value: 0.37, at: 0.37}]");
}

TEST(FittedCurves, StayWithinOnePercentWhenTheyReportNoLoss) {
  constexpr std::array kJump{0.605};
  const auto source = [](double x) { return x < 0.605 ? 1 + std::sin(7 * x) : 2 * x * x; };
  const Fit<Item> keys = fit_curve(source, kJump);
  const Fit<Expr> pieces = fit_expression(source, Expr::name("t"), kJump, 20);
  EXPECT_EQ(keys.loss + pieces.loss, "");
  for (const std::string& size : {"sizeOverLife: " + flow_text(keys.value),
                                  "radiusEnd: '1 + (" + pieces.value.text() + " - 1) / t'"}) {
    Stage stage(one_layer("count: 1, life: 1, radius: 1, " + size));
    stage.play();
    for (const double time : {0.1, 0.22, 0.4, 0.58, 0.63, 0.9}) {
      stage.run_until(time);
      const double expected = size[0] == 's' ? source(time) : std::max(source(time), 1 - time);
      EXPECT_NEAR(stage.only_particle().radius, expected, 0.02) << size << " at " << time;
    }
  }
}

TEST(FittedCurves, SayWhenSixteenKeysAreTooFew) {
  const Fit<Item> fit = fit_curve([](double x) { return std::sin(80 * x); });
  EXPECT_NE(fit.loss, "");
  EXPECT_LE(fit.value.items().size(), 16U);
}

TEST(FittedGradients, FollowAMixInSrgb) {
  const auto source = [](double x) { return Color::from_srgb(x, 1 - x, 0.5); };
  const Fit<Item> fit = fit_gradient(source);
  EXPECT_EQ(fit.loss, "");
  Stage stage(one_layer("count: 1, life: 1, colorOverLife: " + flow_text(fit.value)));
  stage.play();
  for (const double time : {0.1, 0.5, 0.8}) {
    stage.run_until(time);
    EXPECT_NEAR(srgb_from_linear(stage.only_particle().color.r), time, 0.01);
    EXPECT_NEAR(srgb_from_linear(stage.only_particle().color.g), 1 - time, 0.01);
  }
}

TEST(ImportLedger, CallsWhatNoCodeReadUnsupported) {
  const auto fields = foreign::parse_bracketed("{a: 1.0, b: 2, c: 3, id: 7}");
  const auto usual = foreign::parse_bracketed("{a: 1, b: 0, d: 9}");
  Ledger ledger;
  Settings settings(ledger, "owner", "P.", fields->root(), usual->root());
  EXPECT_EQ(settings.exact("d").number(), 9);
  EXPECT_EQ(settings.approximate("b", "roughly").number(), 2);
  settings.exact("b");
  settings.structure("id");
  std::vector<std::pair<std::string, Fidelity>> listed;
  for (const ImportedSetting& setting : ledger.settings()) {
    listed.emplace_back(setting.name + "=" + setting.value, setting.fidelity);
  }
  EXPECT_EQ(listed, (decltype(listed){{"P.b=2", Fidelity::Approximated},
                                      {"P.c=3", Fidelity::Unsupported}}));
}

TEST(ImportedYaml, IsOrderedShortAndWithinLimits) {
  Job job("/My Fire.spk", "x");
  Item& layer = job.root().add_layer("1");
  layer["spread"] = 400;
  layer["drag"] = 0;
  layer["offset"] = Expr3{0, 1e-9, 0};
  layer["color"] = color_item({});
  layer["from"]["size"] = Expr3{1, 1, 1};
  layer["from"]["shape"] = "sphere";
  layer["collide"]["bounce"] = 0.4;
  layer["count"] = 2.0000001;
  layer["sizeOverLife"] = fit_curve([](double) { return 2; }).value;
  EXPECT_EQ(block_text(tidy_effects(job)), R"(my_fire:
  layers:
    - name: "1"
      kind: sprite
      count: 2
      from: sphere
      spread: 180
      collide: true
      sizeOverLife: 2
)");
  ASSERT_EQ(job.ledger.settings().size(), 1U);
  EXPECT_EQ(job.ledger.settings()[0].fidelity, Fidelity::Approximated);
}

TEST(ImportedYaml, LeavesOutAFlipbookThatItsTextureCannotHold) {
  const Trial trial;
  const auto fault_of = [&](int columns, int rows) {
    Job job("/test.spk", "x");
    Item& layer = job.root().add_layer("");
    layer["texture"] = *job.assets.texture(trial.write("a.png", plain_png(64, 32)));
    layer["flipbook"]["grid"] = Item::list({columns, rows});
    const bool is_kept = block_text(tidy_effects(job)).find("flipbook") != std::string::npos;
    const std::vector<ImportedSetting> told = job.ledger.settings();
    EXPECT_EQ(is_kept, told.empty());
    return told.empty() ? "" : told[0].note;
  };
  EXPECT_EQ(fault_of(64, 16), "");
  EXPECT_EQ(fault_of(32, 32), "");
  EXPECT_EQ(fault_of(65, 1), "its cells are smaller than a pixel");
  EXPECT_EQ(fault_of(1, 33), "its cells are smaller than a pixel");
  EXPECT_EQ(fault_of(41, 25), "a flipbook has at most 1,024 frames");
}

TEST(ImportedYaml, NestsMoreLayersThanAnEffectHolds) {
  Job job("/test.spk", "x");
  for (int index = 0; index < 70; ++index) {
    job.root().add_layer("")["count"] = 1;
  }
  Stage stage(block_text(tidy_effects(job)));
  stage.play();
  stage.run_until(0.5);
  EXPECT_EQ(stage.counts().alive, 70U);
}

TEST(ImportedAssets, AreFoundWhateverTheirCaseSlashesAndRoot) {
  const Trial trial;
  const std::filesystem::path file = trial.write("fx/Art/Puff.PNG", plain_png(2, 2));
  const std::filesystem::path folder = file.parent_path().parent_path();
  EXPECT_EQ(find_file(folder, "art\\puff.png", {}), file);
  EXPECT_EQ(find_file(folder, "puff.png", {}), std::nullopt);
  EXPECT_EQ(search_for_file(folder, "FX/art/puff.png", {}), file);
  EXPECT_EQ(search_for_file(folder, "C:\\Users\\me\\art\\puff.png", {}), file);
}

TEST(ImportedAssets, AreKeptOnceAndOnlyIfNamed) {
  const Trial trial;
  Assets assets;
  EXPECT_EQ(*assets.texture(trial.write("a/x y.png", plain_png(2, 2))), "x_y.png");
  EXPECT_EQ(*assets.texture(trial.write("b/same.png", plain_png(2, 2))), "x_y.png");
  EXPECT_EQ(*assets.texture(trial.write("c/X_Y.png", plain_png(4, 4))), "X_Y_2.png");
  EXPECT_FALSE(assets.texture(trial.write("cut.png", plain_png(4, 4).substr(0, 30))));
  Import imported{.yaml = "a: {layers: [{count: 1, texture: X_Y_2.png}]}\n"};
  assets.deliver(imported);
  ASSERT_EQ(imported.assets.size(), 1U);
  EXPECT_EQ(imported.warnings.size(), 1U);
  imported.move_asset(0, "b, c.png");
  imported.assets[0].source.clear();
  Library library;
  EXPECT_TRUE(load_import(imported, library));
}

// glTF 2.0, section 3.7.2.1.
TEST(ImportedMeshes, HoldUnitNormalsAndColoursUpToOne) {
  const std::string glb = encode_glb({.positions = {{0, 0, 0}},
                                      .normals = {{0, 0, 7}},
                                      .colors = {{5, -1, 0.5, 1}},
                                      .indices = {0, 0, 0}});
  const float stored[] = {0, 0, 1, 1, 0, 0.5, 1};
  EXPECT_NE(glb.find(reinterpret_cast<const char*>(stored), 0, sizeof stored), std::string::npos);
}

TEST(ImportedAssets, AreCopiedOnlyIfTheyAreImagesOrMeshesAndOnlyUnderSuchNames) {
  const Trial trial;
  Assets assets;
  const std::filesystem::path secret = trial.write("secret.png", "a password");
  EXPECT_FALSE(assets.texture(secret));
  EXPECT_FALSE(assets.mesh(secret));
  EXPECT_FALSE(assets.mesh(trial.write("secret.obj", "a password")));
  EXPECT_EQ(*assets.texture(trial.write("Setup.cs", plain_png(2, 2))), "Setup.image");
  EXPECT_EQ(assets.add_image("../../.bashrc", *assets::decode_image(plain_png(1, 1))),
            "bashrc.png");
}

TEST(ImportedAssets, AreNotReadOutsideTheFolderByAPathOrALink) {
  const Trial trial;
  const std::filesystem::path secret = trial.write("home/secret.png", plain_png(2, 2));
  const std::filesystem::path folder = trial.write("mod/own.png", plain_png(4, 4)).parent_path();
  std::filesystem::create_symlink(secret, folder / "Link.png");
  Assets assets(*assets::FileAccess::confined_to(folder));
  for (const std::string& written : {secret.string(), std::string("../home/secret.png"),
                                     std::string("home/secret.png"), std::string("link.png")}) {
    EXPECT_FALSE(assets.texture(assets.search(folder, written))) << written;
    EXPECT_FALSE(assets.read(assets.search(folder, written))) << written;
    EXPECT_TRUE(Assets().texture(Assets().search(folder, written))) << written;
  }
  EXPECT_TRUE(assets.texture(assets.search(folder, "C:/art/OWN.png")));
}

TEST(ImportedAssets, AnImageThatManyEmittersShareIsDecodedOnce) {
  const Trial trial;
  const std::filesystem::path file = trial.write("a.png", plain_png(100, 100));
  const auto read = [&](int times) {
    Assets assets;
    while (times-- > 0) {
      EXPECT_TRUE(assets.read_image(file));
    }
  };
  // The limit is then 150,000 pixels.
  EXPECT_FALSE(foreign::fault_in([&] { read(20); }, 0.001));
  EXPECT_TRUE(foreign::fault_in([&] { read(300); }, 0.001));
}

TEST(ImportedMeshes, OneThatWouldNotLoadIsRefused) {
  const auto add = [](float height) {
    return Assets().add_mesh(
        "a", {.positions = {{0, 0, 0}, {1, 0, 0}, {0, height, 0}}, .indices = {0, 1, 2}});
  };
  EXPECT_TRUE(add(1));
  for (const float height : {0.0F, 1e7F, NAN}) {
    EXPECT_FALSE(add(height)) << height;
  }
}

TEST(ImportedMeshes, ReadBackAsTheyWereMade) {
  const MeshDraft mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}},
                       .uvs = {{0, 0}, {1, 0}, {0, 0.25}},
                       .colors = {{1, 1, 1, 1}, {1, 1, 1, 1}, {0.5, 0, 0, 0.5}},
                       .indices = {0, 1, 2}};
  const Trial trial;
  const Result<assets::Model> model = assets::read_model(trial.write("a.glb", encode_glb(mesh)));
  ASSERT_TRUE(model) << model.error().message;
  EXPECT_EQ(model->positions, mesh.positions);
  EXPECT_EQ(model->uvs[2], (Vec2{0, 0.25}));
  EXPECT_EQ(model->colors[2], (Rgba{0.5, 0, 0, 0.5}));
}

}  // namespace
}  // namespace mote::importer
