#include "fuzz/own/specimens.h"

#include "fuzz/harness/files.h"
#include "fuzz/own/small_assets.h"

namespace mote::fuzz {

Strings specimens() {
  const std::string all = project_files("fuzz/own", "specimens.yaml").at(0) + "\n";
  Strings texts;
  for (std::size_t start = all.find("\na:") + 1; start < all.size();) {
    const std::size_t end = all.find("\n\n", start);
    texts.push_back(all.substr(start, end + 1 - start));
    start = end + 2;
  }
  return texts;
}

const std::string& specimen_path() {
  static const std::string path = [] {
    scratch_file("dot.tga", small_tga());
    scratch_file("flow.fga", kSmallFga);
    scratch_file("grade.cube", kSmallCube);
    scratch_file("wedge.mtl", kSmallMtl);
    scratch_file("wedge.obj", kSmallObj);
    scratch_file("square.bin", small_gltf_buffer());
    return (scratch_folder() / "input.yaml").string();
  }();
  return path;
}

Library load_specimen(const std::string& text) {
  Library library;
  const LoadResult loaded = library.load_text(text, specimen_path());
  require(static_cast<bool>(loaded), loaded ? "" : text + loaded.error().message);
  return library;
}

void require_round_trip(const Library& library) {
  if (const Strings names = library.names(); !names.empty()) {
    load_specimen(library.to_yaml(names.front()));
  }
}

}  // namespace mote::fuzz
