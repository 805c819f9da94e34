#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "foreign/fault.h"
#include "foreign/tree.h"

namespace mote::foreign {

// What the parsers of each syntax share: a place in the text, the tree so far and its limits.
// After a fault the place is the end of the text, so that every loop ends by itself.
class TreeParser {
 protected:
  explicit TreeParser(std::string text);

  bool at_end() const { return at_ >= text_.size(); }
  char peek(std::size_t ahead = 0) const {
    return ahead < text_.size() - at_ ? text_[at_ + ahead] : '\0';
  }
  std::string_view rest() const { return text_.substr(at_); }
  std::string_view rest_of_line() const { return rest().substr(0, rest().find('\n')); }
  std::size_t column() const { return at_ - line_start_; }
  int line() const { return line_; }

  // `skip` must not pass a line break, and `take` may.
  void skip(std::size_t count) { at_ += at_end() ? 0 : count; }
  std::string_view take(std::size_t count);
  bool accept(char byte);
  void skip_spaces();
  // Passes line breaks too, and comments that start with `comment`.
  void skip_blank(char comment);

  // From the opening quote to the closing one. In single quotes, only `''` is an escape.
  std::string_view take_quoted();

  // Children go between `open` and `close`.
  std::size_t open(Kind kind, std::string_view key, int line, std::string_view text = {});
  void close(std::size_t node);
  void add_scalar(std::string_view key, int line, std::string_view text);
  std::string_view keep(std::string text);

  // Only the first fault is kept.
  void fail(std::string cause, std::string fix = Fault().fix);
  void fail_expecting(std::string_view wanted);

  Read<Tree> finish();

 private:
  Tree tree_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 1;
  std::size_t depth_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace mote::foreign
