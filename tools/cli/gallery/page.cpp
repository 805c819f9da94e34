#include "gallery/page.h"

#include <cctype>
#include <map>
#include <set>

#include "embedded/gallery_templates.h"
#include "report/html.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

constexpr std::size_t kLongestStem = 64;

std::string safe_stem(std::string_view name) {
  std::string stem;
  for (const unsigned char letter : name.substr(0, kLongestStem)) {
    const bool safe = std::isalnum(letter) != 0 || (letter == '-' && !stem.empty());
    stem += safe ? static_cast<char>(std::tolower(letter)) : '_';
  }
  return stem.empty() ? "effect" : stem;
}

std::string fill_file(std::string_view file,
                      const std::map<std::string_view, std::string>& values) {
  return fill_template(embedded::find(embedded::gallery_templates(), file), values);
}

}  // namespace

std::vector<std::string> image_file_names(std::span<const std::string> effects) {
  std::set<std::string> taken;
  std::vector<std::string> files;
  for (const std::string& effect : effects) {
    const std::string stem = safe_stem(effect);
    std::string file = stem + ".webp";
    for (int copy = 2; !taken.insert(file).second; ++copy) {
      file = stem + "-" + std::to_string(copy) + ".webp";
    }
    files.push_back(file);
  }
  return files;
}

std::string gallery_page(std::string_view title, std::span<const GalleryCard> cards, Size size) {
  std::string cards_html;
  for (const GalleryCard& card : cards) {
    cards_html += fill_file("card.html", {{"name", escape_html(card.name)},
                                          {"description", escape_html(card.description)},
                                          {"yaml", escape_html(card.yaml)},
                                          {"image", escape_html(card.image)},
                                          {"width", std::to_string(size.width)},
                                          {"height", std::to_string(size.height)}});
  }
  return fill_file("page.html", {{"title", escape_html(title)},
                                 {"style", std::string(page_style())},
                                 {"count", counted(cards.size(), "effect")},
                                 {"cards", cards_html}});
}

}  // namespace mote::cli
