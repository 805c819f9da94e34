// Gives the lines of docs/c.md the bytes of a pack, from standard input.
#include <mote/mote.h>
#include <stdio.h>

int main(void) {
  static char bytes[1 << 24];
  const size_t size = fread(bytes, 1, sizeof bytes, stdin);
#include "pack_in_c.inc"
  return data.record_count > 0 ? 0 : 1;
}
