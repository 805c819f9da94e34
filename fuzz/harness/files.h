#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "fuzz/harness/target.h"

namespace mote::fuzz {

std::string read_file(const std::filesystem::path& file);

// It makes the folders that are missing.
void write_file(const std::filesystem::path& file, std::string_view bytes);

// For a reader that needs a file. The folder is this process's own, is in memory where the system
// allows, and is removed at exit.
const std::filesystem::path& scratch_folder();
std::filesystem::path scratch_file(const std::filesystem::path& name, std::string_view bytes);

// The contents of the project's files in or below `folder`, such as "effects", that end in
// `extension`. They are in the order of their paths.
Strings project_files(std::string_view folder, std::string_view extension);

// The fenced blocks of the manual that are marked as in this language, such as "yaml".
Strings manual_snippets(std::string_view language);

}  // namespace mote::fuzz
