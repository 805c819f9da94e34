#include "assets/gltf.h"

#include <cmath>
#include <limits>
#include <random>

#include "assets/limits.h"
#include "assets/meshes.h"
#include "assets/model_file.h"
#include "assets/scratch_folder.h"

namespace mote::assets {
namespace {

using Indices = std::vector<std::uint32_t>;

template <class T>
std::string bytes_of(std::initializer_list<T> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T)};
}

// A unit square in XY, and the indices of half of it.
std::string square(float side = 1) {
  return bytes_of<float>({0, 0, 0, side, 0, 0, 0, side, 0, side, side, 0}) +
         bytes_of<std::uint16_t>({3, 2, 1, 0});
}

struct Gltf {
  std::string nodes = R"({"mesh": 0})";
  std::string primitive = R"("indices": 1)";
  std::string attributes;
  std::string positions = R"("count": 4)";
  std::string buffer = R"("uri": "square.bin",)";
  std::string more;

  std::string text() const {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], )" + more +
           R"("nodes": [)" + nodes +
           R"(], "meshes": [{"primitives": [{"attributes": {"POSITION": 0)" + attributes + "}, " +
           primitive +
           R"(}]}], "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", )" +
           positions +
           R"(}, {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 3}],
           "bufferViews": [{"buffer": 0, "byteLength": 48},
                           {"buffer": 0, "byteOffset": 48, "byteLength": 6}],
           "buffers": [{)" +
           buffer + R"("byteLength": 56}]})";
  }
};

std::string binary_square() {
  std::string json = Gltf{.buffer = ""}.text();
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + bytes_of<std::uint32_t>({2, size + 84, size}) + "JSON" + json +
         bytes_of<std::uint32_t>({56, 0x004E4942}) + square();
}

Result<Model> read(const Gltf& gltf, const std::string& buffer = square()) {
  const ScratchFolder folder;
  folder.write("square.bin", buffer);
  folder.write("inner/square.bin", buffer);
  return read_gltf(folder.write("inner/mesh.gltf", gltf.text()));
}

Model loaded(const Result<Model>& result) {
  EXPECT_TRUE(result) << result.error().message;
  return result ? *result : Model{std::vector<Vec3>(4)};
}

double area_of(const Model& mesh) {
  const auto corner = [&mesh](std::size_t i) { return mesh.positions.at(mesh.indices.at(i)); };
  double area = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    area += length(cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i))) / 2;
  }
  return area;
}

TEST(Gltf, TextAndBinaryFilesGiveTheSameTriangles) {
  const Model expected{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
                       {3, 2, 1},
                       std::vector<Vec3>(4),
                       std::vector<Vec2>(4),
                       std::vector<Rgba>(4, {1, 1, 1, 1}),
                       {{0, 3}}};
  const ScratchFolder folder;
  EXPECT_EQ(loaded(read({})), expected);
  EXPECT_EQ(loaded(read_gltf(folder.write("MESH.GLB", binary_square()))), expected);
  folder.write("square.bin", square());
  EXPECT_EQ(loaded(read_gltf(folder.write("bom.gltf", "\xEF\xBB\xBF" + Gltf{}.text()))), expected);
}

TEST(Gltf, NodesScaleThenTurnThenMoveAndParentsComeLast) {
  const Model mesh = loaded(read({.nodes = R"(
      {"children": [1], "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,7,1]},
      {"mesh": 0, "scale": [3, 1, 1], "rotation": [0, 0, 0.70710678, 0.70710678],
       "translation": [10, 0, 0]},
      {"mesh": 0, "name": "in no scene"})"}));
  ASSERT_EQ(mesh.positions.size(), 4U);
  EXPECT_LT(length(mesh.positions[1] - Vec3{20, 6, 7}), 1e-5);
  EXPECT_LT(length(mesh.positions[2] - Vec3{18, 0, 7}), 1e-5);
}

TEST(Gltf, AMirroredCopyStillFacesOutward) {
  EXPECT_EQ(
      loaded(read({.nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 0, "scale": [-1, 1, 1]})"}))
          .indices,
      (Indices{3, 2, 1, 7, 5, 6}));
}

TEST(Gltf, StripsAndFansBecomeTriangles) {
  EXPECT_EQ(loaded(read({.primitive = R"("mode": 5)"})).indices, (Indices{0, 1, 2, 1, 3, 2}));
  EXPECT_EQ(loaded(read({.primitive = R"("mode": 6)"})).indices, (Indices{1, 2, 0, 2, 3, 0}));
}

TEST(Gltf, SparseValuesReplaceTheirVertices) {
  const Model mesh = loaded(read({.positions = R"("count": 4, "sparse": {"count": 1,
      "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0}})"}));
  EXPECT_EQ(mesh.positions[3], Vec3{});
}

TEST(Gltf, ImagesThatNoMaterialUsesAreLeftAlone) {
  EXPECT_TRUE(read({.more = R"("images": [{"uri": "gone.png"}, {"uri": "square.bin"},
                                          {"bufferView": 0, "mimeType": "image/png"}],)"}));
}

TEST(Gltf, NormalsStaySquareToAStretchedSurface) {
  const Model mesh = loaded(read({.nodes = R"({"mesh": 0, "scale": [-3, 4, 1]})",
                                  .attributes = R"(, "NORMAL": 0, "COLOR_0": 0)"}));
  ASSERT_EQ(mesh.normals.size(), 4U);
  EXPECT_LT(length(mesh.normals[3] - Vec3{-0.8f, 0.6f, 0}), 1e-6);
  EXPECT_EQ(mesh.colors[3], (Rgba{1, 1, 0, 1}));
}

TEST(Gltf, ATriangleWithoutNormalsIsShadedFlat) {
  const Model model = loaded(read({}));
  const Shared<ir::StoredMesh> mesh = mesh_of(model);
  ASSERT_EQ(mesh->view.vertices.size(), 3U);
  EXPECT_EQ(mesh->view.vertices[0].normal, (Vec3{0, 0, 1}));
  EXPECT_EQ(mesh_of(model).get(), mesh.get());
  EXPECT_EQ(mesh_of(loaded(read({})))->view.id, mesh->view.id);
  EXPECT_NE(mesh_of(loaded(read({}, square(2))))->view.id, mesh->view.id);
}

// One red pixel, as a TGA file.
constexpr std::string_view kRedPixel{"\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0\0\0\377", 21};

Gltf painted(const std::string& image) {
  return {.primitive = R"("indices": 1, "material": 0)",
          .more = R"("textures": [{"source": 0}], "images": [{"uri": ")" + image + R"("}],
      "materials": [{"emissiveFactor": [1, 0.5, 0], "alphaMode": "BLEND",
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
        "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 0.5], "roughnessFactor": 0.25,
                                 "baseColorTexture": {"index": 0}}}],)"};
}

TEST(Gltf, APartHasItsMaterialsColourGlossLightAndTexture) {
  const ScratchFolder folder;
  folder.write("square.bin", square());
  folder.write("a b.tga", kRedPixel);
  const auto red =
      std::make_shared<const Image>(Image{1, 1, std::vector<std::uint8_t>{255, 0, 0, 255}});
  const std::vector<ModelPart> expected = {{0, 3, {0, 1, 0, 0.5f}, {4, 2, 0}, 0.75f, red}};
  for (const char* uri : {"a%20b.tga", "data:image/png;base64,AAACAAAAAAAAAAAAAQABABgAAAD/"}) {
    const Model model = loaded(read_gltf(folder.write("mesh.gltf", painted(uri).text())));
    ASSERT_EQ(model.parts, expected) << uri;
    EXPECT_EQ(mesh_of(model)->view.parts[0].texture->width, 1U);
  }
}

TEST(Gltf, AnAbsentImageIsNotedAndACorruptOneIsAnError) {
  EXPECT_EQ(loaded(read(painted("gone.png"))).missing_files, std::vector<std::string>{"gone.png"});
  EXPECT_TRUE(
      fails_with(read(painted("square.bin")), "its image 'square.bin': it is not an image"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

Result<Model> read_text(const std::string& text, const std::string& buffer = square()) {
  const ScratchFolder folder;
  folder.write("square.bin", buffer);
  return read_gltf(folder.write("mesh.gltf", text));
}

// The square, and a third accessor of `count` elements of `type`, which holds `numbers`.
Result<Model> read_with(const Gltf& gltf, const std::string& type, int count,
                        std::initializer_list<float> numbers) {
  const std::string buffer = square() + bytes_of(numbers);
  std::string text = replaced(gltf.text(), R"("count": 3})",
                              R"("count": 3}, {"bufferView": 2, "componentType": 5126, "type": ")" +
                                  type + R"(", "count": )" + std::to_string(count) + "}");
  text = replaced(text, R"("byteLength": 6})",
                  R"("byteLength": 6}, {"buffer": 0, "byteOffset": 56, "byteLength": )" +
                      std::to_string(4 * numbers.size()) + "}");
  return read_text(replaced(text, "56}]}", std::to_string(buffer.size()) + "}]}"), buffer);
}

TEST(Gltf, AnIntegerMayHaveAPointOrAnExponent) {
  const std::string text = Gltf{.nodes = R"({"mesh": 0.0})"}.text();
  EXPECT_EQ(loaded(read_text(replaced(text, R"("byteOffset": 48)", R"("byteOffset": 4.8e1)"))),
            loaded(read({})));
}

TEST(Gltf, ABuffersFileMayBeLongerThanItAndHaveAPlusInItsName) {
  const ScratchFolder folder;
  folder.write("a+b é.bin", square() + "more");
  const Gltf gltf{.buffer = R"("uri": "a+b%20%C3%A9.bin",)"};
  EXPECT_EQ(loaded(read_gltf(folder.write("mesh.gltf", gltf.text()))), loaded(read({})));
}

TEST(Gltf, ChunksOfUnknownTypesAreIgnored) {
  const ScratchFolder folder;
  folder.write("square.bin", square());
  std::string json = Gltf{}.text();
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  const std::string glb = "glTF" + bytes_of<std::uint32_t>({2, size + 32, size}) + "JSON" + json +
                          bytes_of<std::uint32_t>({4}) + "MINEdata";
  EXPECT_EQ(loaded(read_gltf(folder.write("a.glb", glb))), loaded(read({})));
  EXPECT_TRUE(fails_with(read_gltf(folder.write("a.glb", replaced(glb, "F\2", "F\1"))), "glTF 1;"));
}

TEST(Gltf, AVersionOrAnExtensionThatItNeedsMustBeKnown) {
  const auto versioned = [](std::string_view version) {
    return read_text(replaced(Gltf{}.text(), R"("2.0")", version));
  };
  EXPECT_TRUE(versioned(R"("2.7")"));
  EXPECT_TRUE(fails_with(versioned(R"("3.0")"), "it is glTF 3.0"));
  EXPECT_TRUE(fails_with(versioned(R"("2.7", "minVersion": "2.1")"), "it is glTF 2.1"));
  EXPECT_TRUE(read({.more = R"("extensionsUsed": ["EXT_mesh_gpu_instancing"],)"}));
  EXPECT_TRUE(read({.more = R"("extensionsRequired": ["KHR_mesh_quantization"],)"}));
  EXPECT_TRUE(fails_with(read({.more = R"("extensionsRequired": ["EXT_mesh_gpu_instancing"],)"}),
                         "it needs EXT_mesh_gpu_instancing"));
}

TEST(Gltf, MorphTargetsCountByTheNodesWeightsOrElseTheMeshs) {
  Gltf gltf{.primitive = R"("indices": 1, "targets": [{"POSITION": 0}, {"POSITION": 0}])"};
  const auto corner = [&gltf] {
    const std::string text =
        replaced(gltf.text(), R"("primitives")", R"("weights": [0.5, 2], "primitives")");
    return loaded(read_text(text)).positions[3];
  };
  EXPECT_EQ(corner(), (Vec3{3.5f, 3.5f, 0}));
  gltf.nodes = R"({"mesh": 0, "weights": [0, -0.25]})";
  EXPECT_EQ(corner(), (Vec3{0.75f, 0.75f, 0}));
}

// The third accessor serves as joints and as weights, so joint 1 has a third and joint 2 the rest.
TEST(Gltf, ASkinnedMeshFollowsItsJointsAndNotItsNode) {
  Gltf gltf{.nodes = R"({"children": [1, 2, 3], "translation": [0, 0, 1]},
                        {"mesh": 0, "skin": 0, "scale": [9, 9, 9]},
                        {"translation": [3, 0, 0]}, {"translation": [0, 3, 0]})",
            .attributes = R"(, "JOINTS_0": 2, "WEIGHTS_0": 2)",
            .more = R"("skins": [{"joints": [0, 2, 3]}],)"};
  const auto skinned = [&gltf] {
    return read_with(gltf, "VEC4", 4, {1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0});
  };
  EXPECT_LT(length(loaded(skinned()).positions[3] - Vec3{2, 3, 1}), 1e-6);
  gltf.more = R"("skins": [{"joints": [0, 2]}],)";
  EXPECT_TRUE(fails_with(skinned(), "a joint that is not there"));
}

Gltf with_material(const std::string& material, const std::string& texture = "",
                   const std::string& sampler = "") {
  // Two white pixels as a TGA file, whose alphas are 0.2 and 0.8.
  return {.primitive = R"("indices": 1, "material": 0)",
          .more = R"("textures": [{"source": 0, "sampler": 0}], "samplers": [{)" + sampler + R"(}],
      "images": [{"uri": "data:image/x-tga;base64,AAACAAAAAAAAAAAAAgABACAI////M////8w="}],
      "materials": [{)" +
                  material + R"("pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5],
                     "baseColorTexture": {)" +
                  texture + R"("index": 0}}}],)"};
}

TEST(Gltf, AlphaIsIgnoredCutOrKeptAsTheMaterialSays) {
  const auto alphas = [](const std::string& material) {
    Gltf gltf = with_material(material);
    gltf.attributes = R"(, "COLOR_0": 2)";
    const Model mesh =
        loaded(read_with(gltf, "VEC4", 4, {1, 1, 1, 0.25f, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}));
    const ModelPart& part = mesh.parts.at(0);
    const auto& texels = std::get<std::vector<std::uint8_t>>(part.texture->samples);
    return std::vector<double>{part.color.a, mesh.colors[0].a, texels[3] / 255.0,
                               texels[7] / 255.0};
  };
  using Alphas = std::vector<double>;
  EXPECT_EQ(alphas(""), (Alphas{1, 1, 1, 1}));
  EXPECT_EQ(alphas(R"("alphaMode": "BLEND",)"), (Alphas{0.5, 0.25, 0.2, 0.8}));
  EXPECT_EQ(alphas(R"("alphaMode": "MASK", "alphaCutoff": 0.15,)"), (Alphas{1, 1, 0, 1}));
  EXPECT_EQ(alphas(R"("alphaMode": "MASK", "alphaCutoff": 0.45,)"), (Alphas{1, 1, 0, 0}));
}

TEST(Gltf, ATransformMayChooseOtherUvsButOnlyARepeatingTextureMayBeLeft) {
  const auto read_uvs = [](const std::string& sampler) {
    Gltf gltf = with_material("", R"("extensions": {"KHR_texture_transform":
                                     {"texCoord": 1, "scale": [2, 1]}},)",
                              sampler);
    gltf.attributes = R"(, "TEXCOORD_1": 2)";
    return read_with(gltf, "VEC2", 4, {0, 0, 1, 0, 0, 1, 1, 1});
  };
  EXPECT_EQ(loaded(read_uvs(R"("wrapT": 33071)")).uvs.at(3), (Vec2{2, 1}));
  EXPECT_TRUE(fails_with(read_uvs(R"("wrapS": 33648)"), "clamped or mirrored"));
}

TEST(Gltf, AnUnlitMaterialHasNoLightOfItsOwn) {
  const Model mesh = loaded(read(
      with_material(R"("emissiveFactor": [1, 1, 1], "extensions": {"KHR_materials_unlit": {}},)")));
  EXPECT_EQ(mesh.parts.at(0).emission, Rgb{});
}

TEST(Obj, ReadsFacesUvsAndMaterialsAsWindowsSavesThem) {
  const ScratchFolder folder;
  folder.write("paint.mtl", "\xEF\xBB\xBFnewmtl gold\r\nKd 1 0.5 0\r\nNs 250\r\n");
  const Model model = loaded(read_model(folder.write(
      "QUAD.OBJ",
      "\xEF\xBB\xBFv 0 0 0\r\nv 2 0 0\r\nv 2 3 0\r\nv 0 3 0\r\nvt 0.25 1\r\nmtllib paint.mtl\r\n"
      "usemtl gold\r\nf 1/1 2/1 3/1 -1/1")));
  EXPECT_EQ(area_of(model), 6);
  ASSERT_EQ(model.parts, (std::vector<ModelPart>{{0, 6, {1, 0.5f, 0, 1}, {}, 0.25f}}));
  EXPECT_EQ(model.uvs[0], (Vec2{0.25f, 0}));
}

TEST(Obj, SaysWhatIsWrongWithAFileItCannotUse) {
  const ScratchFolder folder;
  const auto with = [&](const std::string& face) {
    return read_model(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + face));
  };
  for (const char* face :
       {"f 1 2 4", "f 1 2 -9", "f 1 2 3 9", "f 1 2 3\nf 1 2", "f 1//1 2//1 3//1"}) {
    EXPECT_TRUE(fails_with(with(face), "export it again")) << face;
  }
  EXPECT_TRUE(fails_with(with(""), "no triangle"));
  EXPECT_TRUE(fails_with(read_model(folder.write("a.FBX", "Kaydara")), "export it as .glb"));
}

TEST(Gltf, SaysWhatIsWrongWithAFileItCannotUse) {
  EXPECT_TRUE(
      fails_with(read({.buffer = R"("uri": "gone.bin",)"}), "'gone.bin': there is no such"));
  EXPECT_TRUE(
      fails_with(read({.buffer = R"("uri": "../square.bin",)"}), "outside the mesh's folder"));
  EXPECT_TRUE(fails_with(read({}, "short"), "not sound glTF"));
  EXPECT_TRUE(fails_with(read({.positions = R"("count": 5)"}), "accessor 0"));
  EXPECT_TRUE(fails_with(read({.positions = R"("count": 3)"}), "vertex that is not there"));
  EXPECT_TRUE(fails_with(read({.positions = R"("count": 3000001)"}), "more than 3000000"));
  EXPECT_TRUE(fails_with(read({.nodes = R"({"children": [0]})"}), "node 0"));
  EXPECT_TRUE(fails_with(read({.nodes = R"({"mesh": 4})"}), "mesh 4"));
  EXPECT_TRUE(fails_with(read({.primitive = R"("material": 2)"}), "material 2"));
  EXPECT_TRUE(fails_with(read({.primitive = R"("mode": 1)"}), "no triangle"));
  EXPECT_TRUE(fails_with(read({}, square(0)), "no triangle"));
  EXPECT_TRUE(fails_with(read({}, square(std::numeric_limits<float>::quiet_NaN())), "not finite"));
  EXPECT_TRUE(fails_with(read({.more = R"("extensionsRequired": ["KHR_draco_mesh_compression"],)"}),
                         "without compression"));
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_TRUE(fails_with(read({.more = R"("extras": )" + deep + ","}), "nested more than 64"));
  for (const auto& [item, count] : {std::pair("1,", 2'000'000), std::pair("{},", 200'000)}) {
    std::string many;
    for (int i = 0; i < count; ++i) {
      many += item;
    }
    EXPECT_TRUE(fails_with(read({.more = R"("extras": [)" + many + "1],"}), "JSON has more than"));
  }
}

TEST(Gltf, AFileOverTheLimitIsRefusedUnread) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("vast.glb", binary_square());
  std::filesystem::resize_file(file, kMaxAssetBytes + 1);
  EXPECT_TRUE(fails_with(read_gltf(file), "limit of 128 MiB"));
}

TEST(Gltf, ADamagedFileGivesAnErrorOrASoundMesh) {
  const ScratchFolder folder;
  std::mt19937 random(5);
  for (int i = 0; i < 1000; ++i) {
    std::string bytes = binary_square();
    const std::size_t at = random() % bytes.size();
    if (i % 10 == 0) {
      bytes.resize(at);
    } else {
      bytes[at] = static_cast<char>(i % 2 == 0 ? '0' + random() % 10 : random());
    }
    if (const Result<Model> mesh = read_gltf(folder.write("damaged.glb", bytes))) {
      const double area = area_of(*mesh);
      EXPECT_TRUE(std::isfinite(area) && area > 0) << i;
    }
  }
}

TEST(Gltf, ReadsTheKhronosSamples) {
  const std::filesystem::path samples = MOTE_CORPUS_DIR "/meshes/khronos-samples";
  if (!exists(samples)) {
    GTEST_SKIP() << "there is no " << samples << "; set MOTE_CORPUS_DIR in CMake";
  }
  EXPECT_EQ(area_of(loaded(read_gltf(samples / "Triangle/glTF-Embedded/Triangle.gltf"))), 0.5);
  EXPECT_NEAR(area_of(loaded(read_gltf(samples / "Box With Spaces/glTF/Box With Spaces.gltf"))),
              6 * 2 * 2, 1e-5);
  EXPECT_GT(area_of(loaded(read_gltf(samples / "OrientationTest/glTF-Binary/OrientationTest.glb"))),
            0);
}

}  // namespace
}  // namespace mote::assets
