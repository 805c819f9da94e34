#include "assets/gltf_model.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <exception>
#include <optional>

#include "assets/decoders/decoders.h"
#include "assets/file_bytes.h"
#include "assets/gltf_json.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;

// Where a .glb's header has each.
constexpr std::size_t kGlbSize = 8;
constexpr std::size_t kGlbJsonSize = 12;
constexpr std::size_t kGlbJsonStart = 20;

constexpr std::size_t kGlbChunkHeader = 8;
constexpr std::uint32_t kGlbBinaryChunk = 0x004E4942;

struct BufferSource {
  const tinygltf::Model& model;
  fs::path folder;
  const FileAccess& access;
  std::size_t spent = 0;
  std::optional<Error> failure;
  std::vector<std::string> paths;    // of those that were read
  std::vector<std::size_t> lengths;  // that the file gives its buffers
};

bool read_buffer(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& uri,
                 void* user) {
  BufferSource& source = *static_cast<BufferSource*>(user);
  // tinygltf reads buffers, then accessors, and only then asks for images.
  if (!source.model.accessors.empty()) {
    return false;
  }
  const Result<fs::path> file = companion_path(source.folder, uri);
  const Result<std::string> bytes =
      file ? read_asset_bytes(*file, source.access, source.spent) : file.error();
  if (!bytes) {
    source.failure = {fmt::format("its buffer '{}': {}", printable(uri), bytes.error().message)};
    return false;
  }
  source.spent += bytes->size();
  source.paths.push_back(path_text(*file));
  out->assign(bytes->begin(), bytes->end());
  // A file may be longer than its buffer, which tinygltf does not allow.
  if (const std::size_t index = source.model.buffers.size();
      index < source.lengths.size() && source.lengths[index] > 0) {
    out->resize(std::min(out->size(), source.lengths[index]));
  }
  return true;
}

// One in a buffer view is left there, since tinygltf has not checked that it fits.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                int size, void* /*user*/) {
  if (image->bufferView < 0) {
    image->image.assign(bytes, bytes + size);
  }
  return true;
}

Error unsound_gltf(std::string_view reason) {
  return {fmt::format("it is not sound glTF 2.0 ({}); export it again as .glb or .gltf",
                      printable(reason))};
}

Error other_gltf_version(std::string_view version) {
  return {fmt::format("it is glTF {}; export it as glTF 2.0", printable(version))};
}

// Leaves a .glb with its JSON chunk, and its binary chunk if it has one. Gives the JSON.
Result<std::string_view> trim_glb(std::string& bytes) {
  const std::size_t size = number_at(bytes, kGlbSize);
  const std::size_t json_size = number_at(bytes, kGlbJsonSize);
  const std::size_t json_end = kGlbJsonStart + json_size;
  const bool has_data = json_end < size && number_at(bytes, json_end + 4) == kGlbBinaryChunk;
  const std::size_t end = json_end + (has_data ? kGlbChunkHeader + number_at(bytes, json_end) : 0);
  if (const std::uint32_t version = number_at(bytes, 4); version != 2 && bytes.size() > kGlbSize) {
    return other_gltf_version(std::to_string(version));
  }
  if (size > bytes.size() || end > size) {
    return unsound_gltf(kCutShort);
  }
  bytes.resize(end);
  return std::string_view(bytes).substr(kGlbJsonStart, json_size);
}

void replace_glb_json(std::string& bytes, std::string json) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  bytes.replace(kGlbJsonStart, number_at(bytes, kGlbJsonSize), json);
  const std::uint32_t sizes[] = {static_cast<std::uint32_t>(bytes.size()),
                                 static_cast<std::uint32_t>(json.size())};
  std::memcpy(&bytes[kGlbSize], sizes, sizeof sizes);
}

Result<> respell(std::string& bytes, bool is_binary, BufferSource& source) {
  const Result<std::string_view> written = is_binary ? trim_glb(bytes) : std::string_view(bytes);
  Result<GltfJson> json = written ? respell_gltf_json(*written) : written.error();
  if (!json) {
    return json.error();
  }
  source.lengths = std::move(json->buffer_lengths);
  if (is_binary) {
    replace_glb_json(bytes, std::move(json->text));
  } else {
    bytes = std::move(json->text);
  }
  return {};
}

Result<> check_requirements(const tinygltf::Model& model) {
  // Lights are no part of a mesh, so there is nothing to do for them.
  constexpr std::string_view kKnown[] = {
      "EXT_texture_webp",    "KHR_lights_punctual",   "KHR_materials_emissive_strength",
      "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"};
  const tinygltf::Asset& asset = model.asset;
  if (!asset.minVersion.empty() && asset.minVersion != "2.0") {
    return other_gltf_version(asset.minVersion);
  }
  if (!asset.version.empty() && asset.version.substr(0, asset.version.find('.')) != "2") {
    return other_gltf_version(asset.version);
  }
  for (const std::string& extension : model.extensionsRequired) {
    if (std::ranges::find(kKnown, extension) == std::end(kKnown)) {
      const bool compresses = extension.ends_with("_compression") || extension.ends_with("_basisu");
      return Error{fmt::format("it needs {}; export it without {}", printable(extension),
                               compresses ? "compression" : "that extension")};
    }
  }
  return {};
}

Result<> parse(std::string& bytes, BufferSource& source, tinygltf::Model& model) {
  const bool is_binary = bytes.starts_with("glTF");
  if (Result<> respelt = respell(bytes, is_binary, source); !respelt) {
    return respelt;
  }
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_image, nullptr);
  loader.SetFsCallbacks({
      .FileExists = [](const std::string& /*path*/, void* /*user*/) { return true; },
      .ExpandFilePath = [](const std::string& path, void* /*user*/) { return path; },
      .ReadWholeFile = read_buffer,
      .user_data = &source,
  });
  const auto size = static_cast<unsigned>(bytes.size());
  std::string error;
  std::string warning;
  bool loaded = false;
  try {
    loaded = is_binary
                 ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               size)
                 : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, "");
  } catch (const std::exception& thrown) {
    error = thrown.what();
  }
  if (loaded) {
    return {};
  }
  if (source.failure) {
    return *source.failure;
  }
  // The JSON library begins with its own name for the fault, in brackets.
  if (error.starts_with("[json.")) {
    error.erase(0, error.find(']') + 2);
  }
  return unsound_gltf(error);
}

}  // namespace

Result<std::vector<std::string>> load_gltf_model(const fs::path& file, const FileAccess& access,
                                                 tinygltf::Model& model) {
  Result<std::string> bytes = read_asset_bytes(file, access);
  if (!bytes) {
    return bytes.error();
  }
  BufferSource source{model, file.parent_path(), access, bytes->size()};
  const Result<> parsed = parse(*bytes, source, model);
  if (const Result<> met = check_requirements(model); !met) {
    return met.error();
  }
  if (!parsed) {
    return parsed.error();
  }
  return std::move(source.paths);
}

}  // namespace mote::assets
