// Short ways to read a text in a test. Every text is called fx.yaml.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "description/description.h"

namespace mote::format {

// These two fail the test if the text has an error.
std::vector<description::Effect> effects_in(std::string_view text);
description::Layer layer_with(std::string_view keys);

// Empty if there are none.
std::string errors_in(std::string_view text);

// The effect `fx`, with the parameters `heat` and `lean` (a vector), and a burst layer whose
// `keys`, one a line, start at line 5, column 7.
std::string file_with(std::string_view keys);

// Whether the text has just one error, at `place` ("line:column"), with `words` in it.
testing::AssertionResult fails_at(std::string_view text, std::string_view place,
                                  std::string_view words);

inline description::Number plain(double value) {
  return description::Range{value, value};
}

inline description::Vector triple(double x, double y, double z) {
  return description::Components{plain(x), plain(y), plain(z)};
}

}  // namespace mote::format
