// For a tool's own files, such as the scenes of previews. They are read as effect files are, with
// the same limits and the same form of errors.
#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mote/library.h"
#include "mote/resources.h"

namespace mote {

namespace format {
struct Node;
}

// Linear light with premultiplied alpha: red, green, blue and alpha, in rows from the top.
struct LoadedImage {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<float> pixels;
};

// An image in any format that a texture may have. An error names the file.
Result<LoadedImage> load_image(const std::filesystem::path& file);

// A YAML or JSON file, and the errors that have been found in it so far.
class DataFile {
  struct Contents;

 public:
  // A part of a file, valid as long as the file, or the absence of one. Each way to read it gives
  // nothing for one that is absent, and for one that is wrong, notes an error too.
  class Value {
   public:
    explicit operator bool() const { return node_ != nullptr; }
    bool is_map() const;
    bool is_list() const;
    bool is(std::string_view text) const;

    // It must be a map, with no other keys and none twice.
    void expect_keys(std::initializer_list<std::string_view> keys) const;
    std::vector<std::string> keys() const;
    Value operator[](std::string_view key) const;
    std::vector<Value> items(std::size_t most) const;

    std::optional<bool> flag() const;
    std::optional<double> number(double least, double most) const;
    std::optional<Position> vector(double least, double most) const;
    std::optional<std::string> text() const;
    std::optional<std::size_t> word(std::span<const std::string_view> words) const;  // its index

    // Each is "#rrggbb" or three numbers, and gives linear light. The numbers of a colour are sRGB.
    std::optional<Rgb> color() const;
    std::optional<Rgb> light(double most) const;

    // Paths start from the file's folder, and may not name a pipe or a device. A mesh may also be a
    // primitive's name.
    std::optional<std::filesystem::path> path() const;
    std::shared_ptr<const Mesh> mesh() const;

    // Notes an error here, or if it is absent, at the map that lacks it.
    void fail(std::string_view message) const;

   private:
    friend class DataFile;

    auto site() const;

    Contents* file_ = nullptr;
    const format::Node* node_ = nullptr;
    const format::Node* place_ = nullptr;
    std::string label_;
  };

  // A `folder` confines this file and those that it names, as in Library::confine.
  static Result<DataFile, LoadError> read(const std::filesystem::path& file,
                                          const std::optional<std::filesystem::path>& folder = {});

  Value root() const;

  // Those that `path` and `mesh` have given so far, with those that the meshes name.
  std::vector<std::filesystem::path> named_files() const;

  // All the errors that were noted, if there were any.
  Result<std::monostate, LoadError> check() const;

 private:
  std::shared_ptr<Contents> contents_;
};

}  // namespace mote
