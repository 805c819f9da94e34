#include "assets/scratch_folder.h"

#include <fstream>
#include <random>

#include "assets/file_bytes.h"

namespace mote::assets {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder()
    : path_(fs::temp_directory_path() /
            to_path("mote é " + std::to_string(std::random_device()()))) {}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  fs::path file = path_ / to_path(name);
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace mote::assets
