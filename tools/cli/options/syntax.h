// The command line as plain data, which only main.cpp hands to the parser.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mote/result.h"

namespace mote::cli {

enum class Occurs : std::uint8_t { AtMostOnce, Once, AnyNumber, AtLeastOnce };

struct OptionSyntax {
  std::string names;  // "-o,--output", or a word with no dash for an argument without a name
  std::string value;  // what the help calls its value; empty for a flag
  std::string help;
  std::function<Result<>(const std::string&)> read;  // stores one value
  Occurs occurs = Occurs::AtMostOnce;
  std::string group = "Options";
};

struct CommandSyntax {
  std::string name;
  std::string help;
  std::string examples;
  std::vector<OptionSyntax> options;
  std::function<Result<>()> check;  // for bad usage, once all options are read; may be empty
  std::function<Result<>()> run;
};

OptionSyntax confine_option(std::optional<std::string>& folder);

std::vector<CommandSyntax> command_syntax();

}  // namespace mote::cli
