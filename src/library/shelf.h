#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/file_access.h"
#include "description/description.h"
#include "format/reader.h"
#include "mote/library.h"

namespace mote::library {

// A library's effects. A built-in sleeps as text until it is asked for, or until a file is read
// whose verdict may depend on it. Any thread may call `find`, `names` and `validate`.
class Shelf {
 public:
  struct Entry {
    description::Effect description;
    Effect handle;  // the same slot for good, so that handles follow reloads
  };

  void add_builtins();

  void confine(assets::FileAccess access) { access_ = std::move(access); }
  const assets::FileAccess& access() const { return access_; }

  // Null for an unknown name.
  const Entry* find(std::string_view name);
  std::vector<std::string> names();

  // The files that `edited` names are not read again.
  LoadResult load(std::string_view text, std::string_view file_name,
                  const description::Effect* edited = nullptr,
                  const assets::LentFiles* lent = nullptr);
  LoadResult validate(std::string_view text, std::string_view file_name);

 private:
  using ReadFile = Result<format::EffectFile, LoadError>;

  struct Source {
    std::string_view text;
    std::string_view file_name;
    const description::Effect* edited = nullptr;
    bool is_builtin = false;
    const assets::LentFiles* lent = nullptr;
  };
  struct Staged;

  void wake(std::string_view name);
  std::vector<std::string> sleepers_bearing_on(const Source& source, const ReadFile& file) const;
  ReadFile read(const Source& source) const;
  Result<Staged, LoadError> stage(const Source& source);
  Result<Staged, LoadError> read_and_compile(const Source& source);
  LoadResult commit(Result<Staged, LoadError> staged);

  std::recursive_mutex mutex_;
  assets::FileAccess access_;
  std::map<std::string, Entry, std::less<>> entries_;
  std::map<std::string, Source, std::less<>> sleepers_;
};

}  // namespace mote::library
