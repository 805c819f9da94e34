#include "files/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <random>
#include <vector>

#include "files/interrupt.h"

namespace mote::cli {

namespace fs = std::filesystem;

struct AtomicFile::Temporary {
  fs::path name;    // as the user gave it, for messages
  fs::path target;  // with links followed, so that a link stays a link
  fs::path path;
  int descriptor = -1;

  ~Temporary() {
    if (descriptor >= 0) {
      close(descriptor);
      unlink(path.c_str());
    }
    forget_on_interrupt(path.c_str());
  }
};

namespace {

Error cannot_write(const fs::path& path, std::string_view reason) {
  return {fmt::format("cannot write '{}': {}", path.string(), reason)};
}

}  // namespace

Result<AtomicFile> AtomicFile::create(const fs::path& path) {
  std::error_code error;
  auto temporary = std::make_unique<Temporary>();
  temporary->name = path;
  temporary->target = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) {
    return cannot_write(path, error.message());
  }
  if (fs::is_symlink(temporary->target, error)) {
    return cannot_write(path, "it is a link to a file that does not exist; remove the link");
  }
  const fs::path folder = temporary->target.parent_path();
  if (!fs::is_directory(folder, error)) {
    return cannot_write(path, "its folder does not exist; create it first");
  }
  const fs::file_status old = fs::status(temporary->target, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    return cannot_write(path, "a folder or a device has that name; choose another");
  }

  std::random_device random;
  temporary->path = folder / fmt::format(".mote-{:08x}{:08x}.tmp", random(), random());
  remove_on_interrupt(temporary->path.c_str());
  temporary->descriptor =
      open(temporary->path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (temporary->descriptor < 0) {
    return cannot_write(path, std::strerror(errno));
  }
  return AtomicFile(std::move(temporary));
}

AtomicFile::AtomicFile(std::unique_ptr<Temporary> temporary) : temporary_(std::move(temporary)) {}
AtomicFile::AtomicFile(AtomicFile&& other) noexcept = default;
AtomicFile& AtomicFile::operator=(AtomicFile&& other) noexcept = default;
AtomicFile::~AtomicFile() = default;

Result<> AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(temporary_->descriptor, bytes.data(), bytes.size());
    if (written < 0) {
      return cannot_write(temporary_->name, std::strerror(errno));
    }
    bytes.remove_prefix(written);
  }
  return {};
}

const fs::path& AtomicFile::temporary_path() const {
  return temporary_->path;
}

Result<> AtomicFile::flush() {
  return fsync(temporary_->descriptor) == 0 ? Result<>()
                                            : cannot_write(temporary_->name, std::strerror(errno));
}

Result<> AtomicFile::commit() {
  // A file that is replaced keeps its permissions.
  if (struct stat old{}; stat(temporary_->target.c_str(), &old) == 0) {
    fchmod(temporary_->descriptor, old.st_mode & 0777);
  }
  if (fsync(temporary_->descriptor) != 0 ||
      rename(temporary_->path.c_str(), temporary_->target.c_str()) != 0) {
    return cannot_write(temporary_->name, std::strerror(errno));
  }
  close(temporary_->descriptor);
  temporary_->descriptor = -1;
  return {};
}

Result<> check_writable(const fs::path& path) {
  if (const auto file = AtomicFile::create(path); !file) {
    return file.error();
  }
  return {};
}

Result<> write_file(const fs::path& path, std::string_view bytes) {
  auto file = AtomicFile::create(path);
  if (!file) {
    return file.error();
  }
  if (auto written = file->write(bytes); !written) {
    return written;
  }
  return file->commit();
}

Result<> write_together(std::span<const fs::path> paths, std::span<const std::string> contents) {
  std::vector<AtomicFile> files;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    auto file = AtomicFile::create(paths[index]);
    Result<> written = file ? file->write(contents[index]) : file.error();
    written = written ? file->flush() : written;
    if (!written) {
      return written;
    }
    files.push_back(std::move(*file));
  }
  const InterruptHold hold;
  for (AtomicFile& file : files) {
    if (Result<> committed = file.commit(); !committed) {
      return committed;
    }
  }
  return {};
}

}  // namespace mote::cli
