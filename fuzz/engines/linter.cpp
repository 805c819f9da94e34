// An input is a letter, which chooses the first file's name, and then a bundle. Its whole folder is
// linted, and the report is written in each form.
#include <span>

#include "foreign/allowance.h"
#include "fuzz/engines/bundle.h"
#include "fuzz/harness/files.h"
#include "mote/lint.h"
#include "tests/foreign/made_files.h"

namespace mote::fuzz {
namespace {

// `a` chooses the first, `b` the second, and so on round.
constexpr std::string_view kUnityNames[] = {"smoke.prefab", "smoke.mat", "smoke.vfx",
                                            "smoke.asset"};
constexpr std::string_view kGodotNames[] = {"smoke.tscn", "smoke.tres"};
constexpr std::string_view kOtherNames[] = {"smoke.yaml",     "smoke.uasset", "smoke_4x4.png",
                                            "smoke.cs",       "smoke.gd",     "smoke.shader",
                                            ".mote-lint.yaml"};

void lint_bundle(std::string_view input, std::span<const std::string_view> names) {
  if (input.empty()) {
    return;
  }
  const auto letter = static_cast<unsigned char>(input[0] - 'a');
  const std::filesystem::path folder = unpack_bundle(input.substr(1), names[letter % names.size()]);
  Result<lint::Report> report = Error();
  const lint::Options options{.platform = lint::Platform::Mobile, .confinement = folder};
  foreign::fault_in([&] { report = lint::run({&folder, 1}, options); }, kShareOfWork);
  if (!report) {
    require(!report.error().message.empty(), "a config was refused with no reason");
    return;
  }
  // SARIF is slow, for its list of rules, so the forms take turns.
  to_string(*report, static_cast<lint::Output>(input.size() % 3));
  if (const auto baseline = lint::to_baseline(*report, folder / "baseline.json");
      baseline && input.size() % 8 == 0) {
    lint::Options again = options;
    again.baseline = scratch_file("bundle/.baseline.json", *baseline);
    foreign::fault_in([&] { report = lint::run({&folder, 1}, again); }, kShareOfWork);
    require(static_cast<bool>(report),
            report ? "" : "its own baseline is refused: " + report.error().message);
  }
}

Strings other_samples() {
  using namespace foreign;
  Strings samples = stored_samples("lint_other");
  for (const std::string& effect : manual_snippets("yaml")) {
    samples.push_back('a' + effect);
  }
  for (const int version : {0, 1009, 1016}) {
    samples.push_back('b' +
                      made_uasset({"NiagaraEmitter", "EmitterHandles", "/Velocity"}, version));
    samples.push_back('b' + made_uasset({"Material", "BlendMode", "BLEND_Additive"}, version));
  }
  for (const std::string& image : {made_png(4096, 30), made_tga(300, 301), made_psd(64, 64),
                                   made_tiff(64, 64), made_tiff(64, 64, true)}) {
    samples.push_back('c' + image +
                      bundled("smoke_4x4.png.meta", "TextureImporter: {maxTextureSize: 32}"));
  }
  return samples;
}

Strings lint_words() {
  return words_in_sources({"src/critic", "src/foreign"});
}

}  // namespace

Target lint_unity_target() {
  return {[](std::string_view input) { lint_bundle(input, kUnityNames); },
          [] { return stored_samples("lint_unity"); }, lint_words};
}

Target lint_godot_target() {
  return {[](std::string_view input) { lint_bundle(input, kGodotNames); },
          [] { return stored_samples("lint_godot"); }, lint_words};
}

Target lint_other_target() {
  return {[](std::string_view input) { lint_bundle(input, kOtherNames); }, other_samples,
          lint_words};
}

}  // namespace mote::fuzz
