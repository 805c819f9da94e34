// Which part of an effect's life to show.
#pragma once

#include "shot/survey.h"

namespace mote::cli {

// Seconds since the effect began.
struct Interval {
  double begin = 0;
  double end = 0;
};

// How far a survey must run for the calls below.
double survey_length(bool endless);

// From the last moment with nothing to see to the first with nothing left.
Interval visible_interval(const Survey& survey);

// An effect that ends is shown until it has visibly done so. An endless one is shown for a few
// seconds, once it is in full flow.
Interval choose_clip(const Survey& survey, bool endless);

// When most of its layers are near their fullest, have had time to spread, and have yet to fall.
double choose_still(const Survey& survey, Interval clip);

}  // namespace mote::cli
