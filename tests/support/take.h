#pragma once

#include <stdexcept>
#include <utility>

#include "mote/result.h"

namespace mote::testing {

// GoogleTest reports the exception as the test's failure.
template <class T>
T take(Result<T> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

}  // namespace mote::testing
