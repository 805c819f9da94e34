#include "draw/sighting.h"

#include <cstddef>
#include <cstring>

namespace mote::draw {

using ir::Output;

cpu::Looks find_looks(cpu::Kernel& look, cpu::Columns columns, cpu::Scratch& scratch) {
  const auto output = [&](Output first, std::size_t offset = 0) {
    return look.output(first + offset, columns, scratch.registers.data());
  };
  cpu::Looks looks{
      .origin = {output(Output::Origin), output(Output::Origin, 1), output(Output::Origin, 2)},
      .reach = output(Output::Reach),
      .halves = {output(Output::Halves), output(Output::Halves, 1), output(Output::Halves, 2),
                 output(Output::Halves, 3)},
      .form = output(Output::Form),
      .has_lines = look.leaves_packing()};
  for (std::size_t index = 0; looks.has_lines && index < cpu::kPackingOperands; ++index) {
    looks.lines[index / ir::kMaxOperands][index % ir::kMaxOperands] =
        output(cpu::packing_operand(index));
  }
  return looks;
}

Extras::Extras(cpu::Pool& pool, cpu::Columns block, std::size_t count, cpu::Scratch& scratch)
    : ages_(block[ir::column::kAge]),
      unit_seconds_(to_seconds(Ticks{1} << pool.program.age_shift)) {
  cpu::Kernel& kernel = pool.extra.kernel();
  kernel.run(block, count, pool.table, scratch.registers.data());
  for (std::size_t index = 0; index < outputs_.size(); ++index) {
    outputs_[index] = kernel.output(Output::ExtraHalves + index, block, scratch.registers.data());
  }
}

ParticleExtra Extras::extra(std::size_t particle) const {
  std::array<cpu::Word, offsetof(ParticleExtra, age) / sizeof(cpu::Word)> words{};
  for (std::size_t word = 0; word < words.size(); ++word) {
    words[word] = output(Output::ExtraHalves + word)[particle];
  }
  // NaN gives the largest.
  const auto counted = [&](Output which, float steps) {
    return static_cast<std::uint16_t>(
        std::max(std::min(65535.0f, output(which).number(particle) * steps), 0.0f));
  };
  ParticleExtra extra;
  std::memcpy(&extra, words.data(), sizeof(words));
  extra.age = static_cast<float>(ages_[particle] * unit_seconds_);
  extra.frame = counted(Output::Frame, kFrameSteps);
  extra.random = counted(Output::Variety, 65536);
  return extra;
}

CustomValues Extras::custom_values(std::size_t particle) const {
  CustomValues values;
  for (std::size_t slot = 0; slot < values.size(); ++slot) {
    values[slot] = output(Output::Custom + slot)[particle];
  }
  return values;
}

Light Extras::light(std::size_t particle, Vec3 position) const {
  const Vec3 color = vector(Output::Light, particle);
  return {position, output(Output::LightRange).number(particle), {color.x, color.y, color.z}};
}

Vec3 Extras::vector(Output first, std::size_t particle) const {
  return {output(first).number(particle), output(first + 1).number(particle),
          output(first + 2).number(particle)};
}

}  // namespace mote::draw
