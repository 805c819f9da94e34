#include "commands/lint.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <memory>

#include "files/atomic_file.h"
#include "files/extension.h"
#include "files/outputs.h"
#include "mote/lint.h"
#include "options/readers.h"
#include "profile/limits.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

constexpr std::pair<std::string_view, lint::Output> kLintOutputs[] = {
    {"text", lint::Output::Text}, {"json", lint::Output::Json}, {"sarif", lint::Output::Sarif}};

struct LintCommand {
  std::vector<std::filesystem::path> paths;
  lint::Options options;
  std::optional<lint::Output> format;
  std::optional<std::string> output;
  std::optional<std::string> confinement;
  std::filesystem::path new_baseline;
  std::string explanation;
};

Result<> check_lint_usage(const LintCommand& command) {
  if (command.paths.empty() == command.explanation.empty()) {
    return Error{"give either a PATH to lint, or --explain RULE"};
  }
  if (!command.new_baseline.empty() && !command.options.baseline.empty()) {
    return Error{"--write-baseline accepts every finding afresh; leave out --baseline"};
  }
  if (command.output && !command.explanation.empty()) {
    return Error{"--output is for findings; leave it out with --explain"};
  }
  return {};
}

std::string lint_summary(const lint::Report& report) {
  const auto warnings = static_cast<std::size_t>(
      std::ranges::count(report.findings, lint::Severity::Warning, &lint::Finding::severity));
  std::string summary =
      fmt::format("{} and {} in {}", counted(report.findings.size() - warnings, "error"),
                  counted(warnings, "warning"), counted(report.files, "file"));
  summary += report.suppressed > 0 ? fmt::format("; {} suppressed", report.suppressed) : "";
  summary += report.in_baseline > 0 ? fmt::format("; {} in the baseline", report.in_baseline) : "";
  return summary;
}

// In `--write-baseline *.yaml`, the first effect is the option's value. A baseline is known by its
// start alone, since one that a merge has broken is to be replaced too.
Result<> check_replaceable_baseline(const std::filesystem::path& file) {
  if (std::error_code error; !is_regular_file(file, error) || file_size(file, error) == 0) {
    return {};
  }
  std::string start(256, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  std::erase(start, '\0');  // of UTF-16
  if (start.find("\"accepted\"") == std::string::npos) {
    return Error{fmt::format("'{}' is not a baseline; name another file after --write-baseline",
                             file.string())};
  }
  return {};
}

Result<> check_lint_outputs(const LintCommand& command, const lint::Report& report) {
  if (!command.output) {
    return {};
  }
  std::error_code error;
  if (!command.new_baseline.empty() &&
      weakly_canonical(absolute(command.new_baseline, error), error) ==
          weakly_canonical(std::filesystem::absolute(*command.output, error), error)) {
    return Error{"--output and --write-baseline name one file; give each its own"};
  }
  return check_output(*command.output, report.sources);
}

Result<> write_findings(const LintCommand& command, const lint::Report& report) {
  const std::string extension = lower_extension(command.output.value_or(""));
  const std::string text =
      to_string(report, command.format.value_or(extension == ".sarif"  ? lint::Output::Sarif
                                                : extension == ".json" ? lint::Output::Json
                                                                       : lint::Output::Text));
  if (command.output) {
    return write_file(*command.output, text);
  }
  print_data(text);
  return flush_data();
}

Result<> write_baseline(const LintCommand& command, lint::Options options) {
  options.use_baseline = false;
  const Result<> replaceable = check_replaceable_baseline(command.new_baseline);
  const auto report = replaceable ? lint::run(command.paths, options) : replaceable.error();
  Result<> checked = report ? check_lint_outputs(command, *report) : report.error();
  checked = checked ? check_output(command.new_baseline, report->sources) : checked;
  const auto text = checked ? lint::to_baseline(*report, command.new_baseline) : checked.error();
  return text ? write_file(command.new_baseline, *text) : text.error();
}

Result<> run_lint(const LintCommand& command) {
  if (!command.explanation.empty()) {
    print_data(command.explanation);
    return {};
  }
  lint::Options options = command.options;
  options.confinement = command.confinement;
  if (!command.new_baseline.empty()) {
    if (Result<> written = write_baseline(command, options); !written) {
      return written;
    }
    options.baseline = command.new_baseline;  // which leaves the files that cannot be read
  }
  const Result<lint::Report> report = lint::run(command.paths, options);
  if (Result<> checked = report ? check_lint_outputs(command, *report) : report.error(); !checked) {
    return checked;
  }
  if (Result<> written = write_findings(command, *report); !written) {
    return written;
  }
  if (report->failed()) {
    return Error{lint_summary(*report)};
  }
  print_note(lint_summary(*report));
  return {};
}

}  // namespace

CommandSyntax lint_syntax() {
  const auto command = std::make_shared<LintCommand>();
  return {
      .name = "lint",
      .help = "Find costly and careless effects in Mote, Unity, Godot and Unreal projects",
      .examples =
          "  mote lint Assets --platform mobile\n"
          "  mote lint . -o effects.sarif\n"
          "  mote lint --explain vfx-additive-smoke",
      .options =
          {{"PATH", "PATH", "Files and folders", onto(command->paths, any_name), Occurs::AnyNumber},
           {"--format", "FORMAT", "text, json or sarif (default: by OUT's extension, else text)",
            into(command->format, one_of(kLintOutputs))},
           {"-o,--output", "OUT", "Write the findings there", into(command->output, any_name)},
           {"--platform", "NAME", "desktop or mobile (default: the config's, else desktop)",
            into(command->options.platform, one_of(kPlatformNames))},
           {"--config", "FILE", "In place of the nearest .mote-lint.yaml",
            into(command->options.config, any_name)},
           {"--baseline", "FILE", "Leave out the findings that it accepts",
            into(command->options.baseline, any_name)},
           {"--write-baseline", "FILE", "Accept the present findings",
            into(command->new_baseline, any_name)},
           confine_option(command->confinement),
           {"--explain", "RULE", "Print when a rule fires, why, and what to do",
            into(command->explanation, lint::explain)}},
      .check = [command] { return check_lint_usage(*command); },
      .run = [command] { return run_lint(*command); }};
}

}  // namespace mote::cli
