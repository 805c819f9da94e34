// What the manual's sentences name must exist: files, headings, options and tests.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "docs/desk.h"
#include "docs/page.h"

namespace docs {
namespace {

using Names = std::set<std::string>;

// The file, from the repository's root, that a link on a page leads to.
std::string target_of(const std::string& link, const std::filesystem::path& page) {
  const std::string file = link.substr(0, link.find('#'));
  return file.empty() ? page : (page.parent_path() / file).lexically_normal();
}

TEST(References, EveryLinkLeadsToAFileAndAHeading) {
  std::vector<std::string> paths = page_paths();
  paths.emplace_back("CONTRIBUTING.md");
  for (const std::string& path : paths) {
    for (const std::string& link : read_page(path).links) {
      if (link.starts_with("https://")) {
        continue;
      }
      const std::string target = target_of(link, path);
      EXPECT_TRUE(std::filesystem::exists(in_sources(target))) << path << ": " << link;
      if (const std::size_t mark = link.find('#'); mark != std::string::npos) {
        const std::vector<std::string> anchors = read_page(target).anchors;
        EXPECT_GT(std::ranges::count(anchors, link.substr(mark + 1)), 0) << path << ": " << link;
      }
    }
  }
}

TEST(References, EveryFileOfTheManualCanBeReachedFromTheReadme) {
  std::vector<std::string> reached{"README.md"};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const std::string path = reached[next];
    if (!path.ends_with(".md")) {
      continue;
    }
    for (const std::string& link : read_page(path).links) {
      if (std::ranges::count(reached, target_of(link, path)) == 0) {
        reached.push_back(target_of(link, path));
      }
    }
  }
  for (const auto& file : std::filesystem::recursive_directory_iterator(in_sources("docs"))) {
    const std::string path = file.path().lexically_relative(MOTE_SOURCE_DIR);
    EXPECT_TRUE(file.is_directory() || std::ranges::count(reached, path) > 0) << path;
  }
}

Names options_in(const std::string& text) {
  Names options;
  for (std::size_t at = text.find("--"); at != std::string::npos; at = text.find("--", at)) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at);
    options.insert(text.substr(at, end - at));
    at = end;
  }
  return options;
}

// By command. Those of all commands together are under no name.
std::map<std::string, Names> program_options() {
  const Desk desk;
  const std::string help = desk.mote("--help").out;
  std::map<std::string, Names> options{{"", options_in(help)}};
  for (const std::string& line : mote::cli::split(help.substr(help.find("Commands:")), '\n')) {
    if (line.empty()) {
      break;
    }
    if (line.starts_with("  ") && line[2] != ' ') {
      const std::string command = mote::cli::split(line.substr(2), ' ').front();
      options[command] = options_in(desk.mote(command + " --help").out);
      options[""].insert(options[command].begin(), options[command].end());
    }
  }
  return options;
}

TEST(References, TheOptionsThatTheManualNamesAreThoseOfTheProgram) {
  const std::map<std::string, Names> options = program_options();
  Names unnamed = options.at("");
  for (const std::string& path : page_paths()) {
    for (const std::string& span : read_page(path).spans) {
      const bool has_command = span.starts_with("mote ") || span.starts_with("./run ");
      const std::string word = has_command ? mote::cli::split(span, ' ').at(1) : "";
      const Names& known = options.at(options.contains(word) ? word : "");
      if (has_command || span.starts_with("--")) {
        for (const std::string& option : options_in(span)) {
          EXPECT_TRUE(known.contains(option)) << path << ": " << span;
          unnamed.erase(option);
        }
      }
    }
  }
  EXPECT_EQ(unnamed, Names());
}

TEST(References, EveryTestThatAFigureComesFromExists) {
  const Desk desk;
  for (const std::string& path : page_paths()) {
    for (const std::string& span : read_page(path).spans) {
      const std::string program = span.substr(0, span.find(' '));
      if (contains(span, "_tests --gtest") && desk.succeeds("command -v " + program)) {
        EXPECT_TRUE(desk.succeeds(span + " --gtest_list_tests | grep '^  '")) << path;
      }
    }
  }
}

}  // namespace
}  // namespace docs
