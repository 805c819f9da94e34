// Follows each page of the manual from top to bottom, as a reader would. CONTRIBUTING.md lists the
// kinds of block. One of no known kind fails.
#include <gtest/gtest.h>
#include <mote/internal/data_file.h>
#include <mote/library.h>
#include <mote/world.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "docs/desk.h"
#include "docs/page.h"

namespace docs {
namespace {

using mote::cli::split;
using mote::cli::Words;

// What a page leaves to its reader: done before the first block of a section, or at the end.
struct Step {
  std::string_view page;
  std::string_view section;
  std::string_view commands;
};

constexpr std::string_view kAtEnd = "(the end)";

constexpr Step kSteps[] = {
    {"docs/building.md", kAtEnd, "./game && ../game/game && mote list ../game/effects.mote"},
    {"docs/c.md", kAtEnd, "mote bake campfire -o game.mote && ./game < game.mote"},
    {"docs/ci.md", "an-old-project", "rm typo.yaml"},
    {"docs/ci.md", kAtEnd, "mote lint ."},
    {"docs/lint.md", "the-config", R"sh(test -z "$(mote lint drips.yaml)")sh"},
    {"docs/lint.md", kAtEnd,
     "mote lint scenes --config .mote-lint.yaml --write-baseline lint-baseline.json\n"
     "mote lint scenes"},
    {"docs/profile.md", "comparing-looks", "mkdir old && cp spells.yaml old"},
    {"docs/scenes.md", kAtEnd, "mote render --scene yard.yaml -o yard.png"},
    {"docs/techniques.md", "flipbooks",
     "for image in burst burst_motion cloud_positive cloud_negative; do\n"
     "  cp textures.png $image.png\n"
     "done"},
    // The last two sections are tables of edits, which a test below holds to the finished file.
    {"docs/tutorial.md", "8-a-parameter",
     R"sh(test -f "$(sed -n 's/.*schema=//p' blast.yaml)" && cp docs/tutorial.yaml blast.yaml)sh"},
};

// All that is not done as written. In commands, `stand_in` replaces `text`. For any other block
// that holds `text`, it is run in place of the usual check.
struct Exemption {
  std::string_view text;
  std::string_view stand_in;
};

constexpr Exemption kExemptions[] = {
    // It is what runs this test.
    {"./check ", "./check --help "},
    // It takes minutes, and the build that this test is part of gives the same files.
    {"cmake --build --preset release",
     R"(cmake -S "$MOTE_SOURCES" --list-presets=build | grep '"release"')"},
    // It needs MinGW and a Highway for Windows. scripts/cross.sh has those, and does the same.
    {"cmake -B build/windows", "check_cmake_names"},
    // It would compile Mote again, so it is only configured. package.subproject fetches and builds.
    {"FetchContent_Declare",
     R"(cmake -S . -B ../fetching -G Ninja -DLINES=../block -Dmote_url=unused -Dmote_commit=main \
          -DFETCHCONTENT_SOURCE_DIR_MOTE="$MOTE_SOURCES")"},
    // Its actions need GitHub, and its packages root. A test below runs the other steps.
    {"uses: actions/", ":"},
    // A diagram.
    {"──►", ":"},
};

constexpr std::string_view kInstall =
    R"(test -d "$HOME/mote" || cmake --install build/release --prefix "$HOME/mote")";

bool is_typed(const Block& block) {
  return block.language == "sh" || block.language == "console";
}

bool needs_install(const Block& block) {
  return block.language == "cmake" || contains(block.text, "$HOME/mote");
}

// A line of `...` stands for any number of lines.
bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) {
    return printed.empty();
  }
  if (shown.front() == "...") {
    return matches(shown.subspan(1), printed) ||
           (!printed.empty() && matches(shown, printed.subspan(1)));
  }
  return !printed.empty() && shown.front() == printed.front() &&
         matches(shown.subspan(1), printed.subspan(1));
}

std::string indented(const std::string& text) {
  std::string lines;
  for (const std::string& line : split(text, '\n')) {
    lines += "    " + line + "\n";
  }
  return lines;
}

std::string unindented(const std::string& line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

// The lines of code from each `// Mote:` to the next `// End.`.
Words marked_code(const std::string& text) {
  Words code;
  bool is_inside = false;
  for (const std::string& whole : split(text, '\n')) {
    const std::string line = unindented(whole);
    is_inside = line.starts_with("// Mote:") || (is_inside && line != "// End.");
    if (is_inside && !line.empty() && !line.starts_with("//")) {
      code.push_back(line);
    }
  }
  return code;
}

bool is_included_by_a_test(const std::string& snippet) {
  for (const auto& file : std::filesystem::recursive_directory_iterator(in_sources("tests/docs"))) {
    if (file.is_regular_file() &&
        contains(source_text(file.path()), "#include \"" + snippet + ".inc\"")) {
      return true;
    }
  }
  return false;
}

class Following : public testing::TestWithParam<std::string> {
 protected:
  void take_steps(std::string_view section) {
    for (const Step& step : kSteps) {
      if (step.page == page_.path && step.section == section) {
        EXPECT_TRUE(desk_.succeeds(step.commands));
      }
    }
  }

  void follow(const Block& block) {
    if (needs_install(block) && !contains(block.text, "cmake --install") && block.name.empty()) {
      ASSERT_TRUE(desk_.succeeds(kInstall));
    }
    desk_.write("../block", block.text);
    const auto* exemption = std::ranges::find_if(
        kExemptions, [&](const Exemption& each) { return contains(block.text, each.text); });
    if (block.language == "sh") {
      run_commands(block.text);
    } else if (block.language == "console") {
      compare_output(block.text);
    } else if (exemption != std::end(kExemptions)) {
      EXPECT_TRUE(desk_.succeeds(exemption->stand_in));
    } else if (!block.name.empty()) {
      follow_named(block);
    } else {
      follow_unnamed(block);
    }
  }

  Page page_ = read_page(GetParam());

 private:
  void follow_named(const Block& block) {
    if (!contains(block.name, ".")) {
      EXPECT_TRUE(is_included_by_a_test(block.name)) << "No test includes " << block.name << ".inc";
    } else if (block.name.starts_with("examples/")) {
      EXPECT_FALSE(marked_code(block.text).empty());
      EXPECT_EQ(marked_code(block.text), marked_code(source_text(block.name)));
    } else {
      desk_.append(block.name, block.text);
      EXPECT_TRUE(is_used(split(block.name, '/').front())) << "No command uses " << block.name;
    }
  }

  void follow_unnamed(const Block& block) {
    if (block.language == "yaml") {
      play(block.text.starts_with("- ") ? "shown:\n  layers:\n" + indented(block.text)
                                        : block.text);
    } else if (block.language == "lua") {
      EXPECT_TRUE(desk_.succeeds("LUA_CPATH='build/release/lua/?.so' lua5.4 -l fx ../block"));
    } else if (block.language == "cmake") {
      desk_.append("lines.cmake", block.text);
      EXPECT_TRUE(desk_.succeeds(
          R"(cmake -S . -B ../game -G Ninja -DLINES=lines.cmake -DCMAKE_PREFIX_PATH="$HOME/mote"
             cmake --build ../game)"));
    } else {
      ADD_FAILURE() << "Nothing checks this block. See \"The manual\" in CONTRIBUTING.md.";
    }
  }

  void run_commands(std::string commands) {
    for (const auto& [text, stand_in] : kExemptions) {
      if (const std::size_t at = commands.find(text); at != std::string::npos) {
        commands.replace(at, text.size(), stand_in);
      }
    }
    EXPECT_TRUE(desk_.succeeds(commands));
  }

  void compare_output(const std::string& text) {
    std::string commands = "set +e\n";
    Words shown;
    for (const std::string& line : split(text, '\n')) {
      if (line.starts_with("$ ")) {
        commands += line.substr(2) + "\n";
      } else {
        shown.push_back(line);
      }
    }
    const std::string printed = desk_.type(commands).out;
    EXPECT_TRUE(matches(shown, split(printed, '\n'))) << "It printed:\n" << printed;
  }

  void play(const std::string& text) {
    mote::Library library = mote::Library::builtin();
    const mote::LoadResult loaded = library.load_text(text, desk_.path("shown.yaml"));
    ASSERT_TRUE(loaded) << loaded.error().message;
    for (const std::string& name : loaded->roots) {
      mote::World world;
      world.start(library[name], {.floor = 0});
      for (int frame = 0; frame < 10; ++frame) {
        ASSERT_EQ(world.step(0.1), mote::Status::Ok) << name;
      }
      EXPECT_GT(world.counts().particles.born, 0U) << name;
    }
  }

  bool is_used(const std::string& file) const {
    const auto in_block = [&](const Block& block) {
      return is_typed(block) && contains(block.text, file);
    };
    const auto in_step = [&](const Step& step) {
      return step.page == page_.path && contains(step.commands, file);
    };
    return std::ranges::any_of(page_.blocks, in_block) || std::ranges::any_of(kSteps, in_step);
  }

  Desk desk_;
};

TEST_P(Following, EveryBlockDoesWhatThePageSays) {
  constexpr bool kCanInstall = MOTE_CAN_INSTALL;
  if (!kCanInstall && std::ranges::any_of(page_.blocks, needs_install)) {
    GTEST_SKIP() << "a game cannot link this build";
  }
  std::string section;
  for (const Block& block : page_.blocks) {
    SCOPED_TRACE(page_.path + ":" + std::to_string(block.line));
    if (section != block.section) {
      section = block.section;
      take_steps(section);
    }
    follow(block);
  }
  take_steps(kAtEnd);
}

std::string name_of_test(const testing::TestParamInfo<std::string>& page) {
  std::string name = page.param.substr(0, page.param.rfind('.'));
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Pages, Following, testing::ValuesIn(page_paths()), name_of_test);

TEST(Manual, NoStepOrExemptionHasOutlivedItsBlock) {
  for (const Step& step : kSteps) {
    const std::vector<Block> blocks = read_page(std::string(step.page)).blocks;
    const auto is_next = [&](const Block& block) {
      return step.section == kAtEnd || step.section == block.section;
    };
    EXPECT_TRUE(std::ranges::any_of(blocks, is_next)) << step.commands;
  }
  std::string all;
  for (const std::string& path : page_paths()) {
    for (const Block& block : read_page(path).blocks) {
      all += block.text;
    }
  }
  for (const Exemption& exemption : kExemptions) {
    EXPECT_TRUE(contains(all, exemption.text)) << exemption.text;
  }
}

TEST(Manual, ShownOutputMatchesOnlyWithGapsAtItsDots) {
  const Words printed{"a", "b", "c"};
  EXPECT_TRUE(matches(Words{"...", "a", "...", "c"}, printed));
  EXPECT_FALSE(matches(Words{"a", "c"}, printed));
  EXPECT_FALSE(matches(Words{"...", "b"}, printed));
}

TEST(Manual, TheFirstCampfireTakesAtMostFifteenLines) {
  const Words code = marked_code(block_starting("docs/integration.md", "// Mote:"));
  EXPECT_LE(code.size(), 15U);
  for (const std::string& line : code) {
    EXPECT_LE(std::ranges::count(line, ';'), 1) << line;
  }
}

TEST(Manual, TheFileOfTechniquesHoldsEachThatNeedsNoImage) {
  const std::string file = source_text("docs/techniques.yaml");
  for (const Block& block : read_page("docs/techniques.md").blocks) {
    if (block.language == "yaml" && !contains(block.text, ".png")) {
      EXPECT_TRUE(contains(file + "\n", "  layers:\n" + indented(block.text) + "\n")) << block.text;
    }
  }
}

TEST(Manual, TheTutorialsFileIsItsBlocksWithTheEditsOfItsTables) {
  const Page page = read_page("docs/tutorial.md");
  Words shown = page.spans;
  Words finished;
  for (const std::string& line : split(source_text("docs/tutorial.yaml"), '\n')) {
    if (!line.empty() && !line.starts_with('#')) {
      finished.push_back(unindented(line));
    }
  }
  for (const Block& block : page.blocks) {
    std::ranges::transform(split(block.text, '\n'), std::back_inserter(shown), unindented);
  }
  for (const std::string& line : finished) {
    EXPECT_GT(std::ranges::count(shown, line), 0) << "The page lacks " << line;
  }
  for (const std::string& span : page.spans) {
    const auto has_span = [&](const std::string& line) { return contains(line, span); };
    EXPECT_TRUE(!contains(span, ": ") || std::ranges::any_of(finished, has_span)) << span;
  }
}

TEST(Manual, TheWorkflowsNamedStepsPassOnAProjectAndLeaveTheirReports) {
  const Desk desk;
  ASSERT_TRUE(desk.succeeds(R"(rm -r scenes typo.yaml fog.yaml
                               mkdir -p effects .before/effects .reports
                               mv spells.yaml effects && cp effects/* .before/effects)"));
  desk.write("../job.yml", block_starting("docs/ci.md", "name:"));
  const auto job = mote::DataFile::read(desk.path("../job.yml"));
  ASSERT_TRUE(job) << job.error().message;
  for (const mote::DataFile::Value& step : job->root()["jobs"]["effects"]["steps"].items(100)) {
    if (step["name"]) {
      EXPECT_TRUE(desk.succeeds(step["run"].text().value_or("false")));
    }
  }
  EXPECT_EQ(desk.files(".reports"), (Words{"lint.sarif", "spells.yaml.html", "spells.yaml.png"}));
}

}  // namespace
}  // namespace docs
