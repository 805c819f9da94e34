#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "description/vocabulary.h"
#include "format/reference_page.h"
#include "format/schema.h"

namespace mote::format {
namespace {

std::string path_of(const std::string& page) {
  return MOTE_DOCS_DIR "/" + page;
}

std::string text_of(const std::string& page) {
  std::ostringstream text;
  text << std::ifstream(path_of(page)).rdbuf();
  return text.str();
}

void expect_generated(const std::string& page, const std::string& fresh) {
  if (std::getenv("MOTE_UPDATE_DOCS") != nullptr) {
    std::ofstream(path_of(page), std::ios::binary) << fresh;
  }
  EXPECT_TRUE(text_of(page) == fresh)
      << "docs/" << page << " does not match the table of keys. To write it again, run:\n"
      << "  MOTE_UPDATE_DOCS=1 build/release/bin/format_tests --gtest_filter='Docs.*'";
}

TEST(Docs, TheKeyReferenceAndTheSchemaMatchTheTable) {
  expect_generated("keys.md", reference_page());
  expect_generated("effect.schema.json", json_schema());
}

TEST(Docs, EveryFunctionAndVariableIsListed) {
  const std::string text = text_of("expressions.md");
  for (const auto& function : description::named_functions()) {
    EXPECT_NE(text.find("`" + std::string(function.name) + "("), std::string::npos)
        << function.name;
  }
  for (const auto& variable : description::kVariables) {
    EXPECT_NE(text.find("`" + std::string(variable.name) + "`"), std::string::npos)
        << variable.name;
  }
  for (const auto& variable : description::kSurfaceVariables) {
    EXPECT_NE(text_of("shading.md").find("`" + std::string(variable.name) + "`"), std::string::npos)
        << variable.name;
  }
}

}  // namespace
}  // namespace mote::format
