#include "bench/bench.h"

#include "commands/commands.h"
#include "playback/gpu.h"
#include "terminal/messages.h"

namespace mote::cli {

Result<> run(const BenchCommand& command) {
  const bench::Options options{
      .progress = [](std::string_view what) { print_note("Timing " + std::string(what)); },
      .cache_folder = cache_folder()};
  const bench::Suite suite = command.gpu ? bench::Suite::Gpu : bench::Suite::Cpu;
  const auto results =
      command.workload ? bench::run(*command.workload, options) : bench::run_all(suite, options);
  if (!results) {
    return results.error();
  }
  print_data(command.json ? bench::to_json(*results) : bench::to_text(*results));
  return {};
}

}  // namespace mote::cli
