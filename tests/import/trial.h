// Importing a small source and playing it, and the tables that every reader's tests are made of.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/scratch_folder.h"
#include "mote/import.h"
#include "mote/world.h"
#include "support/stage.h"

namespace mote::testing {

using Fidelity = ImportedSetting::Fidelity;

// A PNG file of one colour, as 0xRRGGBBAA.
std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t rgba = 0xFFFFFFFF);

std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, std::size_t times);

// A folder of sources. A failure to import throws, which fails the test with the message.
class Trial {
 public:
  // Anything that the source names: a texture, a material, a .meta file.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

  // Each writes the source first. The import is in `imported`.
  const Import& import(std::string_view name, std::string_view bytes);
  std::string refusal(std::string_view name, std::string_view bytes) const;  // empty if it imports

  // Whether it is refused for its work, when a fiftieth of the limit is allowed.
  bool is_too_much(std::string_view name, std::string_view bytes) const;

  // Imports it, starts it in a new world, and gives the particles at that time, by instance, layer
  // and id. `play` plays it once instead.
  std::vector<ParticleState> start(std::string_view name, std::string_view bytes, double seconds);
  std::vector<ParticleState> play(std::string_view name, std::string_view bytes, double seconds);
  std::vector<ParticleState> at(double seconds);  // a later time

  // A key as it was written, or "" if it was not: `key("flame", "blend")`, `key("flame",
  // "flipbook.grid")`. The layer may be in any of the effects, and "" is the first.
  std::string key(std::string_view layer, std::string_view path) const;

  // The worst entry of this name in the last import. It throws if there is none.
  const ImportedSetting& setting(std::string_view name) const;

  // Whether some import of this trial called it exact.
  bool saw_exact(std::string_view name) const;

  Import imported;
  std::unique_ptr<Stage> stage;  // after `start` or `play`
  Instance instance;
  Spot spot;  // where they play it

 private:
  void set_stage(std::string_view name, std::string_view bytes);

  assets::ScratchFolder folder_;
  std::vector<std::string> exact_;
};

// A test that shows these settings to be exact, against values from their engine's documentation.
struct Proof {
  std::string_view name;  // a sentence, as a test's name is
  std::vector<std::string_view> settings;
  std::function<void(Trial&)> check;

  friend void PrintTo(const Proof& proof, std::ostream* out) { *out << proof.name; }  // NOLINT
};

// It runs the check, and fails unless each setting was reported as exact during it. Use it as in
// `INSTANTIATE_TEST_SUITE_P(Godot, Exact, ValuesIn(proofs()), proof_name)`.
class Exact : public ::testing::TestWithParam<Proof> {};
std::string proof_name(const ::testing::TestParamInfo<Proof>& info);

// Imports and plays each of an engine's files in `corpus/<folder>`, and prints the figures. It
// fails if a setting is called exact that no proof names, or below these shares: 95% of the files
// show something, and of the settings 75% are exact and 90% exact or approximated.
void check_corpus(std::string_view folder, std::span<const Proof> proofs);

}  // namespace mote::testing
