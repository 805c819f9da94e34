#pragma once

#include <optional>
#include <vector>

#include "mote/camera.h"
#include "shot/picture_options.h"
#include "shot/survey.h"

namespace mote::cli {

// What a camera should show.
struct Subject {
  Position origin;
  std::vector<Blob> blobs;       // from the origin; may be empty
  float scale = 1;               // the spot's
  bool steady = false;           // it goes on in one place, as weather does
  std::optional<double> ground;  // its height in the world
};

struct Framing {
  Camera camera;
  Position target;  // what it is about, which is in focus
};

// Keeps what the options fix, and chooses the rest so that the subject fills the picture.
Framing frame_subject(Subject subject, const PictureOptions& options);

}  // namespace mote::cli
