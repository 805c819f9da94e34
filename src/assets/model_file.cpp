#include "assets/model_file.h"

#include <algorithm>

#include "assets/file_bytes.h"
#include "assets/gltf.h"
#include "assets/obj.h"

namespace mote::assets {

Result<Model> read_model(const std::filesystem::path& file, const FileAccess& access) {
  std::string extension = path_text(file.extension());
  std::ranges::transform(extension, extension.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  for (const char* other : {".fbx", ".efkmodel", ".blend", ".dae", ".stl", ".ply", ".usdz"}) {
    if (extension == other) {
      return Error{"Mote does not read " + extension + " files; export it as .glb, .gltf or .obj"};
    }
  }
  return extension == ".obj" ? read_obj(file, access) : read_gltf(file, access);
}

}  // namespace mote::assets
