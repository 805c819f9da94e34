#include "report/html.h"

#include <algorithm>
#include <cstdint>

#include "embedded/page_styles.h"

namespace mote::cli {

std::string escape_html(std::string_view text) {
  const std::map<char, std::string_view> entities{
      {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}};
  std::string html;
  for (const char letter : text) {
    if (const auto entity = entities.find(letter); entity != entities.end()) {
      html += entity->second;
    } else {
      html += letter;
    }
  }
  return html;
}

std::string fill_template(std::string_view text,
                          const std::map<std::string_view, std::string>& values) {
  std::string_view rest = text;
  std::string html;
  for (auto open = rest.find("{{"); open != rest.npos; open = rest.find("{{")) {
    const std::size_t close = rest.find("}}", open);
    html += rest.substr(0, open);
    html += values.at(rest.substr(open + 2, close - open - 2));
    rest.remove_prefix(close + 2);
  }
  return html.append(rest);
}

std::string_view page_style() {
  return embedded::find(embedded::page_styles(), "page.css");
}

std::string data_url(std::string_view media_type, std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string url = "data:" + std::string(media_type) + ";base64,";
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < 3; ++byte) {
      bits = bits << 8U | (byte < count ? static_cast<std::uint8_t>(bytes[at + byte]) : 0U);
    }
    for (std::size_t digit = 0; digit < 4; ++digit) {
      url += digit <= count ? kDigits[bits >> (18 - 6 * digit) & 63U] : '=';
    }
  }
  return url;
}

}  // namespace mote::cli
