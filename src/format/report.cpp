#include "format/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"

namespace mote::format {
namespace {

bool is_space(char byte) {
  return byte == ' ' || byte == '\t' || byte == '\n';
}

}  // namespace

void Report::add(Mark mark, std::string_view message) {
  if (full()) {
    return;
  }
  Diagnostic added = diagnostic_at(
      file_, mark,
      subject_.empty() ? std::string(message) : fmt::format("{}: {}", subject_, message));
  const auto is_same = [&added](const Diagnostic& other) {
    return other.line == added.line && other.column == added.column &&
           other.message == added.message;
  };
  if (std::ranges::none_of(diagnostics_, is_same)) {
    diagnostics_.push_back(std::move(added));
  }
}

void Report::add_within(const Node& scalar, std::size_t offset, std::string_view message) {
  if (full()) {
    return;
  }
  // Folding changes only white space, so the other bytes come in the same order in the file.
  const std::string_view file = source_.text().substr(0, source_.offset_of(scalar.end));
  std::size_t at = source_.offset_of(scalar.start);
  if (at < file.size() && (file[at] == '|' || file[at] == '>')) {
    at = file.find('\n', at);
  } else if (at < file.size() && file[at] == '&') {
    at = file.find_first_of(" \n", at);
  }
  for (std::size_t i = 0; i <= offset && i < scalar.text.size() && at <= file.size(); ++i) {
    if (!is_space(scalar.text[i])) {
      at = file.find(scalar.text[i], at);
      at += i < offset && at < file.size() ? 1 : 0;
    }
  }
  add(at <= file.size() ? source_.mark_at(at) : scalar.start, message);
}

bool Report::full() const {
  return is_stopped_ || diagnostics_.size() >= kMaxErrors;
}

LoadError Report::finish() && {
  if (diagnostics_.size() >= kMaxErrors) {
    diagnostics_.push_back(diagnostic_at(file_, source_.mark_at(source_.text().size()),
                                         fmt::format("stopped after {} errors", kMaxErrors)));
  }
  return to_load_error(std::move(diagnostics_));
}

Diagnostic diagnostic_at(std::string_view file, Mark mark, std::string message) {
  return {std::string(file), static_cast<int>(mark.line + 1), static_cast<int>(mark.column + 1),
          std::move(message)};
}

LoadError to_load_error(std::vector<Diagnostic> diagnostics) {
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) {
    return std::pair(diagnostic.line, diagnostic.column);
  });
  std::string message;
  for (const Diagnostic& diagnostic : diagnostics) {
    message += fmt::format("{}{}:{}:{}: error: {}", message.empty() ? "" : "\n", diagnostic.file,
                           diagnostic.line, diagnostic.column, diagnostic.message);
  }
  return {std::move(diagnostics), std::move(message)};
}

}  // namespace mote::format
