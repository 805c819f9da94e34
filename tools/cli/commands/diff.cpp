#include "commands/diff.h"

#include <fmt/core.h>

#include "diff/difference.h"
#include "diff/sides.h"
#include "files/atomic_file.h"
#include "images/png.h"
#include "report/text_values.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

struct WorstPair {
  std::optional<double> time;
  Difference difference;
  vulkan::Image picture;
};

std::string describe_pair(const DiffCommand& command, const WorstPair& worst, bool is_same) {
  const Difference& difference = worst.difference;
  if (command.json) {
    return fmt::format(R"({{"version": 1, "same": {}, "noticeable": {}, "threshold": {}, )"
                       R"("mean_delta_e": {:.4g}, "max_delta_e": {:.4g}, "time": {}}})"
                       "\n",
                       is_same, difference.noticeable, command.threshold, difference.mean,
                       difference.most, worst.time ? to_json(*worst.time) : "null");
  }
  return fmt::format(
      "{}: {:.3g}% of the pixels differ noticeably{}, and {:g}% may; delta E is {:.2f} on average "
      "and {:.1f} at most\n",
      is_same ? "same" : "different", 100 * difference.noticeable,
      worst.time ? fmt::format(" at {:.3g} s", *worst.time) : "", 100 * command.threshold,
      difference.mean, difference.most);
}

}  // namespace

Result<> run(const DiffCommand& command) {
  std::optional<WorstPair> worst;
  const auto keep_worst = [&](const PicturePair& pair) {
    Difference found = compare(*pair.pictures[0], *pair.pictures[1]);
    if (!worst || std::pair(found.noticeable, found.mean) >
                      std::pair(worst->difference.noticeable, worst->difference.mean)) {
      vulkan::Image picture =
          command.output ? paint_difference(*pair.pictures[0], found) : vulkan::Image();
      worst = {pair.time, std::move(found), std::move(picture)};
    }
  };
  Result<> done =
      visit_pairs(command.sides, command.output, command.playback, command.picture, keep_worst);
  if (done && command.output) {
    const auto png = encode_png(worst->picture);
    done = png ? write_file(*command.output, *png) : png.error();
  }
  if (!done) {
    return done;
  }
  const bool is_same = worst->difference.noticeable <= command.threshold;
  print_data(describe_pair(command, *worst, is_same));
  done = flush_data();
  if (done && !is_same) {
    return Error{fmt::format("'{}' and '{}' differ", command.sides[0], command.sides[1])};
  }
  return done;
}

}  // namespace mote::cli
