#include "model/draft.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <cstdint>
#include <cstdlib>

#include "files/atomic_file.h"
#include "files/user_folder.h"
#include "model/whole_file.h"
#include "report/text_hash.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

// It is followed by the length of the base, a line break, the base and the text.
constexpr std::string_view kDraftHeading = "mote draft 1 ";
constexpr int kSlotsPerFile = 16;

}  // namespace

void DraftSlot::Unlock::operator()(std::FILE* lock) const {
  std::remove(path.c_str());
  std::fclose(lock);
}

DraftSlot::DraftSlot(const std::filesystem::path& folder, const std::filesystem::path& file,
                     bool recovers) {
  if (folder.empty()) {
    return;
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  const std::uint64_t digest =
      cli::text_hash(file.empty() ? "" : std::filesystem::weakly_canonical(file, error).string());
  for (const bool wants_full : {recovers, false}) {
    for (int slot = 0; slot < kSlotsPerFile; ++slot) {
      path_ = folder / fmt::format("{:016x}-{}.draft", digest, slot);
      if (std::filesystem::exists(path_, error) == wants_full && take(path_)) {
        return;
      }
    }
  }
}

// The system lets go of the lock however the program ends.
bool DraftSlot::take(const std::filesystem::path& path) {
  const std::filesystem::path name = path.string() + ".lock";
  std::FILE* lock = std::fopen(name.c_str(), "ae");
  if (lock == nullptr) {
    return false;
  }
  if (flock(fileno(lock), LOCK_EX | LOCK_NB) != 0) {
    std::fclose(lock);
    return false;
  }
  lock_ = {lock, Unlock{name}};
  return true;
}

std::optional<Draft> DraftSlot::read() const {
  const Result<std::string> bytes = lock_ ? read_whole_file(path_, 3 * kMostFileBytes) : Error{};
  if (!bytes || !bytes->starts_with(kDraftHeading)) {
    return std::nullopt;
  }
  const std::size_t base = bytes->find('\n') + 1;
  const std::size_t length = std::strtoull(bytes->c_str() + kDraftHeading.size(), nullptr, 10);
  if (base == 0 || length > bytes->size() - base) {
    return std::nullopt;
  }
  return Draft{bytes->substr(base, length), bytes->substr(base + length)};
}

Result<> DraftSlot::write(const Draft& draft) const {
  if (!lock_) {
    return path_.empty() ? Result<>()
                         : Error{"cannot keep a draft in '" + path_.parent_path().string() + "'"};
  }
  return cli::write_file(
      path_, fmt::format("{}{}\n{}{}", kDraftHeading, draft.base.size(), draft.base, draft.text));
}

void DraftSlot::clear() const {
  if (lock_) {
    std::remove(path_.c_str());
  }
}

std::filesystem::path drafts_folder() {
  return cli::user_folder("XDG_STATE_HOME", ".local/state", "mote/drafts");
}

}  // namespace mote::studio
