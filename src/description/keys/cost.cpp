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
};

}  // namespace

KeyTable cost_keys() {
  return table(kCostKeys);
}

}  // namespace mote::description
