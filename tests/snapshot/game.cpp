#include "snapshot/game.h"

#include <bit>

#include "support/records.h"

namespace mote::testing {
namespace {

void add(std::vector<std::uint32_t>& bits, std::initializer_list<double> values) {
  for (const double value : values) {
    const auto words = std::bit_cast<std::array<std::uint32_t, 2>>(value);
    bits.insert(bits.end(), words.begin(), words.end());
  }
}

void add_counts(std::vector<std::uint32_t>& bits, std::initializer_list<std::uint64_t> counts) {
  bits.insert(bits.end(), counts.begin(), counts.end());
}

}  // namespace

Bytes save(const World& world) {
  Bytes bytes(world.snapshot_size());
  EXPECT_EQ(world.save(bytes), Status::Ok);
  return bytes;
}

std::vector<std::uint32_t> observe(World& world, std::span<const Instance> handles) {
  const WorldCounts all = world.counts();
  const Counts& counts = all.particles;
  EXPECT_EQ(counts.born, counts.alive + counts.died);
  std::vector<ParticleState> particles(counts.alive);
  EXPECT_EQ(world.inspect(particles), counts.alive);
  std::vector<std::uint32_t> bits = bits_of(particles);
  for (const ParticleState& particle : particles) {
    add_counts(bits, {particle.instance});
  }
  add_counts(bits, {counts.born, counts.dropped, counts.thinned, all.instances, all.refused_plays,
                    all.lost_events, world.finished().size()});

  DrawList list;
  world.collect({.position = {0, 1, 12}}, list);
  const std::vector<std::uint32_t> records = bits_of(list);
  bits.insert(bits.end(), records.begin(), records.end());
  for (const Instance handle : handles) {
    add_counts(bits, {world.alive(handle), world.is_playing(handle)});
    add(bits, {world.time(handle)});
  }
  return bits;
}

Vec3 Game::vector(float size) {
  return {dice_.around(size), dice_.around(size), dice_.around(size)};
}

Spot Game::spot() {
  Spot spot{.position = Position{0, 1, 0} + vector(dice_.one_in(12) ? 400 : 1),
            .normal = vector(1),
            .velocity = vector(2),
            .scale = 1 + dice_.around(0.5f),
            .floor = dice_.one_in(3) ? kNoFloor : 0};
  if (dice_.one_in(4)) {
    spot.axes = {vector(1), vector(1), vector(1)};
  }
  return spot;
}

void Game::steer(World& world, Instance instance) {
  const std::function<Status()> calls[] = {
      [&] { return world.move(instance, spot()); },
      [&] { return world.move(instance, spot()); },
      [&] { return world.teleport(instance, spot()); },
      [&] {
        return world.set(instance, {"knob", dice_.around(2)});
      },
      [&] {
        return world.set(instance, {"lean", vector(2)});
      },
      [&] { return dice_.one_in(2) ? world.stop(instance) : world.kill(instance); },
      [&] { return world.restart(instance, static_cast<std::uint32_t>(dice_.below(9))); },
      [&] { return world.seek(instance, dice_.between(0, 0.6), 0.05); },
      [&] { return world.set_time_scale(instance, dice_.between(0, 2)); },
      [&] { return world.set_time_scale(dice_.between(0.5, 2)); },
      [&] { return world.hit_stop(dice_.between(0, 0.1), 0.25); },
      [&] { return world.set_gravity(vector(10)); },
      [&] { return world.shift(Position{} + vector(0.5f)); },
  };
  calls[dice_.below(std::size(calls))]();
}

void Game::make_calls(World& world, const Effect& effect) {
  if (handles_.empty() || dice_.one_in(3)) {
    const PlayOptions options{.budget = static_cast<Budget>(dice_.below(3)),
                              .report_finish = !dice_.one_in(4)};
    handles_.push_back(dice_.one_in(2) ? world.play(effect, spot(), options)
                                       : world.start(effect, spot(), options));
  }
  for (std::size_t call = dice_.below(3); call > 0; --call) {
    steer(world, dice_.pick(handles_));
  }
}

std::vector<std::uint32_t> Game::play_frame(World& world, const Effect& effect) {
  make_calls(world, effect);
  const double step = dice_.pick(std::array{0.0, 0.0071, 1.0 / 60, 0.04, 0.11, 0.5});
  EXPECT_EQ(world.step(step, vector(2)), Status::Ok);
  std::vector<std::uint32_t> bits = observe(world, handles_);
  for (const Event& event : world.events()) {
    add(bits, {event.time, event.position.x, double{event.velocity.y}});
  }
  return bits;
}

}  // namespace mote::testing
