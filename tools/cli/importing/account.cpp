#include "importing/account.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "report/text_values.h"

namespace mote::cli {
namespace {

using Fidelity = ImportedSetting::Fidelity;

constexpr int kImportReportVersion = 1;

constexpr std::pair<Fidelity, std::string_view> kFidelityWords[] = {
    {Fidelity::Exact, "exact"},
    {Fidelity::Approximated, "approximated"},
    {Fidelity::Unsupported, "unsupported"},
    {Fidelity::Idle, "idle"}};

std::string_view word_for(Fidelity fidelity) {
  return std::ranges::find(kFidelityWords, fidelity, [](auto row) { return row.first; })->second;
}

std::string text_or_null(std::string_view text) {
  return text.empty() ? "null" : to_json(text);
}

std::string setting_json(const ImportedSetting& setting) {
  return fmt::format(
      R"({{"owner": {}, "name": {}, "value": {}, "line": {}, "status": "{}", "note": {}}})",
      text_or_null(setting.owner), text_or_null(setting.name), text_or_null(setting.value),
      setting.line > 0 ? std::to_string(setting.line) : "null", word_for(setting.fidelity),
      text_or_null(setting.note));
}

std::string copy_json(const CopiedAsset& copy) {
  return fmt::format(R"({{"name": {}, "source": {}}})", text_or_null(copy.name),
                     text_or_null(copy.source));
}

std::string account_json(const ImportAccount& account) {
  std::string counts;
  for (const auto& [fidelity, word] : kFidelityWords) {
    counts += fmt::format(R"("{}": {}, )", word, account.count(fidelity));
  }
  return fmt::format(R"({{"file": {}, "output": {}, "error": {}, {}"warnings": {}, "copies": {}, )"
                     R"("settings": {}}})",
                     text_or_null(account.source), text_or_null(account.output),
                     text_or_null(account.error), counts, json_list(account.warnings, text_or_null),
                     json_list(account.copies, copy_json),
                     json_list(account.settings, setting_json));
}

std::string setting_line(const ImportedSetting& setting) {
  return fmt::format("    {:12}  {}{}{}{}{}{}\n", word_for(setting.fidelity), setting.name,
                     setting.value.empty() ? "" : " = ", setting.value,
                     setting.line > 0 ? fmt::format(" (line {})", setting.line) : "",
                     setting.note.empty() ? "" : ": ", setting.note);
}

std::string lines_by_owner(const ImportAccount& account, std::initializer_list<Fidelity> wanted) {
  std::vector<std::string_view> owners;
  std::map<std::string_view, std::string> lines;
  for (const Fidelity fidelity : wanted) {
    for (const ImportedSetting& setting : account.settings) {
      if (setting.fidelity != fidelity) {
        continue;
      }
      if (!lines.contains(setting.owner)) {
        owners.emplace_back(setting.owner);
      }
      lines[setting.owner] += setting_line(setting);
    }
  }
  std::string text;
  for (const std::string_view owner : owners) {
    text += fmt::format("  {}\n{}", owner, lines[owner]);
  }
  return text;
}

}  // namespace

std::size_t ImportAccount::count(Fidelity fidelity) const {
  return static_cast<std::size_t>(
      std::ranges::count(settings, fidelity, &ImportedSetting::fidelity));
}

bool ImportAccount::has_loss() const {
  return count(Fidelity::Approximated) + count(Fidelity::Unsupported) + warnings.size() > 0;
}

std::string tally_text(std::span<const ImportAccount> accounts) {
  std::string text;
  for (const auto& [fidelity, word] : kFidelityWords) {
    std::size_t total = 0;
    for (const ImportAccount& account : accounts) {
      total += account.count(fidelity);
    }
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", total, word);
  }
  return text;
}

std::string account_text(const ImportAccount& account) {
  std::string copies;
  for (const auto& [name, source] : account.copies) {
    copies += fmt::format("    {:12}  {} from {}\n", "copied", name, source);
  }
  return account.source + "\n" +
         lines_by_owner(account, {Fidelity::Unsupported, Fidelity::Approximated}) +
         (copies.empty() ? "" : "  its files\n") + copies +
         lines_by_owner(account, {Fidelity::Exact, Fidelity::Idle});
}

std::string accounts_json(std::span<const ImportAccount> accounts) {
  return fmt::format("{{\"version\": {}, \"files\": {}}}\n", kImportReportVersion,
                     json_list(accounts, account_json, 0));
}

}  // namespace mote::cli
