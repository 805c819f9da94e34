#include "bench/bench.h"

#include "commands/commands.h"
#include "terminal/messages.h"

namespace mote::cli {

Result<> run(const BenchCommand& command) {
  const auto progress = [](std::string_view what) { print_note("Timing " + std::string(what)); };
  const auto results =
      command.workload ? bench::run(*command.workload, progress) : bench::run_all(progress);
  if (!results) {
    return results.error();
  }
  print_data(command.json ? bench::to_json(*results) : bench::to_text(*results));
  return {};
}

}  // namespace mote::cli
