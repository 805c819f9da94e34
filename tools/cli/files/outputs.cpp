#include "files/outputs.h"

#include "files/atomic_file.h"

namespace mote::cli {

Result<> check_output(const std::filesystem::path& output,
                      std::span<const std::filesystem::path> sources) {
  for (const std::filesystem::path& source : sources) {
    if (std::error_code error; std::filesystem::equivalent(output, source, error)) {
      return Error{"'" + output.string() + "' is a file that this command reads; write to another"};
    }
  }
  return check_writable(output);
}

}  // namespace mote::cli
