#include "model/document.h"

#include <utility>

#include "files/atomic_file.h"
#include "model/whole_file.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

constexpr std::size_t kMostHistoryBytes = std::size_t{128} << 20U;

}  // namespace

Result<Document> Document::open(const std::filesystem::path& file, std::string starter,
                                const std::filesystem::path& drafts, bool recovers) {
  Document document;
  document.file_ = file;
  document.drafts_ = drafts;
  document.saved_ = starter;
  document.watch_.watch({file});
  if (std::error_code error; std::filesystem::exists(file, error) || error) {
    Result<std::string> bytes = read_whole_file(file, kMostFileBytes);
    if (!bytes) {
      return bytes.error();
    }
    document.adopt(std::move(*bytes));
  }
  document.text_ = document.saved_.empty() ? std::move(starter) : document.saved_;
  document.draft_ = DraftSlot(drafts, file, recovers);
  if (std::optional<Draft> draft = document.draft_.read()) {
    document.change(std::move(draft->text));
    document.was_recovered_ = document.is_modified();
    document.is_draft_stale_ = true;
    if (document.is_modified() && document.is_on_disk_ && draft->base != document.base_) {
      document.theirs_ = std::exchange(document.base_, std::move(draft->base));
    }
  }
  return document;
}

void Document::change(std::string text, const std::string& subject) {
  if (text == text_) {
    return;
  }
  if (subject.empty() || subject != subject_) {
    past_.push_back(std::move(text_));
  }
  while (past_.size() > 1 && past_.size() * text.size() > kMostHistoryBytes) {
    past_.pop_front();
  }
  future_.clear();
  subject_ = subject;
  text_ = std::move(text);
  is_draft_stale_ = true;
}

Result<> Document::settle() {
  subject_.clear();
  if (!std::exchange(is_draft_stale_, false)) {
    return {};
  }
  if (is_modified()) {
    return draft_.write({base_, text_});
  }
  draft_.clear();
  return {};
}

void Document::step(std::deque<std::string>& from, std::deque<std::string>& onto) {
  if (!from.empty()) {
    onto.push_back(std::exchange(text_, std::move(from.back())));
    from.pop_back();
    subject_.clear();
    is_draft_stale_ = true;
  }
}

void Document::undo() {
  step(past_, future_);
}

void Document::redo() {
  step(future_, past_);
}

void Document::poll() {
  if (watch_.poll()) {
    look_at_file();
  }
}

void Document::look_at_file() {
  Result<std::string> bytes = read_whole_file(file_, kMostFileBytes);
  is_on_disk_ = static_cast<bool>(bytes);
  theirs_.reset();
  if (!bytes || *bytes == base_) {
    return;
  }
  theirs_ = std::move(*bytes);
  if (!is_modified() || decode(*theirs_).text == text_) {
    take_theirs();
  }
}

void Document::adopt(std::string bytes) {
  Decoded decoded = decode(bytes);
  base_ = std::move(bytes);
  saved_ = std::move(decoded.text);
  encoding_ = decoded.encoding;
  is_on_disk_ = true;
  is_draft_stale_ = true;
}

void Document::take_theirs() {
  if (theirs_) {
    keep_mine();
    change(saved_);
  }
}

void Document::keep_mine() {
  if (theirs_) {
    adopt(*std::exchange(theirs_, std::nullopt));
  }
}

Result<> Document::save() {
  look_at_file();
  if (has_conflict()) {
    return Error{"another program has changed the file; choose which version to keep first"};
  }
  if (std::error_code error; !is_on_disk_ && std::filesystem::exists(file_, error)) {
    const Result<std::string> bytes = read_whole_file(file_, kMostFileBytes);
    return bytes ? Error{"another program is writing the file; try again"} : bytes.error();
  }
  return is_on_disk_ && !is_modified() ? Result<>() : write_to(file_, text_);
}

Result<> Document::save_as(const std::filesystem::path& file, std::string text) {
  if (Result<> written = write_to(file, text); !written) {
    return written;
  }
  change(std::move(text));
  file_ = file;
  theirs_.reset();
  watch_.watch({file});
  draft_ = DraftSlot(drafts_, file, false);
  return {};
}

Result<> Document::write_to(const std::filesystem::path& file, const std::string& text) {
  Result<std::string> bytes = encode(text, encoding_);
  if (Result<> written = bytes ? cli::write_file(file, *bytes) : bytes.error(); !written) {
    return written;
  }
  base_ = std::move(*bytes);
  saved_ = text;
  is_on_disk_ = true;
  was_recovered_ = false;
  draft_.clear();
  return {};
}

}  // namespace mote::studio
