#include "commands/import.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "files/atomic_file.h"
#include "files/extension.h"
#include "importing/account.h"
#include "importing/batch.h"
#include "importing/delivery.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

bool writes_one_file(const ImportCommand& command) {
  const std::string extension = lower_extension(command.output.value_or(""));
  return extension == ".yaml" || extension == ".yml";
}

// Gives the YAML's file.
Result<std::string> deliver(Import& imported, const ImportTask& task,
                            const ImportCommand& command) {
  const std::filesystem::path output = *command.output;
  const std::filesystem::path file = writes_one_file(command) ? output : output / task.output;
  const Result<> allowed = writes_one_file(command) ? Result<>() : check_inside(output, file);
  if (const Result<> written = allowed ? write_import(imported, file) : allowed; !written) {
    return written.error();
  }
  return file.string();
}

// Nothing for a file in a folder that turns out to be no effect.
std::optional<ImportAccount> import_one(const ImportTask& task, const ImportCommand& command) {
  ImportAccount account{.source = task.source.string()};
  Result<Import, ImportError> imported = import_effect(task.source, command.confinement);
  if (!imported) {
    account.error = imported.error().message;
    return imported.error().no_effect && !task.was_named ? std::nullopt : std::optional(account);
  }
  account.settings = std::move(imported->settings);
  account.warnings = std::move(imported->warnings);
  if (command.strict && account.has_loss()) {
    account.error = account.source +
                    ": error: not all of it carries over exactly, so nothing is written. "
                    "Mend what the report lists, or leave out --strict.";
  } else if (command.output) {
    if (const Result<std::string> file = deliver(*imported, task, command)) {
      account.output = *file;
    } else {
      account.error = account.source + ": error: " + file.error().message;
    }
  }
  for (const ImportedAsset& asset : imported->assets) {
    if (!asset.source.empty()) {
      account.copies.push_back({asset.path, asset.source.string()});
    }
  }
  return account;
}

void announce_import(const ImportAccount& account, std::string_view progress, bool quiet) {
  if (!quiet && account.settings.size() + account.copies.size() > 0) {
    print_data(account_text(account));
    std::fflush(stdout);  // or, in a log of both streams, the notes land inside its lines
  }
  for (const std::string& warning : account.warnings) {
    print_note(account.source + ": warning: " + warning);
  }
  if (account.error.empty()) {
    print_note(fmt::format("{}{}{}{}: {}", progress, account.source,
                           account.output.empty() ? "" : " -> ", account.output,
                           tally_text({&account, 1})));
  }
}

Result<> conclude_import(std::span<const ImportAccount> accounts, bool is_batch) {
  if (accounts.empty()) {
    return Error{"no file there holds particles of SPARK, Effekseer, Godot or Unity"};
  }
  if (!is_batch) {
    return accounts[0].error.empty() ? Result<>() : Error{accounts[0].error};
  }
  const auto done = std::ranges::count(accounts, "", &ImportAccount::error);
  print_note(
      fmt::format("Imported {} of {} files: {}", done, accounts.size(), tally_text(accounts)));
  const auto failed = std::ssize(accounts) - done;
  return failed == 0 ? Result<>() : Error{fmt::format("{} could not be imported", failed)};
}

}  // namespace

Result<> check_conflicts(const ImportCommand& command) {
  std::error_code error;
  if (writes_one_file(command) &&
      (command.paths.size() > 1 || std::filesystem::is_directory(command.paths.front(), error))) {
    return Error{"a folder, or several files, need a folder for --output"};
  }
  if (command.output && !writes_one_file(command) && !command.output->ends_with('/') &&
      std::filesystem::path(*command.output).has_extension() &&
      !std::filesystem::is_directory(*command.output, error)) {
    return Error{"--output: give a name that ends in .yaml, or a folder with '/' at its end"};
  }
  if (command.report && lower_extension(*command.report) != ".json") {
    return Error{"--report: give a name that ends in .json"};
  }
  return {};
}

Result<> run(const ImportCommand& command) {
  const Result<std::vector<ImportTask>> tasks = list_import_tasks(command.paths);
  if (!tasks) {
    return tasks.error();
  }
  // Its folder may be one that the import is about to make.
  const auto report_folder = std::filesystem::path(command.report.value_or("")).parent_path();
  std::error_code ignored;
  std::filesystem::create_directories(report_folder, ignored);
  if (Result<> writable = command.report ? check_writable(*command.report) : Result<>();
      !writable) {
    return writable;
  }
  const bool is_batch = tasks->size() != 1 || !tasks->front().was_named;
  std::vector<ImportAccount> accounts;
  for (const ImportTask& task : *tasks) {
    std::optional<ImportAccount> account = import_one(task, command);
    if (!account) {
      continue;
    }
    // How many of the files that are left hold particles is not known yet.
    announce_import(*account, is_batch ? fmt::format("[{}] ", accounts.size() + 1) : "",
                    command.quiet);
    if (is_batch && !account->error.empty()) {
      print_error(account->error);
    }
    accounts.push_back(std::move(*account));
  }
  const Result<> reported =
      command.report ? write_file(*command.report, accounts_json(accounts)) : Result<>();
  return reported ? conclude_import(accounts, is_batch) : reported;
}

}  // namespace mote::cli
