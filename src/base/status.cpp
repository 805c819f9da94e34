#include "mote/status.h"

namespace mote {

const char* describe(Status status) {
  switch (status) {
    case Status::Ok:
      return "ok";
    case Status::InvalidArgument:
      return "an argument is not finite or is outside its range";
    case Status::StaleInstance:
      return "the instance has finished or never existed";
    case Status::UnknownParameter:
      return "the effect has no parameter of that name and type";
    case Status::StaleHandle:
      return "the collider or zone is gone or never existed";
    case Status::OutOfMemory:
      return "the allocator refused memory";
    case Status::WorldFull:
      return "the world has no room for it";
    case Status::DamagedData:
      return "the data is cut short, altered, or of another kind";
    case Status::OnGpu:
      return "some of the particles are on the GPU";
    case Status::UnknownVersion:
      return "the data is from a later release of Mote";
  }
  return "unknown status";
}

}  // namespace mote
