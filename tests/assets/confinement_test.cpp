// Which files an effect file can make Mote read.
#include <sys/stat.h>

#include "assets/file_bytes.h"
#include "assets/scratch_folder.h"
#include "mote/internal/data_file.h"
#include "mote/library.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

// A mod's folder, beside a folder whose name begins the same and that holds the same files.
class Confinement : public testing::Test {
 protected:
  Confinement() {
    for (const std::string place : {"mod/", "mod2/"}) {
      folder_.write(place + "a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\0\0\xFF"s);
      folder_.write(place + "a.fga", "1,1,1, -1,-1,-1, 1,1,1, 0,3,0,");
      folder_.write(place + "a.obj", triangle_);
      folder_.write(place + "a.mtl", "newmtl m\n");
      folder_.write(place + "a.bin", std::string(12, '\0') + "\0\0\x80\x3F"s +
                                         std::string(12, '\0') + "\0\0\x80\x3F\0\0\0\0"s);
      folder_.write(place + "a.yaml", "fx: {layers: [{count: 1}]}");
    }
    fs::create_directory_symlink("../mod2", mod_ / "out");
    fs::create_directory_symlink(".", mod_ / "in");
    EXPECT_TRUE(confined_.confine(mod_));
  }

  // A layer's keys for each way in which a file can be named. `stem` lacks only its extension.
  std::vector<std::string> ways_to_name(const std::string& stem) const {
    const auto gltf = [](const std::string& buffer, const std::string& image) {
      return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": ")" +
             image + R"("}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": ")" +
             buffer + R"("}]})";
    };
    folder_.write("mod/image.gltf", gltf("a.bin", stem + ".tga"));
    folder_.write("mod/image.mtl", "newmtl m\nmap_Kd " + stem + ".tga\n");
    folder_.write("mod/image.obj", "mtllib image.mtl\nusemtl m\n" + triangle_);
    std::vector<std::string> ways{
        "texture: '" + stem + ".tga'",          "field: '" + stem + ".fga'",
        "kind: mesh, mesh: '" + stem + ".obj'", "from: {mesh: '" + stem + ".obj'}",
        "kind: mesh, mesh: image.gltf",         "kind: mesh, mesh: image.obj"};
    // Buffers and materials never follow `..` or an absolute path.
    if (stem.find("mod") == std::string::npos) {
      folder_.write("mod/buffer.gltf", gltf(stem + ".bin", "a.tga"));
      folder_.write("mod/materials.obj", "mtllib " + stem + ".mtl\n" + triangle_);
      ways.insert(ways.end(), {"kind: mesh, mesh: buffer.gltf", "kind: mesh, mesh: materials.obj"});
    }
    return ways;
  }

  LoadResult load(Library& library, const std::string& keys) const {
    return library.load(folder_.write("mod/fx.yaml", "fx: {layers: [{count: 1, " + keys + "}]}"));
  }

  const std::string triangle_ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  const ScratchFolder folder_;
  const fs::path mod_ = folder_.write("mod/fx.yaml", "").parent_path();
  Library confined_;
  Library free_;
};

TEST_F(Confinement, WhatLiesInsideIsReadByAnyPath) {
  for (const std::string& stem : {"a"s, "in/a"s, "../mod/a"s, path_text(mod_ / "a")}) {
    for (const std::string& keys : ways_to_name(stem)) {
      const LoadResult loaded = load(confined_, keys);
      EXPECT_TRUE(loaded) << stem << ": " << loaded.error().message;
    }
  }
}

TEST_F(Confinement, WhatLiesOutsideIsRefusedByAnyPath) {
  for (const std::string extension : {".tga", ".fga", ".obj", ".mtl", ".bin"}) {
    fs::create_symlink("../mod2/a" + extension, mod_ / ("link" + extension));
  }
  for (const std::string& stem :
       {"../mod2/a"s, "out/a"s, "link"s, "in/../mod2/a"s, path_text(mod_) + "2/a"}) {
    for (const std::string& keys : ways_to_name(stem)) {
      EXPECT_TRUE(load(free_, keys)) << stem << ": " << keys;
      EXPECT_TRUE(fails_with(load(confined_, keys), "reads are confined")) << stem << ": " << keys;
    }
  }
}

TEST_F(Confinement, AnErrorDoesNotTellWhetherAFileOutsideExists) {
  for (const std::string extension : {".tga", ".fga", ".obj", ".mtl", ".bin"}) {
    fs::create_symlink("../mod2/gone" + extension, mod_ / ("link" + extension));
  }
  fs::create_directory_symlink("../gone", mod_ / "nowhere");
  for (const std::string stem : {"../mod2/gone", "out/gone", "link", "nowhere/a"}) {
    for (const std::string& keys : ways_to_name(stem)) {
      EXPECT_TRUE(fails_with(load(confined_, keys), "reads are confined")) << stem << ": " << keys;
    }
  }
}

TEST_F(Confinement, APipeOrAFolderIsRefusedEvenWithout) {
  for (const std::string extension : {".tga", ".fga", ".obj", ".mtl", ".bin"}) {
    ASSERT_EQ(mkfifo((mod_ / ("pipe" + extension)).c_str(), 0600), 0);
    fs::create_directory(mod_ / ("folder" + extension));
  }
  for (const std::string stem : {"pipe", "folder"}) {
    for (const std::string& keys : ways_to_name(stem)) {
      EXPECT_TRUE(fails_with(load(free_, keys), "it is a " + stem)) << keys;
    }
  }
  EXPECT_TRUE(fails_with(load(free_, "texture: /dev/zero"), "a device"));
  EXPECT_TRUE(fails_with(confined_.load(mod_ / "pipe.tga"), "it is a pipe"));
}

TEST_F(Confinement, ItCoversEffectFilesTextsAndChangedKeys) {
  EXPECT_TRUE(fails_with(confined_.load(mod_ / "out/a.yaml"), "reads are confined"));
  EXPECT_TRUE(fails_with(confined_.validate(mod_ / "../mod2/a.yaml"), "reads are confined"));
  const std::string outside = path_text(mod_ / "out/a.tga");
  EXPECT_TRUE(
      fails_with(confined_.load_text("fx: {layers: [{count: 1, texture: " + outside + "}]}"),
                 "reads are confined"));
  ASSERT_TRUE(confined_.load(mod_ / "a.yaml"));
  EXPECT_TRUE(fails_with(confined_.set("fx", "0", "texture", outside), "reads are confined"));
}

TEST_F(Confinement, AnotherFolderReplacesItAndAMissingOneChangesNothing) {
  for (const fs::path& bad : {mod_ / "gone", mod_ / "a.yaml", fs::path()}) {
    EXPECT_TRUE(fails_with(confined_.confine(bad), "no such folder"));
  }
  EXPECT_FALSE(confined_.load(mod_ / "out/a.yaml"));
  ASSERT_TRUE(confined_.confine(mod_ / "out/"));
  EXPECT_TRUE(confined_.load(mod_ / "../mod2/a.yaml"));
  EXPECT_FALSE(confined_.load(mod_ / "a.yaml"));
}

TEST_F(Confinement, ItCoversTheFilesThatASceneNames) {
  const auto file = DataFile::read(folder_.write("mod/s.yaml", "[a.obj, out/a.obj]"), mod_);
  ASSERT_TRUE(file);
  const std::vector<DataFile::Value> names = file->root().items(2);
  EXPECT_TRUE(names[0].path() && names[0].mesh());
  EXPECT_FALSE(names[1].path() || names[1].mesh());
  EXPECT_TRUE(fails_with(DataFile::read(mod_ / "out/a.yaml", mod_), "reads are confined"));
}

}  // namespace
}  // namespace mote::assets
