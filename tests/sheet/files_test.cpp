// The files that `mote sheet` writes, and when it writes none.
#include "sheet/baking.h"

namespace mote::cli::sheet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Files : public Baking {
 protected:
  void SetUp() override { define("{kind: sprite, count: 1, life: 0.3}"); }
};

TEST_F(Files, WithNoOptionsThereIsASheetOfTheWholeEffectAndItsAtlas) {
  EXPECT_EQ(bake("", "png"), "");
  EXPECT_THAT(files(), ElementsAre("a.json", "a.png"));
  EXPECT_EQ(atlas["meta"]["image"], "a.png");
  EXPECT_EQ(atlas["meta"]["size"], nlohmann::json({{"w", 1024}, {"h", 1024}}));
  EXPECT_EQ(extras()["version"], 1);
  EXPECT_NEAR(16 / extras()["fps"].get<double>(), 0.3, 0.02);
  EXPECT_EQ(atlas["frames"]["fx_0006"], nlohmann::json::parse(R"({
      "frame": {"x": 512, "y": 256, "w": 256, "h": 256}, "rotated": false, "trimmed": false,
      "spriteSourceSize": {"x": 0, "y": 0, "w": 256, "h": 256}, "sourceSize": {"w": 256, "h": 256},
      "pivot": {"x": 0.5, "y": 0.5}, "anchor": {"x": 0.5, "y": 0.5}})"));
}

TEST_F(Files, EachTextNamesTheImageFromItsOwnFolderWhateverIsInItsName) {
  const Outcome outcome =
      run({mote_program(), "sheet", "../fx.yaml", "-o", "é \"#1\".PNG", "--grid", "2x2", "--size",
           "16x8", "--time", "0.25", "--godot", "../a.tres", "--effect", "../far.yaml"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(read("é \"#1\".json"))["meta"]["image"], "é \"#1\".PNG");
  EXPECT_EQ(mote("check ../far.yaml").err, "");
  const std::string godot = read("../a.tres");
  EXPECT_THAT(godot, testing::StartsWith(R"([gd_resource type="SpriteFrames" load_steps=6)"));
  EXPECT_THAT(godot, HasSubstr(R"(/é \"#1\".PNG" id="sheet"])"));
  EXPECT_THAT(godot, HasSubstr("id=\"frame_3\"]\natlas = ExtResource(\"sheet\")\n"
                               "region = Rect2(16, 8, 16, 8)\n"));
  EXPECT_THAT(godot, HasSubstr("\"texture\": SubResource(\"frame_3\")\n}],\n\"loop\": false,\n"
                               "\"name\": &\"default\",\n\"speed\": 16.0"));
}

TEST_F(Files, TheAtlasNeverReplacesTheEffectThatItIsOf) {
  const std::string effect = R"({"fx": {"layers": [{"count": 1}]}})";
  write("fx.json", effect);
  const Outcome outcome = mote("sheet fx.json -o fx.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("'fx.json' is a file that this command reads"));
  EXPECT_EQ(read("fx.json"), effect);
  EXPECT_THAT(files(), ElementsAre("fx.json"));
}

TEST_F(Files, WhatCannotBeBakedIsRefusedWithItsCauseAndWritesNothing) {
  const std::tuple<const char*, int, const char*> cases[] = {
      {"-o a.gif", 2, "must end in .png or .exr"},
      {"-o a.png --grid 4", 2, "COLUMNSxROWS"},
      {"-o a.png --grid 2x2 --frames 5", 2, "needs 5 cells and --grid has 4"},
      {"-o a.png --frames 200 --directions 8", 2, "the limit is 1024"},
      {"-o a.png --size 4", 2, "--padding of 2 fills"},
      {"-o a.png --size 4096", 2, "limit of 8192"},
      {"-o a.png --time 0", 2, "at least 0.001 s"},
      {"-o a.png --loop --no-loop", 2, "only one of"},
      {"-o a.png --tilt 30 --ortho 2", 2, "the camera that is chosen"},
      {"-o a.exr --alpha straight --effect a.yaml", 2, "reads an EXR as premultiplied"},
      {"-o a.png --effect ../fx.yaml", 1, "this command reads"},
      {"-o a.png --godot missing/a.tres", 1, "folder does not exist"},
      {"-o a.png --from 5", 1, "shows nothing"},
      {"-o a.png --pixels-per-unit 100000", 1, "limit of 8192"}};
  for (const auto& [options, status, cause] : cases) {
    const Outcome outcome = mote(std::string("sheet ../fx.yaml ") + options);
    EXPECT_EQ(outcome.status, status) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << options;
  }
  EXPECT_THAT(files(), IsEmpty());
}

}  // namespace
}  // namespace mote::cli::sheet
