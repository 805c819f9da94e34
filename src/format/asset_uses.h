#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>

#include "description/description.h"

namespace mote::format {

// What compiling would make of a file's assets, which can be far more than the assets themselves.
class AssetUses {
 public:
  // Counts an effect's layers. It gives a message if they take the file past a limit.
  std::optional<std::string> add(std::span<const description::Layer> layers);

 private:
  void count(const description::Layer& layer);
  void count(const std::optional<description::ImageFile>& file, description::NumberPair grid);

  std::set<std::tuple<const void*, description::NumberPair>> textures_;
  std::size_t pixels_ = 0;
  std::size_t table_entries_ = 0;
};

}  // namespace mote::format
