// An input is a bundle of files, since other engines' effects name their materials and textures.
// Each file but the first starts with a line such as `==== art/dot.png`.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "fuzz/harness/target.h"

namespace mote::fuzz {

// The share of Mote's limits on work that a target may use. The sanitizers make it some 30 times
// slower, and a refusal must not be taken for a hang.
inline constexpr double kShareOfWork = 0.05;

// Writes it to an empty folder, with a small image called dot.png and tex.png, and gives the
// folder. `first` names the first file.
std::filesystem::path unpack_bundle(std::string_view input, std::string_view first);

// To add to a bundle.
std::string bundled(std::string_view name, std::string_view bytes);

// The bundles in samples/<name>.txt, which has a line `########` between them.
Strings stored_samples(std::string_view name);

// The strings that the sources in these folders look for: those that have no spaces.
Strings words_in_sources(std::initializer_list<std::string_view> folders);

}  // namespace mote::fuzz
