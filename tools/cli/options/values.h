// The text of options' values. Each error says what is wrong and what would do.
#pragma once

#include <cstdint>
#include <string_view>

#include "mote/result.h"
#include "mote/vectors.h"
#include "playback/playback_options.h"
#include "shot/picture_options.h"

namespace mote::cli {

Result<double> parse_number(std::string_view text, double least, double most);
Result<std::uint32_t> parse_count(std::string_view text, std::uint32_t least, std::uint32_t most);

// X,Y,Z
Result<Position> parse_position(std::string_view text);
Result<Vec3> parse_vector(std::string_view text);
Result<Vec3> parse_force(std::string_view text);  // a wind or a gravity

// NAME=NUMBER or NAME=X,Y,Z
Result<Setting> parse_setting(std::string_view text);

// WxH
Result<Size> parse_size(std::string_view text);

// #rrggbb, dusk, day or transparent
Result<BackgroundChoice> parse_background(std::string_view text);

}  // namespace mote::cli
