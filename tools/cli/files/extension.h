#pragma once

#include <cctype>
#include <filesystem>
#include <string>

namespace mote::cli {

// With the letters A to Z in lower case, as some file systems compare names.
inline std::string in_lower_case(std::string name) {
  for (char& letter : name) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return name;
}

// With its dot, or empty.
inline std::string lower_extension(const std::string& path) {
  return in_lower_case(std::filesystem::path(path).extension().string());
}

}  // namespace mote::cli
