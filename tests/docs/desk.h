#pragma once

#include <gtest/gtest.h>

#include "cli/sandbox.h"

namespace docs {

// Where a reader of the manual works: a folder that looks like a built clone, and holds the files
// of files/ as the reader's own. Its $HOME is empty, and its `mote` and `./run` draw small.
class Desk : public mote::cli::Sandbox {
 public:
  Desk();

  // Adds to a file, and makes it and its folder if need be.
  void append(const std::string& name, std::string_view text) const;

  // Runs lines of bash, up to the first that fails. Later calls see their exports and functions.
  // `out` has their standard error too.
  mote::cli::Outcome type(std::string_view commands) const;
  testing::AssertionResult succeeds(std::string_view commands) const;
};

}  // namespace docs
