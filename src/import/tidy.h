#pragma once

#include "import/job.h"

namespace mote::importer {

// The job's effects by name, as a person would write them: keys in the manual's order and in their
// short forms, with none at its default. A number past its key's limits is brought within them, a
// flipbook past its own is left out, and the ledger is told.
Item tidy_effects(Job& job);

}  // namespace mote::importer
