#include "mote/draw_list.h"

#include <utility>

#include "base/ownership.h"
#include "draw/collector.h"

namespace mote {

DrawList::DrawList(DrawList&& other) noexcept
    : allocator_(other.allocator_), storage_(std::exchange(other.storage_, nullptr)) {}

DrawList& DrawList::operator=(DrawList&& other) noexcept {
  std::swap(allocator_, other.allocator_);
  std::swap(storage_, other.storage_);
  return *this;
}

DrawList::~DrawList() {
  Destroy{}(storage_);
}

DrawData DrawList::data() const {
  return storage_ != nullptr ? storage_->data() : DrawData{};
}

}  // namespace mote
