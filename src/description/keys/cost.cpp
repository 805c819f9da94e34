#include "description/keys/rows.h"

namespace mote::description {
namespace {

constexpr std::string_view kQualityWords[] = {"potato", "low", "medium", "high", "ultra"};

constexpr Key kCostKeys[] = {
    {.name = "gpu",
     .field = kField<&Layer::gpu>,
     .defaults = {.all = false},
     .help = "Prefer to simulate it on the GPU. It runs on the CPU where it cannot."},
    {.name = "quality",
     .field = kField<&Layer::quality>,
     .words = kQualityWords,
     .defaults = {.all = "potato"},
     .help = "The lowest tier at which it plays. The potato layers are the effect's core."},
    {.name = "fallback",
     .field = kField<&Layer::fallback>,
     .defaults = {.all = false},
     .help =
         "Play only when the effect is at its least `detail`, in place of all its other layers."},
    {.name = "halfResolution",
     .field = kField<&Layer::half_resolution>,
     .defaults = {.all = false},
     .help = "Shade a quarter of its pixels, which suits large soft smoke. It is then drawn behind "
             "the other translucent layers."},
    {.name = "cutout",
     .field = kField<&Layer::cutout>,
     .defaults = {.all = true},
     .help = "Draw a polygon that fits its texture, and not the whole quad."},
};

}  // namespace

KeyTable cost_keys() {
  return table(kCostKeys);
}

}  // namespace mote::description
