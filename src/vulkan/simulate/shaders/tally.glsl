// What a tray has been given, as collect/tray_layout.h lays it out. Define TALLY_SET first.
#ifndef TALLY_GLSL
#define TALLY_GLSL

// A key's words are its depth and two that break ties, from the most significant.
const uint kKeyWords = 3u;

layout(set = TALLY_SET, binding = 0) buffer TrayTally {
  uint records;  // with those that found no room
  uint lost;     // pieces of strips whose points found none
  uint points;
  uint ones[kKeyWords];   // the bits that are set in some key...
  uint zeros[kKeyWords];  // ...and those that are clear in some
  uint keys[];
} tray;

#endif
