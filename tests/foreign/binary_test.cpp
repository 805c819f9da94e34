#include <gmock/gmock.h>

#include <sstream>

#include "assets/scratch_folder.h"
#include "foreign/files.h"
#include "foreign/image_size.h"
#include "foreign/made_files.h"
#include "foreign/unreal_names.h"

namespace mote::foreign {
namespace {

Read<ImageSize> size_in(const std::string& bytes) {
  std::istringstream stream(bytes);
  return read_image_size(stream);
}

Read<std::vector<std::string>> names_in(const std::string& bytes) {
  std::istringstream stream(bytes);
  return read_unreal_names(stream);
}

TEST(ImageSize, EachFormatGivesItsSidesAndIsRefusedWhenItsHeaderIsCut) {
  for (const std::string& bytes : {made_png(300, 20), made_tga(300, 20), made_psd(300, 20),
                                   made_tiff(300, 20), made_tiff(300, 20, true)}) {
    const Read<ImageSize> size = size_in(bytes);
    ASSERT_TRUE(size) << size.error().cause;
    EXPECT_EQ(*size, (ImageSize{300, 20}));
    for (std::size_t length = 0; length < 17; ++length) {
      EXPECT_FALSE(size_in(bytes.substr(0, length))) << length;
    }
  }
}

TEST(ImageSize, APngWithoutItsLastChunkAndTextAreRefused) {
  EXPECT_THAT(size_in(made_png(8, 8).substr(0, 35)).error().cause, testing::HasSubstr("cut short"));
  EXPECT_THAT(size_in("<html><body>Not found</body></html>").error().cause,
              testing::HasSubstr("not a PNG"));
}

TEST(UnrealNames, TheTableIsFoundInEachLayoutOfTheHeader) {
  for (const int version : {0, 1009, 1017}) {
    const auto names = names_in(made_uasset({"NiagaraSystem", "None"}, version));
    ASSERT_TRUE(names) << names.error().cause;
    EXPECT_THAT(*names, testing::ElementsAre("NiagaraSystem", "None"));
  }
}

TEST(UnrealNames, AWideNameBecomesUtf8) {
  std::string bytes = made_uasset({"x"});
  bytes.replace(bytes.size() - 10, 6, little(-2) + little(0xE9, 2) + little(0, 2));
  EXPECT_THAT(*names_in(bytes), testing::ElementsAre("é"));
}

TEST(UnrealNames, ACutOrDamagedHeaderIsRefusedOrReadAndNeverOverrun) {
  const std::string whole = made_uasset({"NiagaraSystem", "None"});
  for (std::size_t at = 0; at < whole.size() - 4; ++at) {
    EXPECT_FALSE(names_in(whole.substr(0, at))) << at;
    std::string damaged = whole;
    damaged[at] = '\xF0';
    const auto names = names_in(damaged);
    EXPECT_TRUE(!names || names->size() == 2) << at;
  }
}

TEST(Files, APointerToLargeFileStorageAndAMissingFileSayWhatToDo) {
  const assets::ScratchFolder folder;
  const auto pointer = folder.write("a.png", "version https://git-lfs.github.com/spec/v1\n");
  EXPECT_THAT(read_file(pointer, {}).error().fix, testing::HasSubstr("git lfs pull"));
  EXPECT_THAT(read_file(pointer.parent_path() / "b", {}).error().cause,
              testing::HasSubstr("no such"));
  EXPECT_THAT(read_file(pointer.parent_path(), {}).error().cause, testing::HasSubstr("folder"));
}

}  // namespace
}  // namespace mote::foreign
