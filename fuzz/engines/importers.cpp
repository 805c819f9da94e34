// An input is a bundle that starts with a file of the engine. What imports is loaded and played.
#include <algorithm>
#include <bit>

#include "foreign/allowance.h"
#include "fuzz/engines/bundle.h"
#include "fuzz/engines/effekseer_files.h"
#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "import/spark/schema.h"
#include "mote/import.h"
#include "tests/foreign/made_files.h"

namespace mote::fuzz {
namespace {

using foreign::little;

// A source may be too much for the limits of an effect file. Any other error in the YAML is ours.
bool is_faulty_yaml(std::string_view refusal) {
  constexpr std::string_view kLimits[] = {"too long", "too complex", "too deep", "nested more than",
                                          "longer than"};
  return refusal.find("Mote cannot play what it becomes") != std::string_view::npos &&
         std::ranges::none_of(kLimits, [&](std::string_view words) {
           return refusal.find(words) != std::string_view::npos;
         });
}

void import_and_play(std::string_view bundle, std::string_view name) {
  const std::filesystem::path folder = unpack_bundle(bundle, name);
  Result<Import, ImportError> imported = ImportError();
  foreign::fault_in([&] { imported = import_effect(folder / name, folder); }, kShareOfWork);
  if (!imported) {
    const std::string& message = imported.error().message;
    require(message.find(": error: ") != std::string::npos, "a file was refused with no reason");
    require(!is_faulty_yaml(message), message);
    return;
  }
  for (const ImportedAsset& asset : imported->assets) {
    require(asset.path.find_first_of("/\\:") == std::string::npos && asset.path[0] != '.',
            "an asset would be written outside the output's folder");
  }
  Library library;
  require(static_cast<bool>(load_import(*imported, library)), "an import does not load");
  play(library[imported->name]);
}

// A system, a group and an emitter, in each of the two binary forms.
Strings spark_binary_samples() {
  const auto named = [](std::string_view name) { return std::string(name) + '\0'; };
  const auto links = [&](int from, std::string_view name) {
    const std::string value = named(name) + '\0' + little(8, 2) + little(0, 2) + little(from + 1);
    return little(from) + little(1) + little(std::ssize(value)) + value;
  };
  const std::string by_name = named("System") + named("Group") + named("RandomEmitter") +
                              links(1, "groups") + links(2, "emitters") + little(3) + little(0) +
                              little(0);
  std::string by_layout;
  int id = 0;
  for (const char* type : {"System", "Group", "RandomEmitter"}) {
    const importer::spark::Layout layout = importer::spark::layouts_of(type).front();
    std::string object = little(importer::spark::signature_of(layout));
    ++id;
    for (const importer::spark::Field& field : layout) {
      object += field.name == "groups" || field.name == "emitters"
                    ? '\1' + little(1) + little(id + 1)
                    : little(0, 1);
    }
    by_layout += named(type) + little(std::ssize(object)) + object;
  }
  return {"SPK\1" + little(3) + little(0) + little(0) + by_name,
          named("SPK") + little(0) + little(3) + by_layout};
}

// A triangle in binary FBX.
std::string binary_fbx() {
  const auto array = [](std::string_view name, char type, int count, const std::string& values) {
    return little(1) + little(1) + little(0) + little(std::ssize(name), 1).append(name) + type +
           little(count) + little(0) + little(std::ssize(values)) + values;
  };
  const std::string one = little(std::bit_cast<int>(1.0F));
  const std::string inner =
      array("Vertices", 'f', 9,
            std::string(12, '\0') + one + std::string(12, '\0') + one + little(0)) +
      array("PolygonVertexIndex", 'i', 3, little(0) + little(1) + little(-3));
  const auto holding = [](std::string_view name, std::size_t start, const std::string& records) {
    const std::string rest =
        little(0) + little(0) + little(std::ssize(name), 1).append(name) + records;
    return little(static_cast<std::int64_t>(start + 4 + rest.size())) + rest;
  };
  const std::string header = std::string("Kaydara FBX Binary  \0\x1A\0", 23) + little(7400);
  return header + holding("Objects", 27, holding("Geometry", 47, inner)) + std::string(13, '\0');
}

Strings joined(Strings samples, const Strings& more) {
  samples.insert(samples.end(), more.begin(), more.end());
  return samples;
}

}  // namespace

Target import_spark_target() {
  return {[](std::string_view input) { import_and_play(input, "fx.spk"); },
          [] { return joined(stored_samples("import_spark"), spark_binary_samples()); },
          [] { return words_in_sources({"src/import/spark"}); }};
}

Target import_effekseer_target() {
  return {[](std::string_view input) { import_and_play(effekseer_file(input), "fx.efkefc"); },
          [] { return joined(stored_samples("import_effekseer"), effekseer_binary_samples()); },
          [] { return words_in_sources({"src/import/effekseer"}); }};
}

Target import_godot_target() {
  return {[](std::string_view input) { import_and_play(input, "fx.tscn"); },
          [] { return stored_samples("import_godot"); },
          [] { return words_in_sources({"src/import/godot"}); }};
}

Target import_unity_target() {
  // The last of the stored ones draws the mesh in a.fbx.
  const auto samples = [] {
    const Strings stored = stored_samples("import_unity");
    return joined(stored, {stored.back() + bundled("a.fbx", binary_fbx())});
  };
  return {[](std::string_view input) { import_and_play(input, "fx.prefab"); }, samples,
          [] { return words_in_sources({"src/import/unity"}); }};
}

}  // namespace mote::fuzz
