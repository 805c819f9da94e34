// How effect files name meshes and vector fields.
#include "assets/file_bytes.h"
#include "assets/scratch_folder.h"
#include "description/defaults.h"
#include "format/reader.h"

namespace mote::assets {
namespace {

constexpr std::string_view kUpdraught = "1,1,1,\n-1,-1,-1,\n1,1,1,\n0,3,0,\n";

// Its corners are (0, 0, 0), (2, 0, 0) and (0, 0, 2).
constexpr std::string_view kWedge = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
  "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
  "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri":
  "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAABA"}]})";

std::string effect_with(const std::string& keys) {
  return "fx:\n  layers:\n    - count: 1\n      " + keys + "\n";
}

TEST(NamedFiles, AreFoundFromTheEffectsFolderWithEitherSlashAndReadOnce) {
  const ScratchFolder folder;
  folder.write("art/up draught.fga", "\xEF\xBB\xBF" + std::string(kUpdraught));
  folder.write("fx/wedge.gltf", kWedge);
  const auto file = format::read_effects(R"(fx:
    layers:
      - {count: 1, field: ..\art\up draught.fga, from: {mesh: wedge.gltf}}
      - {count: 1, field: {file: ../art/up draught.fga, strength: 1 - t}}
)",
                                         path_text(folder.write("fx/fx.yaml", "")));
  ASSERT_TRUE(file) << file.error().message;
  const description::Layer first = with_defaults(file->effects[0].layers[0], 0);
  EXPECT_EQ(first.field->file->data->vectors, (std::vector<Vec3>{{0, 3, 0}}));
  EXPECT_EQ(first.field->file->data, file->effects[0].layers[1].field->file->data);
  EXPECT_EQ(first.field->strength, description::Number(description::Range{1, 1}));
  EXPECT_EQ(first.from->shape, description::Volume::Mesh);
  EXPECT_EQ(first.from->mesh->data->positions[2], (Vec3{0, 0, 2}));
}

TEST(NamedFiles, ShownYamlLoadsFromAnotherFolder) {
  const ScratchFolder here;
  const ScratchFolder there;
  here.write("up.fga", kUpdraught);
  here.write("wedge.gltf", kWedge);
  Library first;
  Library second;
  ASSERT_TRUE(first.load(
      here.write("fx.yaml", effect_with("field: up.fga\n      from: {mesh: wedge.gltf}"))));
  ASSERT_TRUE(second.load(there.write("shown.yaml", first.to_yaml("fx"))));
  EXPECT_EQ(second.to_yaml("fx"), first.to_yaml("fx"));
}

TEST(NamedFiles, AFaultIsReportedAtTheKeyThatNamesTheFile) {
  const ScratchFolder folder;
  folder.write("cut/short.fga", kUpdraught.substr(0, 24));
  const auto check = [&folder](const std::string& keys) {
    return Library().validate(folder.write("fx.yaml", effect_with(keys)));
  };
  EXPECT_TRUE(fails_with(check("field: gone.fga"),
                         "fx.yaml:4:14: error: effect 'fx', layer 0: 'field' cannot use "
                         "'gone.fga': there is no such file"));
  EXPECT_TRUE(fails_with(check("field: cut/short.fga"), "cut short"));
  EXPECT_TRUE(fails_with(check("field: cut"), "it is a folder"));
  EXPECT_TRUE(fails_with(check(R"(field: "art\new.fga")"), "control character"));
  EXPECT_TRUE(fails_with(check("field: {strength: 2}"), "'field.file' is missing"));
  EXPECT_TRUE(fails_with(check("from: {mesh: cut/short.fga}"), "not sound glTF"));
  folder.write("wedge.gltf", kWedge);
  EXPECT_TRUE(fails_with(check("from: {shape: box, mesh: wedge.gltf}"), "only for a mesh"));
}

TEST(NamedFiles, AreReadAgainByALoadButNotByAChangeOfAKey) {
  const ScratchFolder folder;
  const std::filesystem::path field = folder.write("up.fga", kUpdraught);
  const std::filesystem::path file =
      folder.write("fx.yaml", effect_with("onDeath: {layers: [{count: 1, field: up.fga}]}"));
  Library library;
  ASSERT_TRUE(library.load(file));
  std::filesystem::remove(field);
  EXPECT_TRUE(library.set("fx", "0", "onDeath.layers.0.field.strength", 2));
  EXPECT_TRUE(fails_with(library.load(file), "no such file"));
}

}  // namespace
}  // namespace mote::assets
