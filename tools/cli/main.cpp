// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

#include "files/interrupt.h"
#include "options/syntax.h"
#include "studio/command.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

constexpr int kDone = 0;
constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

void add_option(CLI::App& app, const OptionSyntax& syntax) {
  const auto read = [&syntax](const CLI::results_t& texts) {
    for (const std::string& text : texts) {
      if (const Result<> value = syntax.read(text); !value) {
        const std::string name = syntax.names.substr(syntax.names.find(',') + 1);
        throw CLI::ValidationError(name, value.error().message);
      }
    }
    return true;
  };
  CLI::Option* option = app.add_option(syntax.names, CLI::callback_t(read), syntax.help);
  option->group(syntax.group)->type_name(syntax.value)->take_last();
  option->required(syntax.occurs == Occurs::Once || syntax.occurs == Occurs::AtLeastOnce);
  if (syntax.value.empty()) {
    option->expected(0)->disable_flag_override();
  } else if (syntax.occurs == Occurs::AnyNumber || syntax.occurs == Occurs::AtLeastOnce) {
    option->take_all();
    if (option->get_positional()) {
      option->expected(1, -1)->allow_extra_args();
    }
  }
}

void add_commands(CLI::App& app, const std::vector<CommandSyntax>& commands) {
  app.require_subcommand(0, 1);
  for (const CommandSyntax& command : commands) {
    CLI::App* parser = app.add_subcommand(command.name, command.help);
    parser->group("Commands")->footer("Example:\n" + command.examples);
    for (const OptionSyntax& option : command.options) {
      add_option(*parser, option);
    }
  }
}

int bad_usage(const CLI::App& app, const std::string& message) {
  const auto chosen = app.get_subcommands();
  const std::string command = chosen.empty() ? "mote" : "mote " + chosen.front()->get_name();
  print_error(message + "\nSee '" + command + " --help'.");
  return kBadUsage;
}

int finish(const Result<>& outcome) {
  const Result<> flushed = outcome ? flush_data() : outcome;
  if (!flushed) {
    print_error(flushed.error().message);
  }
  return flushed ? kDone : kBadInput;
}

int run_command_line(int argument_count, char** arguments) {
  std::vector<CommandSyntax> commands = command_syntax();
  commands.push_back(studio::studio_syntax());
  CLI::App app("Mote plays and draws real-time particle effects.", "mote");
  app.set_version_flag("--version", "mote " MOTE_VERSION, "Print the version and exit");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.footer(
      "Example:\n  mote render explosion -o explosion.webp\n\n"
      "'mote COMMAND --help' lists a command's options.\n"
      "Exit status: 0 done, 1 bad input or findings, 2 bad usage.");
  add_commands(app, commands);
  std::vector<std::string> names;
  std::ranges::transform(commands, std::back_inserter(names), &CommandSyntax::name);
  if (const std::string first = argument_count > 1 ? arguments[1] : "-";
      !first.starts_with('-') && std::ranges::count(names, first) == 0) {
    return bad_usage(app, "there is no command '" + first + "'; give " + join(names));
  }
  try {
    app.parse(argument_count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return finish({});
  } catch (const CLI::ParseError& error) {
    return bad_usage(app, error.what());
  }

  for (const CommandSyntax& command : commands) {
    if (app.got_subcommand(command.name)) {
      const Result<> usage = command.check ? command.check() : Result<>();
      return usage ? finish(command.run()) : bad_usage(app, usage.error().message);
    }
  }
  return bad_usage(app, "give a command: " + join(names));
}

}  // namespace
}  // namespace mote::cli

int main(int argument_count, char** arguments) {
  using namespace mote::cli;
  clean_up_on_interrupt();
  try {
    return run_command_line(argument_count, arguments);
  } catch (const std::bad_alloc&) {
    print_error("out of memory; use fewer particles, smaller textures or a smaller --size");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return kBadInput;
}
