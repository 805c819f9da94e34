#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>

namespace mote {

// What went wrong and how to put it right, in words for a person. It may hold several lines.
struct Error {
  // For the faults that a program can do something about.
  enum class Cause : std::uint8_t { Other, OutOfDeviceMemory, DeviceLost };

  std::string message;
  Cause cause = Cause::Other;
};

// A value or the reason why there is none. `Result<>` is for calls that have no value to give.
template <class T = std::monostate, class E = Error>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
  Result(E error) : content_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }

  // Only for a result that holds a value.
  T& operator*() { return *std::get_if<0>(&content_); }
  const T& operator*() const { return *std::get_if<0>(&content_); }
  T* operator->() { return std::get_if<0>(&content_); }
  const T* operator->() const { return std::get_if<0>(&content_); }

  // Only for a result that holds no value.
  const E& error() const { return *std::get_if<1>(&content_); }

 private:
  std::variant<T, E> content_;
};

}  // namespace mote
