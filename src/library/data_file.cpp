#include "mote/internal/data_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "assets/file_bytes.h"
#include "assets/meshes.h"
#include "assets/texels.h"
#include "format/asset_files.h"
#include "format/limits.h"
#include "format/map_reader.h"
#include "format/scalar_reader.h"

namespace mote {
namespace {

using description::quote;
using Value = DataFile::Value;

Rgb decoded(Position srgb) {
  return {assets::from_srgb(srgb.x), assets::from_srgb(srgb.y), assets::from_srgb(srgb.z)};
}

std::optional<Rgb> from_hex(std::string_view text) {
  std::uint32_t bits = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  return decoded({(bits >> 16U) / 255.0, (bits >> 8U & 255U) / 255.0, (bits & 255U) / 255.0});
}

}  // namespace

struct DataFile::Contents {
  Contents(const std::filesystem::path& file, std::string_view bytes,
           const assets::FileAccess& access)
      : folder(file.parent_path()),
        source(bytes),
        report(source, assets::path_text(file)),
        files(folder, access) {}

  std::filesystem::path folder;
  format::SourceText source;
  format::Report report;
  format::AssetFiles files;
  std::vector<std::filesystem::path> paths;
  format::Node root;
  std::size_t terms = 0;
};

Result<DataFile, LoadError> DataFile::read(const std::filesystem::path& file,
                                           const std::optional<std::filesystem::path>& folder) {
  const auto fault = [&file](format::Mark mark, const std::string& message) {
    return format::to_load_error({format::diagnostic_at(assets::path_text(file), mark, message)});
  };
  const Result<assets::FileAccess> access =
      folder ? assets::FileAccess::confined_to(*folder) : assets::FileAccess();
  const Result<std::string> bytes =
      access ? assets::read_named_file(file, *access, format::kMaxFileBytes) : access.error();
  if (!bytes) {
    return fault({}, bytes.error().message);
  }
  if (bytes->size() > format::kMaxFileBytes) {
    return fault({}, fmt::format("the file is larger than {} MiB", format::kMaxFileMebibytes));
  }
  DataFile read;
  read.contents_ = std::make_shared<Contents>(file, *bytes, *access);
  Result<format::Node, format::SyntaxError> root = format::parse_document(read.contents_->source);
  if (!root) {
    return fault(root.error().mark, root.error().message);
  }
  read.contents_->root = std::move(*root);
  return read;
}

Value DataFile::root() const {
  Value value;
  value.file_ = contents_.get();
  value.node_ = value.place_ = &contents_->root;
  return value;
}

Result<std::monostate, LoadError> DataFile::check() const {
  if (contents_->report.empty()) {
    return {};
  }
  return format::Report(contents_->report).finish();
}

auto Value::site() const {
  static const description::Key any_key;
  return format::Site{{file_->report, file_->files, file_->terms}, any_key, label_};
}

bool Value::is_map() const {
  return node_ != nullptr && node_->is_map();
}

bool Value::is_list() const {
  return node_ != nullptr && node_->is_list();
}

bool Value::is(std::string_view text) const {
  return node_ != nullptr && node_->is_scalar() && node_->text == text;
}

void Value::expect_keys(std::initializer_list<std::string_view> keys) const {
  if (!is_map()) {
    const std::string wanted = "a map with any of " + description::one_of(keys);
    if (node_ != nullptr && label_.empty() && node_->kind == format::Node::Kind::Null) {
      file_->report.add(node_->start, "the file is empty; it takes " + wanted);
    } else if (node_ != nullptr) {
      site().expected(*node_, wanted);
    }
    return;
  }
  if (format::report_split_value(*node_, file_->report)) {
    return;
  }
  for (const format::Member* member : format::unique_members(*node_, "key", file_->report)) {
    const std::string& key = member->key.text;
    if (std::ranges::find(keys, key) == keys.end() && !file_->report.full()) {
      const std::string hint = description::did_you_mean(key, keys);
      file_->report.add(member->key.start,
                        fmt::format("unknown key {}{}{}", quote(key),
                                    label_.empty() ? "" : " in " + quote(label_),
                                    hint.empty() ? "; use " + description::one_of(keys) : hint));
    }
  }
}

std::vector<std::string> Value::keys() const {
  std::vector<std::string> keys;
  if (is_map() && format::report_split_value(*node_, file_->report)) {
    return keys;
  }
  if (is_map()) {
    for (const format::Member* member : format::unique_members(*node_, "key", file_->report)) {
      keys.push_back(member->key.text);
    }
  } else if (node_ != nullptr) {
    site().expected(*node_, "a map");
  }
  return keys;
}

Value Value::operator[](std::string_view key) const {
  const format::Member* member = is_map() ? node_->find(key) : nullptr;
  Value value = *this;
  value.node_ = member != nullptr ? &member->value : nullptr;
  value.place_ = member != nullptr ? value.node_ : place_;
  value.label_ += fmt::format("{}{}", label_.empty() ? "" : ".", key);
  return value;
}

std::vector<Value> Value::items(std::size_t most) const {
  if (node_ == nullptr) {
    return {};
  }
  if (!is_list() || node_->items.size() > most) {
    site().expected(*node_, fmt::format("a list of at most {}", most));
    return {};
  }
  std::vector<Value> items(node_->items.size(), *this);
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i].node_ = items[i].place_ = &node_->items[i];
  }
  return items;
}

std::optional<bool> Value::flag() const {
  return node_ != nullptr ? format::read_flag(*node_, site()) : std::nullopt;
}

std::optional<double> Value::number(double least, double most) const {
  format::Site bounded = site();
  bounded.bounds = {least, most};
  return node_ != nullptr ? format::read_constant(*node_, bounded) : std::nullopt;
}

std::optional<Position> Value::vector(double least, double most) const {
  if (node_ == nullptr ||
      (node_->items.size() > 3 && format::report_split_value(*node_, file_->report))) {
    return std::nullopt;
  }
  if (node_->items.size() != 3) {
    return site().expected(*node_, "three numbers, as in [0, 1, 0]");
  }
  const std::vector<Value> parts = items(3);
  const std::optional<double> x = parts[0].number(least, most);
  const std::optional<double> y = parts[1].number(least, most);
  const std::optional<double> z = parts[2].number(least, most);
  return x && y && z ? std::optional(Position{*x, *y, *z}) : std::nullopt;
}

std::optional<std::string> Value::text() const {
  return node_ != nullptr ? format::read_text(*node_, site()) : std::nullopt;
}

std::optional<std::size_t> Value::word(std::span<const std::string_view> words) const {
  const auto word = node_ != nullptr ? format::read_word(*node_, site(), words) : std::nullopt;
  return word ? std::optional(word->index) : std::nullopt;
}

std::optional<Rgb> Value::color() const {
  if (!is_list()) {
    return light(1);
  }
  const std::optional<Position> srgb = vector(0, 1);
  return srgb ? std::optional(decoded(*srgb)) : std::nullopt;
}

std::optional<Rgb> Value::light(double most) const {
  if (node_ != nullptr && !is_list()) {
    const std::optional<Rgb> hex = from_hex(node_->text);
    return hex ? hex : site().expected(*node_, "[r, g, b] or \"#rrggbb\"");
  }
  const std::optional<Position> given = vector(0, most);
  const Vec3 light = given.value_or(Position{}) - Position{};
  return given ? std::optional(Rgb{light.x, light.y, light.z}) : std::nullopt;
}

std::optional<std::filesystem::path> Value::path() const {
  std::optional<std::string> written = text();
  if (!written) {
    return std::nullopt;
  }
  std::ranges::replace(*written, '\\', '/');
  std::filesystem::path file = file_->folder / assets::to_path(*written);
  if (const Result<> allowed = file_->files.access().check(file); !allowed) {
    fail(fmt::format("cannot use {}: {}", quote(*written), allowed.error().message));
    return std::nullopt;
  }
  file_->paths.push_back(file);
  return file;
}

std::shared_ptr<const Mesh> Value::mesh() const {
  const std::optional<std::string> name = text();
  if (!name) {
    return nullptr;
  }
  const Result<description::MeshFile> file = file_->files.mesh(*name);
  const Shared<ir::StoredMesh> stored =
      file ? assets::mesh_of(*file->data) : Shared<ir::StoredMesh>();
  if (!stored) {
    fail(fmt::format("cannot use the mesh {}: {}", quote(*name),
                     file ? "out of memory" : file.error().message));
    return nullptr;
  }
  return {std::make_shared<Shared<ir::StoredMesh>>(stored), &stored->view};
}

std::vector<std::filesystem::path> DataFile::named_files() const {
  std::vector<std::filesystem::path> paths = contents_->paths;
  std::ranges::transform(contents_->files.paths(), std::back_inserter(paths), assets::to_path);
  return paths;
}

void Value::fail(std::string_view message) const {
  file_->report.add(place_->start, message);
}

}  // namespace mote
