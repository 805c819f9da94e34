#include "assets/file_access.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "assets/file_bytes.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  // Merely to look at another machine's path would send it a request.
  if (file.has_root_name() && file.root_name() != folder.root_name()) {
    return false;
  }
  const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  if (error ||
      std::mismatch(folder.begin(), folder.end(), real.begin(), real.end()).first != folder.end()) {
    return false;
  }
  // A link that is left leads nowhere, and to say so would tell what is not outside.
  for (fs::path part = real; part != folder && part.has_relative_path();
       part = part.parent_path()) {
    if (fs::is_symlink(part, error)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Result<FileAccess> FileAccess::confined_to(const fs::path& folder) {
  std::error_code error;
  FileAccess access{fs::canonical(folder, error)};
  if (error || !fs::is_directory(access.folder, error)) {
    return Error{
        fmt::format("cannot confine reads to '{}': there is no such folder; check the path",
                    path_text(folder))};
  }
  return access;
}

Result<> FileAccess::check(const fs::path& file) const {
  if (lent_bytes(file) != nullptr) {
    return {};
  }
  if (file.native().find(fs::path::value_type{}) != fs::path::string_type::npos) {
    return Error{"the path holds a zero byte; name a file"};
  }
  if (!folder.empty() && !lies_in(folder, file)) {
    return Error{fmt::format("it is outside '{}', to which reads are confined; copy it in there",
                             path_text(folder))};
  }
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    return Error{fs::is_directory(status) ? "it is a folder; name a file"
                                          : "it is a pipe or a device; name a file"};
  }
  return {};
}

const std::string_view* FileAccess::lent_bytes(const fs::path& file) const {
  return lent != nullptr && lent->bytes.contains(file) ? &lent->bytes.at(file) : nullptr;
}

}  // namespace mote::assets
