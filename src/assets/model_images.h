#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "assets/file_access.h"
#include "assets/model.h"
#include "mote/result.h"

namespace mote::assets {

// The images that one model uses. Each is read once, and together they have a limit.
class ModelImages {
 public:
  using Found = Result<std::shared_ptr<const Image>>;

  ModelImages(std::filesystem::path folder, const FileAccess& access, Model& model)
      : folder_(std::move(folder)), access_(access), model_(model) {}

  // Null for a file that is not there, whose name is added to the model's missing ones.
  Found file(const std::string& name);
  Found embedded(int index, std::string_view bytes);

 private:
  Found keep(const std::string& name, std::string_view bytes);

  std::filesystem::path folder_;
  const FileAccess& access_;
  Model& model_;
  std::map<std::string, std::shared_ptr<const Image>> known_;
  std::size_t pixels_ = 0;
  std::size_t spent_ = 0;  // bytes of files
};

}  // namespace mote::assets
