// Data goes to standard output, and everything else to standard error.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mote/result.h"

namespace mote::cli {

void print_data(std::string_view text);

// An error if any of the data could not be written, as to a full disk.
Result<> flush_data();

void print_note(std::string_view message);
void print_error(std::string_view message);
void print_warning(std::string_view message);

// As in "1 error" and "2 errors".
std::string counted(std::size_t count, std::string_view noun);

// As in "a, b, c".
std::string join(std::span<const std::string> words);

}  // namespace mote::cli
