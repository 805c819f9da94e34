#include "commands/lint.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "files/atomic_file.h"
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
  lint::Output output = lint::Output::Text;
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

Result<> write_baseline(const LintCommand& command) {
  lint::Options options = command.options;
  options.use_baseline = false;
  const Result<lint::Report> report = lint::run(command.paths, options);
  const Result<std::string> text =
      report ? lint::to_baseline(*report, command.new_baseline) : report.error();
  return text ? write_file(command.new_baseline, *text) : text.error();
}

Result<> run_lint(const LintCommand& command) {
  if (!command.explanation.empty()) {
    print_data(command.explanation);
    return {};
  }
  lint::Options options = command.options;
  if (!command.new_baseline.empty()) {
    if (Result<> written = write_baseline(command); !written) {
      return written;
    }
    options.baseline = command.new_baseline;  // which leaves the files that cannot be read
  }
  const Result<lint::Report> report = lint::run(command.paths, options);
  if (!report) {
    return report.error();
  }
  print_data(to_string(*report, command.output));
  if (Result<> flushed = flush_data(); !flushed) {
    return flushed;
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
          "  mote lint . --format sarif > effects.sarif\n"
          "  mote lint --explain vfx-additive-smoke",
      .options = {{"PATH", "PATH", "Files and folders", onto(command->paths, any_name),
                   Occurs::AnyNumber},
                  {"--format", "FORMAT", "text, json or sarif (default: text)",
                   into(command->output, one_of(kLintOutputs))},
                  {"--platform", "NAME", "desktop or mobile (default: the config's, else desktop)",
                   into(command->options.platform, one_of(kPlatformNames))},
                  {"--config", "FILE", "In place of the nearest .mote-lint.yaml",
                   into(command->options.config, any_name)},
                  {"--baseline", "FILE", "Leave out the findings that it accepts",
                   into(command->options.baseline, any_name)},
                  {"--write-baseline", "FILE", "Accept the present findings",
                   into(command->new_baseline, any_name)},
                  {"--explain", "RULE", "Print when a rule fires, why, and what to do",
                   into(command->explanation, lint::explain)}},
      .check = [command] { return check_lint_usage(*command); },
      .run = [command] { return run_lint(*command); }};
}

}  // namespace mote::cli
