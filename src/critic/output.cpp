#include <fmt/core.h>

#include <algorithm>

#include "assets/file_bytes.h"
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

std::string uri_of(const std::string& file) {
  std::string uri;
  if (assets::to_path(file).is_absolute()) {
    uri = file.starts_with('/') ? "file://" : "file:///";
  }
  for (const char byte : file) {
    const bool is_plain = description::is_letter(byte) || description::is_digit(byte) ||
                          std::string_view("/-.~").find(byte) != std::string_view::npos;
    uri +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

// In a SARIF message, square brackets make a link and braces a placeholder.
Json sarif_message(std::string_view words) {
  std::string text;
  for (const char byte : words) {
    if (byte == '[' || byte == ']' || byte == '\\') {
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
  const Json place = {{"artifactLocation", {{"uri", uri_of(finding.file)}}},
                      {"region", {{"startLine", finding.line}}}};
  Json result = {{"ruleId", finding.rule},
                 {"level", level_of(finding.severity)},
                 {"message", sarif_message(finding.message + " " + finding.fix)},
                 {"locations", Json::array({{{"physicalLocation", place}}})},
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
  Json run = {{"tool", {{"driver", std::move(driver)}}}, {"results", Json::array()}};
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
