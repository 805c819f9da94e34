#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "description/conflict.h"
#include "format/site.h"

namespace mote::format {

// The layers of an effect or an event. After an error in one, it gives the parts that were sound.
std::optional<std::vector<description::Layer>> read_layers(const Node& list, const Site& site);

// How messages name a layer of `owner`. `event` is empty for an effect's own layers.
std::string layer_subject(std::string_view owner, std::string_view event, const Node& layer,
                          std::size_t index);

// Reports it at the key of `map` that it blames, unless one of the `unread` keys could clear it.
void report_conflict(const description::Conflict& conflict, const Node& map,
                     std::span<const std::string_view> unread, Report& report);

}  // namespace mote::format
