// A game that needs both mote::author and mote::vulkan.
#include <mote/library.h>
#include <mote/vulkan/headless.h>

int main() {
  return mote::Library::builtin()["campfire"] && mote::vulkan::Headless::create() ? 0 : 1;
}
