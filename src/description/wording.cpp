#include "description/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace mote::description {
namespace {

constexpr std::size_t kLongestQuote = 80;  // bytes
constexpr std::size_t kMostSlips = 4;

// The optimal string alignment distance: a swap of neighbours is one slip. Any result above
// `limit` only means "too far".
std::size_t slips_between(std::string_view a, std::string_view b, std::size_t limit) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) {
    return limit + 1;
  }
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size() && std::ranges::min(row) <= limit; ++i) {
    std::swap(older, old);
    std::swap(old, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

// As `life` is to `lifetime`, or `radius` to `startRadius`.
bool is_part_of(std::string_view part, std::string_view whole) {
  return part.size() >= 4 && (whole.starts_with(part) || whole.ends_with(part));
}

}  // namespace

std::string quote(std::string_view text) {
  std::string result = "'";
  for (const char byte : text) {
    if (result.size() > kLongestQuote && starts_character(byte)) {
      result += "...";
      break;
    }
    if (is_control(byte)) {
      result += fmt::format("\\x{:02x}", static_cast<int>(byte));
    } else {
      result += byte;
    }
  }
  return result + "'";
}

std::string one_of(Words words) {
  std::string result;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) {
      result += i + 1 == words.size() ? " or " : ", ";
    }
    result += words[i];
  }
  return result;
}

std::string_view nearest(std::string_view word, Words candidates) {
  const std::string typed = lower_case(word);
  const std::size_t limit = std::min((typed.size() + 1) / 3, kMostSlips);
  std::string_view best;
  std::size_t fewest = limit + 2;
  for (const std::string_view candidate : candidates) {
    const std::string valid = lower_case(candidate);
    std::size_t slips = slips_between(typed, valid, limit);
    if (slips > limit) {
      slips = is_part_of(typed, valid) || is_part_of(valid, typed) ? limit + 1 : fewest;
    }
    if (slips < fewest) {
      fewest = slips;
      best = candidate;
    }
  }
  return best;
}

std::string did_you_mean(std::string_view word, Words candidates) {
  const std::string_view best = nearest(word, candidates);
  return best.empty() ? "" : fmt::format("; did you mean {}?", quote(best));
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& byte : result) {
    if (byte >= 'A' && byte <= 'Z') {
      byte = static_cast<char>(byte - 'A' + 'a');
    }
  }
  return result;
}

}  // namespace mote::description
