// A target ends the program at a fault. Under the `asan` preset it sees all that a fuzzer would.
#include <gtest/gtest.h>

#include <cstdio>
#include <map>

#include "fuzz/harness/files.h"
#include "fuzz_targets.h"

namespace mote::fuzz {

#define MOTE_DECLARE(name) Target name##_target();
MOTE_FUZZ_TARGETS(MOTE_DECLARE)

namespace {

#define MOTE_LIST(name) {#name, name##_target()},
const std::map<std::string, Target> targets{MOTE_FUZZ_TARGETS(MOTE_LIST)};

TEST(Fuzz, NoInputThatFoundAFaultFindsItAgain) {
  std::size_t count = 0;
  for (const auto& folder : std::filesystem::directory_iterator(MOTE_INPUTS_DIR)) {
    const auto target = targets.find(folder.path().filename().string());
    ASSERT_NE(target, targets.end()) << folder.path() << " is not named for a target";
    for (const auto& input : std::filesystem::directory_iterator(folder)) {
      std::fprintf(stderr, "%s\n", input.path().c_str());
      target->second.run(read_file(input));
      ++count;
    }
  }
  EXPECT_GT(count, 0U);
}

TEST(Fuzz, EachTargetHasSamplesAndTakesTheFirstWholeAndCutShort) {
  for (const auto& [name, target] : targets) {
    std::fprintf(stderr, "%s\n", name.c_str());
    const Strings samples = target.samples();
    ASSERT_FALSE(samples.empty()) << name;
    for (const std::size_t size : {samples[0].size(), samples[0].size() / 2, std::size_t{0}}) {
      target.run(std::string_view(samples[0]).substr(0, size));
    }
  }
}

}  // namespace
}  // namespace mote::fuzz
