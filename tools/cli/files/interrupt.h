// What must not outlive the program when Ctrl-C, or another signal, ends it.
#pragma once

#include <sys/types.h>

namespace mote::cli {

// From now on, a signal that ends the program first does what the calls below have asked for.
void clean_up_on_interrupt();

// `path` must stay valid until it is forgotten.
void remove_on_interrupt(const char* path);
void forget_on_interrupt(const char* path);

// One child process at a time; 0 for none.
void kill_on_interrupt(pid_t child);

// While one lives, a signal waits. One at a time.
struct InterruptHold {
  InterruptHold();
  InterruptHold(const InterruptHold&) = delete;
  InterruptHold& operator=(const InterruptHold&) = delete;
  ~InterruptHold();
};

}  // namespace mote::cli
