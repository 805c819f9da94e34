#include "docs/page.h"

#include <cmark.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace docs {
namespace {

// As GitHub makes it.
std::string anchor_of(cmark_node* heading) {
  std::string anchor;
  for (cmark_node* part = cmark_node_first_child(heading); part != nullptr;
       part = cmark_node_next(part)) {
    const char* literal = cmark_node_get_literal(part);
    if (literal == nullptr) {
      anchor += anchor_of(part);
      continue;
    }
    for (const unsigned char letter : std::string_view(literal)) {
      if (std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == ' ') {
        anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
      }
    }
  }
  return anchor;
}

Block block_of(cmark_node* node, const Page& page) {
  Block block{.line = cmark_node_get_start_line(node),
              .section = page.anchors.empty() ? "" : page.anchors.back(),
              .text = cmark_node_get_literal(node)};
  std::istringstream(cmark_node_get_fence_info(node)) >> block.language >> block.name;
  return block;
}

void gather(cmark_node* parent, Page& page) {
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
       node = cmark_node_next(node)) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING:
        page.anchors.push_back(anchor_of(node));
        break;
      case CMARK_NODE_CODE_BLOCK:
        page.blocks.push_back(block_of(node, page));
        break;
      case CMARK_NODE_CODE:
        page.spans.emplace_back(cmark_node_get_literal(node));
        break;
      case CMARK_NODE_LINK:
      case CMARK_NODE_IMAGE:
        page.links.emplace_back(cmark_node_get_url(node));
        break;
      default:
        break;
    }
    gather(node, page);
  }
}

}  // namespace

std::filesystem::path in_sources(const std::filesystem::path& path) {
  return MOTE_SOURCE_DIR / path;
}

std::string source_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(in_sources(path)).rdbuf();
  return text.str();
}

Page read_page(const std::string& path) {
  const std::string text = source_text(path);
  cmark_node* document = cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT);
  Page page{.path = path};
  gather(document, page);
  cmark_node_free(document);
  return page;
}

std::vector<std::string> page_paths() {
  std::vector<std::string> paths{"README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(in_sources("docs"))) {
    if (entry.path().extension() == ".md") {
      paths.push_back(entry.path().lexically_relative(MOTE_SOURCE_DIR));
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string block_starting(const std::string& path, std::string_view start) {
  for (const Block& block : read_page(path).blocks) {
    if (block.text.starts_with(start)) {
      return block.text;
    }
  }
  throw std::runtime_error(path + " has no block that starts with " + std::string(start));
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace docs
