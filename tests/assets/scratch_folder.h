#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace mote::assets {

// A new folder, with a space and an accent in its name, that goes when this does.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  // Makes the folders in `name` too.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

template <class AnyResult>
::testing::AssertionResult fails_with(const AnyResult& result, std::string_view words) {
  if (result) {
    return ::testing::AssertionFailure() << "it was read";
  }
  const std::string& message = result.error().message;
  return ::testing::AssertionResult(message.find(words) != std::string::npos) << message;
}

}  // namespace mote::assets
