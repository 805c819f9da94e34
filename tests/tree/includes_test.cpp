#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>
#include <utility>

#include "tree/include_rules.h"

namespace mote {
namespace {

SourceTree read_project() {
  const std::filesystem::path root = MOTE_SOURCE_DIR;
  SourceTree tree;
  for (const char* folder : {"include", "src", "bench", "tools"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
      const std::filesystem::path& path = entry.path();
      if (path.extension() == ".h" || path.extension() == ".cpp") {
        std::ostringstream text;
        text << std::ifstream(path).rdbuf();
        tree[path.lexically_relative(root).generic_string()] = text.str();
      }
    }
  }
  return tree;
}

bool may_include(const std::string& file, const std::string& name) {
  SourceTree tree = {{"include/mote/world.h", ""}, {"include/mote/library.h", ""},
                     {"src/base/hash.h", ""},      {"include/mote/vulkan/renderer.h", ""},
                     {"src/compiler/lower.h", ""}, {"src/cpu/pool.h", ""},
                     {"bench/bench.h", ""},        {"tools/cli/options.h", ""}};
  tree[file] = "#include " + name;
  return include_faults(tree).empty();
}

TEST(Tree, TheProjectsIncludesPointOneWay) {
  const SourceTree tree = read_project();
  ASSERT_TRUE(tree.contains("include/mote/world.h"));
  for (const std::string& fault : include_faults(tree)) {
    ADD_FAILURE() << fault;
  }
}

// Where a folder is compiled as one file, a neighbour's include would hide the lack.
TEST(Tree, AFileIncludesTheHeadersThatAreEasilyForgotten) {
  constexpr std::pair<std::string_view, std::string_view> kNeeds[] = {
      {"std::ranges::", "#include <algorithm>"}, {"std::exchange(", "#include <utility>"}};
  for (const auto& [file, text] : read_project()) {
    for (const auto& [use, include] : kNeeds) {
      EXPECT_TRUE(text.find(use) == std::string::npos || text.find(include) != std::string::npos)
          << file << " lacks " << include;
    }
  }
}

TEST(IncludeRules, AFolderIncludesOnlyFromItselfAndBelow) {
  EXPECT_TRUE(may_include("src/cpu/a.cpp", "\"cpu/pool.h\""));
  EXPECT_TRUE(may_include("src/world/a.cpp", "\"cpu/pool.h\""));
  EXPECT_FALSE(may_include("src/ir/a.cpp", "\"cpu/pool.h\""));
  EXPECT_FALSE(may_include("src/format/a.cpp", "\"../compiler/lower.h\""));
  EXPECT_FALSE(may_include("include/mote/a.h", "\"base/hash.h\""));
  EXPECT_FALSE(may_include("bench/a.cpp", "\"cli/options.h\""));
}

TEST(IncludeRules, TheRuntimeNeedsNoOtherLibraryButHighway) {
  EXPECT_TRUE(may_include("src/cpu/a.cpp", "<hwy/highway.h>"));
  EXPECT_TRUE(may_include("src/cpu/a.cpp", "<span>"));
  EXPECT_TRUE(may_include("src/format/a.cpp", "<yaml.h>"));
  EXPECT_FALSE(may_include("src/cpu/a.cpp", "<fmt/format.h>"));
  EXPECT_FALSE(may_include("src/draw/a.cpp", "<vulkan/vulkan.h>"));
  EXPECT_FALSE(may_include("src/draw/a.cpp", "\"mote/vulkan/renderer.h\""));
  EXPECT_FALSE(may_include("src/world/a.cpp", "\"compiler/lower.h\""));
  EXPECT_FALSE(may_include("src/world/a.cpp", "<mote/library.h>"));
}

TEST(IncludeRules, ToolsAndBenchmarksUseOnlyThePublicApi) {
  EXPECT_TRUE(may_include("tools/cli/a.cpp", "\"mote/library.h\""));
  EXPECT_TRUE(may_include("tools/cli/a.cpp", "\"bench/bench.h\""));
  EXPECT_FALSE(may_include("tools/cli/a.cpp", "\"base/hash.h\""));
  EXPECT_FALSE(may_include("bench/a.cpp", "\"src/cpu/pool.h\""));
}

TEST(IncludeRules, BindingsUseOnlyThePublicApiTheBaseAndTheirOwnHeaders) {
  EXPECT_TRUE(may_include("src/bindings/c/a.h", "\"bindings/c/a.h\""));
  EXPECT_TRUE(may_include("src/bindings/c/a.cpp", "\"base/hash.h\""));
  EXPECT_FALSE(may_include("src/bindings/c/a.cpp", "\"cpu/pool.h\""));
}

TEST(IncludeRules, AFolderWithNoPlaceInTheOrderIsAFault) {
  EXPECT_FALSE(may_include("src/audio/a.cpp", "<span>"));
}

TEST(IncludeRules, AFaultNamesItsFileAndLine) {
  EXPECT_EQ(include_faults({{"src/ir/a.h", "// #include <png.h>\n  #  include <zlib.h>\n"}}),
            std::vector<std::string>{
                "src/ir/a.h:2: includes zlib.h, but the runtime depends on nothing but Highway"});
}

}  // namespace
}  // namespace mote
