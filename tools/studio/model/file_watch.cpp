#include "model/file_watch.h"

#include <sys/stat.h>

namespace mote::studio {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) {
    return {};
  }
  return {static_cast<std::int64_t>(status.st_ino),
          status.st_size,
          status.st_mtim.tv_sec,
          status.st_mtim.tv_nsec,
          status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

void FileWatch::watch(const std::vector<std::filesystem::path>& files) {
  std::map<std::filesystem::path, State> watched;
  for (const std::filesystem::path& file : files) {
    const auto known = files_.find(file);
    const Stamp now = known != files_.end() ? Stamp() : stamp_of(file);
    watched[file] = known != files_.end() ? known->second : State{now, now};
  }
  files_ = std::move(watched);
}

bool FileWatch::poll() {
  bool has_changed = false;
  for (auto& [file, state] : files_) {
    const Stamp now = stamp_of(file);
    if (now == state.seen && now != state.reported) {
      state.reported = now;
      has_changed = true;
    }
    state.seen = now;
  }
  return has_changed;
}

}  // namespace mote::studio
