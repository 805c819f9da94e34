#include "mote/library.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace mote {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Names = std::vector<std::string>;

constexpr std::string_view kRocket = R"(
rocket:
  description: Goes up
  layers: [{rate: 5, onDeath: pop}]
pop:
  layers: [{count: 9}]
)";

testing::AssertionResult fails_with(const LoadResult& result, std::string_view words) {
  if (result) {
    return testing::AssertionFailure() << "it loaded";
  }
  const std::string& message = result.error().message;
  return testing::AssertionResult(message.find(words) != std::string::npos) << message;
}

std::string player(const std::string& name, const std::string& played) {
  return name + ": {layers: [{count: 1, onDeath: " + played + "}]}\n";
}

Library with_rocket() {
  Library library;
  EXPECT_TRUE(library.load_text(kRocket));
  return library;
}

TEST(Library, ALoadListsItsEffectsAndThoseThatNoOtherPlays) {
  Library library;
  const LoadResult loaded = library.load_text(kRocket);
  ASSERT_TRUE(loaded);
  EXPECT_EQ(loaded->names, (Names{"rocket", "pop"}));
  EXPECT_EQ(loaded->roots, Names{"rocket"});
  EXPECT_EQ(library["pop"].name(), "pop");
  EXPECT_EQ(library.description("rocket"), "Goes up");
  EXPECT_TRUE(library.looping("rocket"));
  EXPECT_FALSE(library.looping("pop"));
}

TEST(Library, NamesAreAlphabeticalWhateverTheirCase) {
  Library library = with_rocket();
  ASSERT_TRUE(library.load_text(player("Quake", "pop")));
  EXPECT_EQ(library.names(), (Names{"pop", "Quake", "rocket"}));
}

TEST(Library, AnUnknownNameGivesNothingAndASuggestion) {
  const Library library = with_rocket();
  EXPECT_FALSE(library["rokcet"]);
  EXPECT_FALSE(library.looping("rokcet"));
  EXPECT_EQ(library.description("rokcet"), "");
  EXPECT_EQ(library.to_yaml("rokcet"), "");
  const Result<Effect> found = library.find("rokcet");
  ASSERT_FALSE(found);
  EXPECT_EQ(found.error().message, "no effect is named 'rokcet'; did you mean 'rocket'?");
}

TEST(Library, AFileWithAnErrorChangesNothing) {
  Library library = with_rocket();
  const LoadResult loaded =
      library.load_text("pop: {layers: [{rate: 1}]}\nnew: {layers: [{count: -1}]}", "mod.yaml");
  ASSERT_FALSE(loaded);
  ASSERT_EQ(loaded.error().diagnostics.size(), 1U);
  const Diagnostic& diagnostic = loaded.error().diagnostics[0];
  EXPECT_EQ(diagnostic.file, "mod.yaml");
  EXPECT_EQ(diagnostic.line, 2);
  EXPECT_EQ(diagnostic.column, 24);
  EXPECT_EQ(library.names(), (Names{"pop", "rocket"}));
  EXPECT_FALSE(library.looping("pop"));
}

TEST(Library, ValidatingChangesNothing) {
  const Library library = with_rocket();
  EXPECT_TRUE(library.validate_text("pop: {layers: [{rate: 1}]}\n" + player("new", "rocket")));
  EXPECT_FALSE(library["new"]);
  EXPECT_FALSE(library.looping("pop"));
}

TEST(Library, AHandleFollowsAReloadAndOutlivesItsLibrary) {
  Effect pop;
  {
    Library library = with_rocket();
    pop = library["pop"];
    ASSERT_TRUE(library.load_text("pop: {layers: [{rate: 1}]}"));
  }
  EXPECT_TRUE(pop.looping());
}

TEST(Library, AReplacementCannotCloseALoopThroughWhatIsLoaded) {
  Library library = with_rocket();
  EXPECT_TRUE(fails_with(library.load_text(player("pop", "rocket")),
                         "loops forever: 'pop' -> 'rocket' -> 'pop'"));
  EXPECT_TRUE(library.load_text(player("pop", "rocket") + "rocket: {layers: [{count: 1}]}"));
}

TEST(Library, AReplacementCannotLengthenALoadedChainPastTheLimit) {
  Library library = with_rocket();
  ASSERT_TRUE(library.load_text("e8: {layers: [{count: 1}]}"));
  for (int i = 7; i >= 0; --i) {
    ASSERT_TRUE(library.load_text(player("e" + std::to_string(i), "e" + std::to_string(i + 1))));
  }
  EXPECT_TRUE(fails_with(library.load_text(player("e8", "pop")),
                         "effect 'e8', layer 0: 'onDeath' makes a chain of more than 8 events"));
}

TEST(Library, ItsYamlStandsAlone) {
  const std::string yaml = with_rocket().to_yaml("rocket");
  Library empty;
  const LoadResult loaded = empty.load_text(yaml);
  ASSERT_TRUE(loaded);
  EXPECT_EQ(loaded->names, (Names{"rocket", "pop"}));
  EXPECT_EQ(empty.to_yaml("rocket"), yaml);
}

TEST(Library, LoadsAFileAndExplainsAMissingOneOrAFolder) {
  const fs::path folder =
      fs::path(testing::TempDir()) / ("mote " + std::to_string(std::random_device()()));
  const fs::path file = folder / u8"fusée rouge.YAML";
  fs::create_directories(folder);
  Library library;
  EXPECT_TRUE(fails_with(library.load(file), "fusée rouge.YAML:1:1: error: there is no such file"));
  EXPECT_TRUE(fails_with(library.load(folder), "this is a folder"));
  std::ofstream(file) << kRocket;
  EXPECT_TRUE(library.validate(file));
  EXPECT_FALSE(library["rocket"]);
  EXPECT_TRUE(library.load(file));
  EXPECT_TRUE(library["rocket"]);
  fs::remove_all(folder);
}

TEST(Library, EveryFileInTheEffectsFolderIsBuiltInUnderItsOwnName) {
  const Library library = Library::builtin();
  ASSERT_FALSE(library.names().empty());
  for (const fs::directory_entry& entry : fs::directory_iterator(MOTE_EFFECTS_DIR)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".yaml") {
      const LoadResult checked = library.validate(file);
      ASSERT_TRUE(checked) << checked.error().message;
      EXPECT_EQ(checked->names, Names{file.stem().string()});
      EXPECT_NE(library.description(file.stem().string()), "") << file;
    }
  }
}

TEST(Library, AFileIsJudgedAgainstBuiltInsThatNothingHasAskedForYet) {
  const auto errors = [](const std::string& text) {
    const LoadResult loaded = Library::builtin().load_text(text);
    return loaded ? "" : loaded.error().message;
  };
  const auto shell = [](const std::string& name, const std::string& keys) {
    return name + ": {layers: [{count: 1, " + keys + "}]}\n";
  };
  EXPECT_EQ(errors(shell("a", "onDeath: snow")), "");
  EXPECT_THAT(errors(shell("a", "onDeath: snoww")), HasSubstr("did you mean 'snow'?"));
  EXPECT_THAT(errors(shell("fireworks", "onDeath: firework_rocket, lfie: 1")),
              HasSubstr("loops forever"));

  // The rocket plays the fireworks, which makes this chain of eight one too long.
  std::string chain = shell("fireworks", "onDeath: a1") + shell("a8", "life: 1");
  for (int link = 1; link < 8; ++link) {
    chain += shell("a" + std::to_string(link), "onDeath: a" + std::to_string(link + 1));
  }
  EXPECT_THAT(errors(chain), HasSubstr("more than 8 events"));
}

TEST(Library, ABuiltInPlaysWhatHasReplacedAnother) {
  Library library = Library::builtin();
  const std::size_t count = library.names().size();
  ASSERT_TRUE(library.load_text("fireworks: {description: A dud, layers: [{count: 1}]}"));
  EXPECT_THAT(library.to_yaml("firework_rocket"), HasSubstr("A dud"));
  EXPECT_EQ(library.names().size(), count);
}

}  // namespace
}  // namespace mote
