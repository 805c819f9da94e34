#include "assets/gltf_model.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <exception>
#include <optional>

#include "assets/file_bytes.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kGlbJsonStart = 20;
constexpr std::size_t kGlbChunkHeader = 8;

struct BufferSource {
  const tinygltf::Model& model;
  fs::path folder;
  const FileAccess& access;
  std::size_t spent = 0;
  std::optional<Error> failure;
  std::vector<std::string> paths;  // of those that were read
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

std::string_view json_in_glb(std::string_view bytes) {
  if (bytes.size() < kGlbJsonStart) {
    return {};
  }
  std::uint32_t length = 0;
  std::memcpy(&length, bytes.data() + kGlbJsonStart - kGlbChunkHeader, sizeof length);
  return bytes.substr(kGlbJsonStart, length);
}

// tinygltf recurses into JSON with no limit of its own.
bool nests_too_deep(std::string_view json) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size() && depth <= kMaxJsonNesting; ++i) {
    if (json[i] == '"') {
      in_string = !in_string;
    } else if (in_string) {
      i += json[i] == '\\' ? 1 : 0;
    } else if (json[i] == '[' || json[i] == '{') {
      ++depth;
    } else if ((json[i] == ']' || json[i] == '}') && depth > 0) {
      --depth;
    }
  }
  return depth > kMaxJsonNesting;
}

Result<> parse(std::string& bytes, BufferSource& source, tinygltf::Model& model) {
  const bool is_binary = bytes.starts_with("glTF");
  if (nests_too_deep(is_binary ? json_in_glb(bytes) : bytes)) {
    return Error{fmt::format("its JSON is nested more than {} deep", kMaxJsonNesting)};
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
  // tinygltf 2.7 leaves a chunk's header out when it checks that the chunk fits.
  bytes.append(kGlbChunkHeader, '\0');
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
  return Error{fmt::format("it is not sound glTF 2.0 ({}); export it again as .glb or .gltf",
                           printable(error))};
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
  for (const std::string& extension : model.extensionsRequired) {
    if (extension.ends_with("_compression")) {
      return Error{fmt::format("it needs {}; export it without compression", printable(extension))};
    }
  }
  if (!parsed) {
    return parsed.error();
  }
  return std::move(source.paths);
}

}  // namespace mote::assets
