// A test gives a snippet of the manual the names that it takes for granted, includes it, and then
// looks at what it did. The headers that snippets include must come first, outside any function.
#pragma once

#include <gtest/gtest.h>
#include <mote/library.h>
#include <mote/world.h>

#include <filesystem>

#include "digest.inc"
#include "docs/desk.h"
#include "docs/page.h"

namespace docs {

// It runs with a Desk as its working folder.
class Snippet : public testing::Test {
 protected:
  Snippet() { std::filesystem::current_path(desk_.path(".")); }
  ~Snippet() override { std::filesystem::current_path(previous_); }

  Desk desk_;

 private:
  std::filesystem::path previous_ = std::filesystem::current_path();
};

// The built-ins, and the effect of this name that a page shows.
inline mote::Library library_of(const std::string& page, const std::string& effect) {
  mote::Library library = mote::Library::builtin();
  EXPECT_TRUE(library.load_text(block_starting(page, effect + ":")));
  return library;
}

// A campfire that the default camera sees.
inline mote::World burning_world() {
  mote::World world;
  world.start(mote::Library::builtin()["campfire"], {.position = {0, -0.5, -3}});
  world.step(0.5);
  return world;
}

}  // namespace docs
