#include "model/editor.h"

#include "images/png.h"
#include "model/curves.h"
#include "model/key_values.h"
#include "model/opening.h"
#include "model/swatch.h"
#include "mote/lint.h"
#include "preview/player.h"
#include "studio/files.h"
#include "text/spelling.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

using testing::take;

std::string png_of_width(std::uint32_t width) {
  return take(cli::encode_png({width, 4, std::vector<std::uint8_t>(16 * width, 255)}));
}

// Those of the layer, after half a second.
std::vector<ParticleState> particles_of(const Editor& editor, std::string_view layer) {
  Player player;
  take(player.show({editor.build()}, 0.5));
  std::vector<ParticleState> states(player.world().counts().particles.alive);
  player.world().inspect(states);
  std::erase_if(states, [layer](const ParticleState& state) { return state.layer != layer; });
  std::ranges::sort(states, {}, &ParticleState::id);
  return states;
}

const Texture* first_texture(const Editor& editor) {
  Player player;
  take(player.show({editor.build()}, 0.1));
  return player.world().layer_counts(0).material->texture;
}

class Editors : public ::testing::Test {
 protected:
  void update_until_settled() {
    editor.update();
    editor.update();
  }

  std::string layer_names() const {
    std::string names;
    for (const LayerEntry& layer : editor.layers()) {
      names += layer.name + " ";
    }
    return names;
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.write("flare.yaml", kFlare);
  Editor editor = take(open_editor(file.string(), {}));
};

TEST_F(Editors, AnErrorHasItsLineAndTheLastGoodVersionPlaysOn) {
  const auto good = editor.build();
  folder.write("flare.yaml", with(kFlare, "speed", "sped"));
  update_until_settled();
  ASSERT_EQ(editor.errors().size(), 1U);
  EXPECT_EQ(editor.errors()[0].line, 19);
  EXPECT_EQ(editor.build(), good);
  editor.select_line(19);
  EXPECT_EQ(editor.selected_layer()->name, "sparks");

  folder.write("flare.yaml", with(kFlare, "[2, 5]", "[2, 5"));
  update_until_settled();
  EXPECT_EQ(editor.build(), good);
  EXPECT_EQ(layer_names(), "core sparks ");
  EXPECT_FALSE(editor.set({"loop"}, Value::of_number(1)));

  folder.write("flare.yaml", with(kFlare, "rate: 60", "rate: 9"));
  update_until_settled();
  EXPECT_TRUE(editor.errors().empty());
  EXPECT_EQ(particles_of(editor, "sparks").size(), 5U);  // born at 0, 1/9, ... 4/9 s
}

TEST_F(Editors, ATextureIsReadWhenItAppearsOrChangesAndNotForOtherEdits) {
  take(editor.set({"layers", "0", "texture"}, Value::of_text("art/dot.png")));
  editor.update();
  EXPECT_FALSE(editor.errors().empty());
  folder.write("art/dot.png", png_of_width(4));
  update_until_settled();
  ASSERT_TRUE(editor.errors().empty());
  const Texture* first = first_texture(editor);
  EXPECT_EQ(first->width, 4U);

  const auto kept = editor.build();
  take(editor.set({"layers", "0", "life"}, Value::of_number(2)));
  editor.update();
  EXPECT_EQ(first_texture(editor), first);

  folder.write("art/dot.png", png_of_width(8));
  update_until_settled();
  EXPECT_EQ(first_texture(editor)->width, 8U);
}

TEST_F(Editors, SavedInAnotherFolderItsPathsLeadToTheSameFiles) {
  folder.write("art/dot.png", png_of_width(4));
  take(editor.set({"layers", "0", "texture"}, Value::of_text("art/dot.png")));
  const std::filesystem::path moved = folder.write("spells/flare.yaml", "");
  take(editor.save_as(moved));
  EXPECT_NE(contents_of(moved).find("texture: ../art/dot.png\n"), std::string::npos);
  EXPECT_EQ(contents_of(file), kFlare);
}

TEST_F(Editors, LayersAreAddedCopiedMovedAndRemoved) {
  take(editor.copy_layer());
  take(editor.add_layer("ring"));
  take(editor.move_layer(0));
  editor.update();
  EXPECT_EQ(layer_names(), "ring core core2 sparks ");
  EXPECT_TRUE(editor.errors().empty());
  take(editor.remove_layer());
  editor.select({"layers", "1"});
  take(editor.remove_layer());
  EXPECT_EQ(editor.document().text(), kFlare);
  take(editor.remove_layer());
  EXPECT_TRUE(fails_with(editor.remove_layer(), "an effect needs a layer"));
}

TEST_F(Editors, SoloAndMuteLeaveTheFileAndTheOtherLayersAsTheyAre) {
  take(editor.set({"layers", "1", "name"}, Value()));
  editor.update();
  const std::string text = editor.document().text();
  const Position place = particles_of(editor, "1").at(3).position;
  editor.toggle_solo("1");
  editor.update();
  EXPECT_TRUE(particles_of(editor, "core").empty());
  EXPECT_EQ(particles_of(editor, "1").at(3).position, place);
  editor.toggle_solo("1");
  editor.toggle_mute("1");
  editor.toggle_mute("core");
  editor.update();
  EXPECT_FALSE(editor.build()->effect);
  EXPECT_EQ(editor.document().text(), text);
}

TEST_F(Editors, ANewLayerOfEveryKindHasParticles) {
  for (const KindInfo& kind : layer_kinds()) {
    take(editor.add_layer(kind.name));
  }
  editor.update();
  ASSERT_TRUE(editor.errors().empty()) << editor.errors()[0].message;
  for (const KindInfo& kind : layer_kinds()) {
    EXPECT_FALSE(particles_of(editor, kind.name).empty()) << kind.name;
  }
}

TEST_F(Editors, ItOpensBuiltInsNewFilesAndNamedEffectsAndRefusesTheRest) {
  EXPECT_EQ(take(open_editor("torch", {})).effect_name(), "torch");
  for (const char* name : {"my spell.yaml", "my spell.json"}) {
    const Editor made = take(open_editor((file.parent_path() / name).string(), {}));
    EXPECT_TRUE(made.build() && made.build()->effect.name() == "my spell");
  }
  EXPECT_TRUE(fails_with(open_editor(file.string() + "#flair", {}), "it holds: flare"));
  EXPECT_TRUE(fails_with(open_editor("campfir", {}), "did you mean 'campfire'"));
  EXPECT_TRUE(fails_with(open_editor("fire.prefab", {}), "mote import"));
}

TEST_F(Editors, UnsavedTextIsLintedAsTheFileWouldBe) {
  const std::string text = with(kFlare, "rate: 60", "rate: 600000");
  const lint::Report unsaved = take(lint::run_on_text(text, file));
  folder.write("flare.yaml", text);
  EXPECT_TRUE(unsaved.failed());
  EXPECT_EQ(to_string(unsaved, lint::Output::Text),
            to_string(take(lint::run({&file, 1})), lint::Output::Text));
}

// A key needs the right company, such as a texture for `scroll`.
bool loads_in_some_layer(const KeyInfo& key, const Value& value) {
  for (const char* company : {"{kind: sprite}", "{kind: ring}", "{kind: smoke}",
                              "{kind: flake, texture: smoke, jitter: 1, capacity: 9}",
                              "{kind: sprite, facing: normal, blend: masked}", "{kind: ribbon}"}) {
    Value layer = parse_value(company);
    layer.reach("rate") = Value::of_number(1);
    layer.reach(key.name) = value;
    if (Library::builtin().validate_text("e: {detail: {distance: [1, 9]}, layers: [" +
                                         spell(layer) + ", {name: other, rate: 1}]}")) {
      return true;
    }
  }
  return false;
}

TEST(KeyValues, EveryKeyOfALayerBeginsWithAValueThatLoads) {
  for (const KeyInfo& key : keys_of_layers()) {
    // One stands alone in its layer, and the other needs a file.
    if (key.name != "play" && key.name != "field") {
      const Value starter = starter_value(key, 0);
      EXPECT_TRUE(loads_in_some_layer(key, starter)) << key.name << ": " << spell(starter);
    }
  }
}

TEST(KeyValues, AShortFormIsKeptWhileItCanSayTheValue) {
  const KeyInfo& from = *std::ranges::find(keys_of_layers(), "from", &KeyInfo::name);
  const Value old = Value::of_text("sphere");
  Value map = full_form(from, old);
  map.reach("shape") = Value::of_text("box");
  EXPECT_EQ(spell(same_form(from, map, old)), "box");
  map.reach("size") = Value::of_number(2);
  EXPECT_EQ(spell(same_form(from, map, old)), "{shape: box, size: 2}");
}

TEST(KeyValues, TypedTextNeedsNoQuotes) {
  EXPECT_EQ(spell(typed_value(" 0.5..2 ")), "[0.5, 2]");
  EXPECT_EQ(spell(typed_value("#ff0000")), "\"#ff0000\"");
  EXPECT_EQ(spell(typed_value("t < 1 ? 2 : 3")), "\"t < 1 ? 2 : 3\"");
  EXPECT_EQ(spell(typed_value("[1,2,3]")), "[1, 2, 3]");
}

TEST(Values, AreReadAndSpeltAsTheLibraryReadsThem) {
  EXPECT_EQ(parse_value("off").flag(), false);
  EXPECT_EQ(parse_value("0x10").number(), 16);
  EXPECT_EQ(parse_value("!!str null").text, "null");
  EXPECT_EQ(parse_value("'a \u2028 b'").text, "a \u2028 b");
  EXPECT_EQ(spell(Value::of_text("a\xC2\x80")), R"("a\u0080")");
  EXPECT_EQ(spell(Value::of_number(1e-5)), "1.0e-05");
  EXPECT_TRUE(typed_value(" ").is_null());
}

TEST(Curves, APlainListGetsTimesOnlyWhenAKeyLeavesItsPlace) {
  const Value old = parse_value("[0, [1, 3], 0]");
  std::vector<CurveKey> keys = keys_of_curve(old, false);
  EXPECT_EQ(middle_of(keys[1].value), 2);
  keys[2].value = Value::of_number(4);
  EXPECT_EQ(spell(curve_of_keys(keys, old)), "[0, [1, 3], 4]");
  keys[1].at = 0.2;
  keys[0].ease = "out";
  EXPECT_EQ(spell(curve_of_keys(keys, old)),
            "[{at: 0, value: 0, ease: out}, {at: 0.2, value: [1, 3]}, {at: 1, value: 4}]");
  EXPECT_NEAR(blend_at(keys, 0.1).share, 0.75, 1e-9);
  EXPECT_EQ(keys_of_curve(parse_value("[1, 0, 0]"), true).size(), 1U);
}

TEST(Curves, AColourKeepsItsFormAndItsLight) {
  const Value hex = Value::of_text("#ff8000");
  Swatch swatch = *swatch_of(hex, false);
  EXPECT_EQ(color_of_swatch(swatch, hex, false).text, "#ff8000");
  swatch.intensity = 4;  // sRGB 128 is 0.2159 in linear light
  EXPECT_EQ(spell(color_of_swatch(swatch, hex, false)), "[4, 0.863, 0]");
  const Value bright = parse_value("[8, 2, 1, 0.5]");
  EXPECT_FLOAT_EQ(swatch_of(bright, false)->intensity, 8);
  EXPECT_EQ(spell(color_of_swatch(*swatch_of(bright, false), bright, false)), "[8, 2, 1, 0.5]");
  EXPECT_NEAR(swatch_of(parse_value("[0.5, 0, 0]"), true)->light().r, 0.2140, 1e-4);
  EXPECT_FALSE(swatch_of(parse_value("[heat, 0, 0]"), true));
}

}  // namespace
}  // namespace mote::studio
