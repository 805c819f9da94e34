#pragma once

#include <cstdint>

namespace mote::cli {

class Playback;

enum class ReportFormat : std::uint8_t { Summary, Csv, Json };

// Prints the state of a playback on standard output.
void print_report(Playback& playback, ReportFormat format);

}  // namespace mote::cli
