#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "assets/file_bytes.h"
#include "critic/glob.h"
#include "critic/json.h"
#include "critic/rules.h"
#include "description/wording.h"

namespace mote::critic {
namespace {

std::string as_lines(const lint::Report& report) {
  std::string text;
  for (const lint::Finding& finding : report.findings) {
    std::string line = fmt::format("{}:{}: {}: {} [{}]", finding.file, finding.line,
                                   word_of(finding.severity), finding.message, finding.rule);
    std::ranges::replace_if(line, description::is_control, '?');
    text += fmt::format("{}\n  fix: {}\n", line, finding.fix);
  }
  return text;
}

Json as_json(const lint::Report& report) {
  Json findings = Json::array();
  for (const lint::Finding& finding : report.findings) {
    findings.push_back({{"rule", finding.rule},
                        {"severity", word_of(finding.severity)},
                        {"file", finding.file},
                        {"line", finding.line},
                        {"message", finding.message},
                        {"fix", finding.fix}});
  }
  return {{"version", 1}, {"findings", std::move(findings)}};
}

// The folder that the tool ran in. The log does not say where that is, so it is the same anywhere.
constexpr const char* kSourceRoot = "%SRCROOT%";

std::string percent_encoded(std::string_view path, std::string_view kept_marks) {
  std::string uri;
  for (const char byte : path) {
    const bool is_plain = description::is_letter(byte) || description::is_digit(byte) ||
                          kept_marks.find(byte) != std::string_view::npos;
    uri +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

// SARIF allows no `..`, whose meaning depends on links, so a path that has one is resolved.
Json artifact_location(const std::string& file) {
  std::filesystem::path path = assets::to_path(file);
  if (std::find(path.begin(), path.end(), "..") != path.end()) {
    std::error_code error;
    const auto real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    path = error ? path : real;
  }
  const std::string text = slashed(path);
  if (!path.is_absolute()) {
    return {{"uri", percent_encoded(text, "/-.~")}, {"uriBaseId", kSourceRoot}};
  }
  return {
      {"uri", (text.starts_with('/') ? "file://" : "file:///") + percent_encoded(text, "/-.~:")}};
}

// Braces make a placeholder, and `[text](target)` a link. Outside a link, a viewer would show the
// backslash of an escaped bracket.
Json sarif_message(std::string_view words) {
  const bool could_link = words.find("](") != std::string_view::npos;
  std::string text;
  for (const char byte : words) {
    if (could_link && (byte == '[' || byte == ']' || byte == '\\')) {
      text += '\\';
    }
    text.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  }
  return {{"text", text}};
}

// SARIF has no level above an error.
std::string_view level_of(lint::Severity severity) {
  return word_of(std::min(severity, lint::Severity::Error));
}

Json sarif_rule(const Rule& rule) {
  return {{"id", rule.id},
          {"shortDescription", sarif_message(rule.fires)},
          {"fullDescription", sarif_message(rule.reason)},
          {"help", sarif_message(rule.fix)},
          {"defaultConfiguration", {{"level", level_of(rule.severity)}}},
          {"properties", {{"severity", word_of(rule.severity)}}}};
}

Json sarif_result(const lint::Finding& finding) {
  const Json place = {{"artifactLocation", artifact_location(finding.file)},
                      {"region", {{"startLine", finding.line}}}};
  Json result = {{"ruleId", finding.rule},
                 {"level", level_of(finding.severity)},
                 {"message", sarif_message(finding.message + " " + finding.fix)},
                 {"locations", Json::array({{{"physicalLocation", place}}})},
                 {"partialFingerprints", {{"subject/v1", finding.subject}}},
                 {"properties", {{"severity", word_of(finding.severity)}}}};
  if (const Result<const Rule*> rule = find_rule(finding.rule)) {
    result["ruleIndex"] = *rule - rules().data();
  }
  return result;
}

Json as_sarif(const lint::Report& report) {
  Json driver = {{"name", "mote lint"}, {"version", MOTE_VERSION}};
  for (const Rule& rule : rules()) {
    driver["rules"].push_back(sarif_rule(rule));
  }
  Json run = {{"tool", {{"driver", std::move(driver)}}},
              {"columnKind", "unicodeCodePoints"},
              {"results", Json::array()}};
  run["originalUriBaseIds"][kSourceRoot]["description"] =
      sarif_message("The folder that the linter ran in.");
  for (const lint::Finding& finding : report.findings) {
    run["results"].push_back(sarif_result(finding));
  }
  return {{"$schema",
           "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
           "sarif-schema-2.1.0.json"},
          {"version", "2.1.0"},
          {"runs", Json::array({std::move(run)})}};
}

}  // namespace
}  // namespace mote::critic

namespace mote::lint {

std::string to_string(const Report& report, Output output) {
  using namespace critic;
  if (output == Output::Text) {
    return as_lines(report);
  }
  return json_text(output == Output::Json ? as_json(report) : as_sarif(report), 2) + '\n';
}

}  // namespace mote::lint
