// Packs and snapshots. An input is what follows the header, which is made to fit it, since anyone
// who alters such a file can mend its checksum.
#include <algorithm>
#include <array>

#include "fuzz/harness/play.h"
#include "fuzz/own/specimens.h"
#include "mote/bake.h"
#include "mote/pack.h"
#include "snapshot/envelope.h"

namespace mote::fuzz {
namespace {

using Bytes = std::vector<std::byte>;

constexpr snapshot::Format kPackFormat{{'M', 'o', 't', 'e', 'P', 'a', 'c', 'k'}, 1};
constexpr snapshot::Format kSnapshotFormat{{'M', 'o', 't', 'e', 'S', 'n', 'a', 'p'}, 1};
constexpr const char* kPlainEffect = "a: {layers: [{kind: sprite, rate: 30}]}";
constexpr std::size_t kPackHeaderBytes = snapshot::kHeaderBytes + sizeof(std::uint32_t);

Bytes after_header(std::size_t header_bytes, std::string_view content) {
  Bytes file(header_bytes + content.size());
  std::ranges::copy(std::as_bytes(std::span(content)), file.data() + header_bytes);
  return file;
}

std::string without_header(std::size_t header_bytes, const Bytes& file) {
  return {reinterpret_cast<const char*>(file.data()) + header_bytes, file.size() - header_bytes};
}

void run_pack(std::string_view input) {
  Bytes file = after_header(kPackHeaderBytes, input);
  auto size = static_cast<std::uint32_t>(file.size());
  snapshot::Archive::writing(std::span(file).subspan(snapshot::kHeaderBytes)).number(size);
  snapshot::seal(kPackFormat, file);

  Pack pack;
  const Status status = pack.load(file);
  require(status == Status::Ok || status == Status::DamagedData, pack.reason());
  require((status == Status::Ok) == (*pack.reason() == '\0'), "a refusal has no reason");
  if (pack.size() > 0) {
    play(pack[pack.entry(0).effect.name()]);
  }
}

Strings pack_samples() {
  Strings samples;
  for (const std::string& text : specimens()) {
    // They take turns at the compressions.
    const BakeOptions options{.compression = static_cast<Compression>(samples.size() % 4)};
    const auto pack = bake(load_specimen(text), std::array{std::string("a")}, options);
    require(static_cast<bool>(pack), pack ? "" : text + pack.error().message);
    samples.push_back(without_header(kPackHeaderBytes, *pack));
  }
  return samples;
}

Bytes snapshot_of(const World& world) {
  Bytes file(world.snapshot_size());
  require(world.save(file) == Status::Ok, "a world cannot be saved");
  return file;
}

void run_snapshot(std::string_view input) {
  Bytes file = after_header(snapshot::kHeaderBytes, input);
  snapshot::seal(kSnapshotFormat, file);

  // Half of all inputs meet an effect of the host's, which the instances of its namesake follow.
  static const Effect offer = load_specimen(kPlainEffect)["a"];
  const std::size_t offers = std::to_integer<std::size_t>(file[snapshot::kHeaderBytes - 1]) % 2;
  // A snapshot begins with its world's fixed step.
  World world(input.starts_with('\0') ? kSmallWorld : kSmallFixedWorld);
  const Status status = world.restore(file, {&offer, offers});
  require(status != Status::UnknownVersion, "the header is out of date");
  if (status != Status::Ok) {
    return;
  }
  look_at(world);
  run_world(world);
  const Instance first{0, 1};
  world.live_bounds(first);
  world.restart(first);
  world.step(0.02);
  snapshot_of(world);
}

Strings snapshot_samples() {
  Strings samples;
  for (const std::string& text : specimens()) {
    World world(samples.size() % 3 == 2 ? kSmallFixedWorld : kSmallWorld);
    Library library = load_specimen(text);
    const Instance instance = world.start(library["a"], {.floor = -0.05});
    world.play(library["a"], {.position = {1, 0, 0}});
    world.step(0.06);
    // Some are caught in the middle of a reload.
    if (samples.size() % 4 == 3 && library.load_text(kPlainEffect)) {
      world.step(0.01);
    }
    world.move(instance, {.position = {1, 0, 0}, .axes = Axes{.x = {2, 0, 0}}});
    world.hit_stop(0.01, 0.5);
    samples.push_back(without_header(snapshot::kHeaderBytes, snapshot_of(world)));
  }
  return samples;
}

// The floats that a mutation seldom makes: 1, -1, a million, the greatest, infinity, NaN and the
// least.
Strings stored_words() {
  using namespace std::string_literals;
  return {"\0\0\x80\x3F"s, "\0\0\x80\xBF"s, "\0\x24\x74\x49"s, "\xFF\xFF\x7F\x7F"s,
          "\0\0\x80\x7F"s, "\0\0\xC0\x7F"s, "\0\0\x80\0"s};
}

}  // namespace

Target pack_target() {
  return {run_pack, pack_samples, stored_words};
}

Target snapshot_target() {
  return {run_snapshot, snapshot_samples, stored_words};
}

}  // namespace mote::fuzz
