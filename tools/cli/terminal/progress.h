#pragma once

#include <cstddef>
#include <string>

namespace mote::cli {

// A bar on standard error, if that is a terminal. It clears its line when it goes.
class Progress {
 public:
  Progress(std::string label, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::size_t done) const;

 private:
  std::string label_;
  std::size_t total_;
  bool visible_;
};

}  // namespace mote::cli
