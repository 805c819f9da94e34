#include "model/document.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "studio/files.h"

namespace mote::studio {
namespace {

using testing::take;

class Documents : public ::testing::Test {
 protected:
  Document open() const { return take(Document::open(file, "starter", drafts)); }

  // As vim and most others do.
  void save_by_renaming(const std::string& text) const {
    std::filesystem::rename(folder.write("new", text), file);
  }

  static void poll_until_settled(Document& document) {
    document.poll();
    document.poll();
  }

  void crash_after_changing_to(const std::string& text) const {
    const pid_t child = fork();
    if (child == 0) {
      Document document = open();
      document.change(text);
      static_cast<void>(document.settle());
      raise(SIGKILL);
    }
    waitpid(child, nullptr, 0);
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.write("effect.yaml", "one");
  std::filesystem::path drafts = file.parent_path() / "drafts";
};

TEST_F(Documents, ADragIsOneStepToUndoAndANewChangeEndsRedo) {
  Document document = open();
  document.change("two", "life");
  document.change("three", "life");
  take(document.settle());
  document.change("four", "life");
  document.undo();
  EXPECT_EQ(document.text(), "three");
  document.undo();
  EXPECT_EQ(document.text(), "one");
  EXPECT_FALSE(document.is_modified() || document.can_undo());
  document.redo();
  EXPECT_EQ(document.text(), "three");
  document.change("five");
  EXPECT_FALSE(document.can_redo());
}

TEST_F(Documents, ItFollowsAFileThatIsRewrittenOrReplacedButNotOneHalfWritten) {
  Document document = open();
  folder.write("effect.yaml", "");
  document.poll();
  EXPECT_EQ(document.text(), "one");
  folder.write("effect.yaml", "two");
  poll_until_settled(document);
  EXPECT_EQ(document.text(), "two");

  std::filesystem::remove(file);
  poll_until_settled(document);
  EXPECT_EQ(document.text(), "two");
  save_by_renaming("six");
  poll_until_settled(document);
  EXPECT_EQ(document.text(), "six");
  EXPECT_FALSE(document.is_modified());
}

TEST_F(Documents, SavingNeverReplacesAnOutsideChangeUnasked) {
  Document document = open();
  document.change("mine");
  save_by_renaming("theirs");
  EXPECT_TRUE(fails_with(document.save(), "another program has changed the file"));
  EXPECT_EQ(contents_of(file), "theirs");
  EXPECT_EQ(document.text(), "mine");

  document.keep_mine();
  save_by_renaming("theirs again");
  EXPECT_FALSE(document.save());
  document.keep_mine();
  take(document.save());
  EXPECT_EQ(contents_of(file), "mine");
}

TEST_F(Documents, TakingTheOutsideChangeCanBeUndone) {
  Document document = open();
  document.change("mine");
  save_by_renaming("theirs");
  poll_until_settled(document);
  ASSERT_TRUE(document.has_conflict());
  document.take_theirs();
  EXPECT_EQ(document.text(), "theirs");
  document.undo();
  EXPECT_EQ(document.text(), "mine");
}

TEST_F(Documents, UnsavedWorkOutlivesACrashUntilItIsSaved) {
  crash_after_changing_to("unsaved");
  {
    Document document = open();
    EXPECT_TRUE(document.was_recovered() && !document.has_conflict());
    EXPECT_EQ(document.text(), "unsaved");
    EXPECT_EQ(contents_of(file), "one");
    take(document.save());
  }
  EXPECT_EQ(contents_of(file), "unsaved");
  EXPECT_TRUE(std::filesystem::is_empty(drafts));
}

TEST_F(Documents, ADraftOfVersion1IsRecovered) {
  crash_after_changing_to("unsaved");
  for (const auto& draft : std::filesystem::directory_iterator(drafts)) {
    folder.write("drafts/" + draft.path().filename().string(), "mote draft 1 3\nonestored");
  }
  const Document document = open();
  EXPECT_EQ(document.text(), "stored");
  EXPECT_FALSE(document.has_conflict());
}

TEST_F(Documents, RecoveredWorkConflictsWithAChangeMadeSinceTheCrash) {
  crash_after_changing_to("unsaved");
  save_by_renaming("theirs");
  Document document = open();
  EXPECT_EQ(document.text(), "unsaved");
  EXPECT_FALSE(document.save());
  EXPECT_EQ(contents_of(file), "theirs");
}

TEST_F(Documents, ASecondStudioLeavesTheDraftOfOneThatIsRunning) {
  Document first = open();
  first.change("mine");
  take(first.settle());
  EXPECT_EQ(open().text(), "one");
}

TEST_F(Documents, AMissingFileIsMadeOnlyBySavingAndAFolderIsRefused) {
  std::filesystem::remove(file);
  Document document = open();
  EXPECT_FALSE(std::filesystem::exists(file));
  take(document.save());
  EXPECT_EQ(contents_of(file), "starter");
  save_by_renaming("");
  EXPECT_EQ(open().text(), "starter");
  EXPECT_TRUE(fails_with(Document::open(file.parent_path(), "", {}), "it is a folder"));
}

}  // namespace
}  // namespace mote::studio
