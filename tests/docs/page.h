// A page of the manual, as its tests see it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Outside `mote`, so that a snippet must spell its names as a game would.
namespace docs {

// A block of code. Its fence gives its language and, after that, may give it a name.
struct Block {
  int line = 0;
  std::string section;  // the anchor of the heading above it
  std::string language;
  std::string name;
  std::string text;
};

struct Page {
  std::string path;  // from the repository's root
  std::vector<Block> blocks;
  std::vector<std::string> anchors;
  std::vector<std::string> links;  // with those of its pictures
  std::vector<std::string> spans;  // of code within its lines
};

// Each takes a path from the repository's root.
std::filesystem::path in_sources(const std::filesystem::path& path);
std::string source_text(const std::filesystem::path& path);
Page read_page(const std::string& path);

// README.md and all that is under docs/.
std::vector<std::string> page_paths();

// The first block of the page that begins so. It throws if there is none.
std::string block_starting(const std::string& path, std::string_view start);

bool contains(std::string_view text, std::string_view part);

}  // namespace docs
