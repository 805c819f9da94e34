#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace mote::studio {

// Tells when files have changed. It goes by their names, so it follows an editor that saves by
// renaming, and works on any file system.
class FileWatch {
 public:
  // Those that it watched already keep their state. The rest are taken as they are now.
  void watch(const std::vector<std::filesystem::path>& files);

  // Whether a file has changed, and has then stayed the same since the call before. So one that is
  // being written is not read by halves.
  bool poll();

 private:
  using Stamp = std::array<std::int64_t, 6>;  // all zeros for a missing file

  struct State {
    Stamp reported;
    Stamp seen;
  };

  static Stamp stamp_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, State> files_;
};

}  // namespace mote::studio
