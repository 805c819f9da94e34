// An input's first byte picks a reader, and the rest is its file.
#include <array>

#include "assets/image_file.h"
#include "assets/textures.h"
#include "base/blocks/blocks.h"
#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "fuzz/own/small_assets.h"
#include "fuzz/own/specimens.h"
#include "mote/color_table.h"

namespace mote::fuzz {
namespace {

enum class AssetKind : char { Image, Blocks, Field, Cube, Obj, Mtl, Gltf };

void run_image(std::string_view bytes) {
  constexpr std::size_t kMostPixels = std::size_t{64} * 64;
  const Result<assets::Image> image = assets::decode_image(bytes);
  if (!image || std::size_t{image->width} * image->height > kMostPixels) {
    return;
  }
  const assets::Grid grid{2 - image->width % 2, 2 - image->height % 2};
  const auto use = static_cast<assets::TextureUse>(bytes.size() % 3);
  assets::texture_of(*image, use, grid);
  if (use != assets::TextureUse::Data) {
    assets::cutouts_of(*image, use, grid, grid.columns * grid.rows, bytes.size() % 2 == 0);
  }
}

// The others are reached through DDS.
void run_blocks(std::string_view bytes) {
  if (bytes.size() == 16) {
    blocks::decode_bc7(bytes);
    blocks::decode_astc(bytes);
  }
}

void play_layer(const std::string& keys) {
  Library library;
  load_and_play(library, "a: {layers: [{count: 2, " + keys + "}]}", specimen_path());
}

void play_mesh(const std::string& name, std::string_view bytes) {
  scratch_file(name, bytes);
  play_layer("kind: mesh, mesh: " + name + ", from: {mesh: " + name + "}");
}

void run_asset(std::string_view input) {
  const std::string_view bytes = input.substr(input.empty() ? 0 : 1);
  switch (input.empty() ? AssetKind::Image : static_cast<AssetKind>(input[0])) {
    case AssetKind::Image:
      return run_image(bytes);
    case AssetKind::Blocks:
      return run_blocks(bytes);
    case AssetKind::Field:
      scratch_file("input.fga", bytes);
      return play_layer("kind: sprite, field: input.fga");
    case AssetKind::Cube:
      return static_cast<void>(load_color_table(scratch_file("input.cube", bytes)));
    case AssetKind::Obj:
      return play_mesh("input.obj", bytes);
    case AssetKind::Mtl:
      scratch_file("input.mtl", bytes);
      return play_mesh("input.obj",
                       "mtllib input.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3");
    case AssetKind::Gltf:
      return play_mesh("input.gltf", bytes);
  }
}

Strings asset_samples() {
  Strings samples;
  const auto add = [&](AssetKind kind, std::string_view bytes) {
    samples.push_back(static_cast<char>(kind) + std::string(bytes));
  };
  add(AssetKind::Gltf, small_gltf());
  add(AssetKind::Gltf, small_glb());
  add(AssetKind::Obj, kSmallObj);
  add(AssetKind::Mtl, kSmallMtl);
  add(AssetKind::Field, kSmallFga);
  add(AssetKind::Cube, kSmallCube);
  add(AssetKind::Cube, "LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 1\n0 0 0\n1 1 1\n");
  add(AssetKind::Blocks, "\x42\x80\x01 sixteen byte");
  add(AssetKind::Image, small_tga());
  add(AssetKind::Image, small_bmp());
  for (const std::uint32_t format : {0U, 2U, 10U, 28U, 71U, 74U, 77U, 80U, 83U, 98U}) {
    add(AssetKind::Image, small_dds(format));
  }
  return samples;
}

Strings asset_words() {
  return {"DXT1", "DXT5", "8BPS", "5120",       "5122", "5125",
          "VEC4", "-1",   "1e38", "4294967295", "nan"};
}

}  // namespace

Target asset_target() {
  return {run_asset, asset_samples, asset_words};
}

}  // namespace mote::fuzz
