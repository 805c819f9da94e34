#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "format/document.h"
#include "mote/library.h"

namespace mote::format {

// Gathers the errors of one file.
class Report {
 public:
  Report(const SourceText& source, std::string_view file) : source_(source), file_(file) {}

  const SourceText& source() const { return source_; }

  // What the errors from now on are about, such as "effect 'fire', layer 2". It may be empty.
  void set_subject(std::string subject) { subject_ = std::move(subject); }
  const std::string& subject() const { return subject_; }

  void add(Mark mark, std::string_view message);

  // Points at a byte of a scalar's text, however the scalar is quoted or folded.
  void add_within(const Node& scalar, std::size_t offset, std::string_view message);

  bool empty() const { return diagnostics_.empty(); }

  // For a file that has passed a limit: to read on would only say so again, slowly.
  void stop() { is_stopped_ = true; }
  bool is_stopped() const { return is_stopped_; }

  // Whether it takes no more errors.
  bool full() const;

  LoadError finish() &&;

 private:
  const SourceText& source_;
  std::string file_;
  std::string subject_;
  std::vector<Diagnostic> diagnostics_;
  bool is_stopped_ = false;
};

Diagnostic diagnostic_at(std::string_view file, Mark mark, std::string message);

// Puts the diagnostics in the order of their lines, and writes the message.
LoadError to_load_error(std::vector<Diagnostic> diagnostics);

}  // namespace mote::format
