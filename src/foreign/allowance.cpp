#include "foreign/allowance.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "foreign/limits.h"

namespace mote::foreign {
namespace {

struct OutOfSteps {};
struct OutOfPixels {};

// What is spent while it lives is not taken from the allowance that it stands in for.
class InnerAllowance {
 public:
  explicit InnerAllowance(double share) : outer_(allowance_left) {
    const auto part = [share](std::size_t limit, std::size_t left) {
      return std::min(static_cast<std::size_t>(static_cast<double>(limit) * share), left);
    };
    allowance_left = {part(kMaxSteps, outer_.steps), part(kMaxPixels, outer_.pixels)};
  }
  InnerAllowance(const InnerAllowance&) = delete;
  InnerAllowance& operator=(const InnerAllowance&) = delete;
  ~InnerAllowance() { allowance_left = outer_; }

 private:
  Allowance outer_;
};

}  // namespace

std::optional<Fault> fault_in(const std::function<void()>& work, double share) {
  try {
    const InnerAllowance inner(share);
    work();
    return std::nullopt;
  } catch (const OutOfSteps&) {
    return Fault{
        "it passes the limit on work: it holds or repeats too much, with the files that it names",
        "Save each effect in a file of its own.", 0};
  } catch (const OutOfPixels&) {
    return Fault{fmt::format("its images pass the limit of {} million pixels in all",
                             kMaxPixels / 1'000'000),
                 "Use fewer or smaller ones.", 0};
  } catch (const std::bad_alloc&) {
    return Fault{"there is not enough memory to read it", "Split it, or make its images smaller.",
                 0};
  }
}

void run_out_of_steps() {
  throw OutOfSteps();
}

void spend_pixels(std::size_t pixels) {
  if (pixels > allowance_left.pixels) {
    throw OutOfPixels();
  }
  allowance_left.pixels -= pixels;
}

}  // namespace mote::foreign
