#include "bench/fountain/fountain.h"
#include "embedded/fountain_files.h"
#include "mote/library.h"
#include "mote/world.h"

namespace mote::bench::fountain {
namespace {

// Only the public API, as a game would call it.
class Mote final : public Contender {
 public:
  explicit Mote(const Camera& camera) : camera_(camera) {}

  bool start(const Effect& effect, Position position, std::uint32_t particles) {
    const Parameter alive{"alive", static_cast<float>(particles)};
    return static_cast<bool>(
        world_.start(effect, {.position = position}, {.parameters = {&alive, 1}}));
  }

  std::span<const ParticleRecord> frame() override {
    if (world_.step(kFrameSeconds) != Status::Ok || world_.collect(camera_, list_) != Status::Ok) {
      return {};
    }
    return list_.data().records;
  }

 private:
  Camera camera_;
  World world_;
  DrawList list_;
};

}  // namespace

Result<std::unique_ptr<Contender>> make_mote(const Scene& scene) {
  const embedded::File& file = embedded::fountain_files().front();
  Library library;
  if (const LoadResult loaded = library.load_text(file.bytes, file.name); !loaded) {
    return Error{loaded.error().message};
  }

  auto contender = std::make_unique<Mote>(scene.camera);
  for (const Position& spot : scene.spots) {
    if (!contender->start(library["fountain"], spot, scene.particles)) {
      return Error{"the world refused to start a fountain; is memory short?"};
    }
  }
  return std::unique_ptr<Contender>(std::move(contender));
}

}  // namespace mote::bench::fountain
