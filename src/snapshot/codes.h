// The numbers that stand for instructions, inputs and outputs in bytes. They are places in lists
// that only ever grow at the end, so that the enumerations are free to change.
#pragma once

#include "ir/instruction.h"
#include "ir/interface.h"
#include "snapshot/archive.h"

namespace mote::snapshot {

void transfer(Archive& archive, ir::Op& op);
void transfer(Archive& archive, ir::Input& input);
void transfer(Archive& archive, ir::Output& output);

}  // namespace mote::snapshot
