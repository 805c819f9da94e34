#include "compiler/layer.h"

#include <algorithm>
#include <array>

#include "base/hash.h"
#include "compiler/behaviours/behaviours.h"
#include "compiler/look.h"
#include "compiler/shading.h"
#include "description/defaults.h"
#include "ir/graph.h"

namespace mote::compiler {
namespace {

namespace column = ir::column;
using description::is_nonzero;
using ir::load;
using ir::Output;

constexpr double kNever = ir::kNeverRested;
// Seconds. A birth at the very start of a loop must not be rounded into the one before.
constexpr double kLoopSlack = 5e-4;

// A key that is a rate of change. Its total is rate times age, unless the rate itself changes
// through life: then it is added up in a column.
struct Rate {
  const std::optional<description::Number>& written;
  std::string_view key;
  bool stops_at_rest = true;
  std::uint32_t column = column::kNone;
};

class LayerBuilder {
 public:
  LayerBuilder(const description::Effect& effect, const description::Layer& layer,
               ir::LayerProgram& program)
      : layer_(layer), program_(program), recipe_(program), birth_{effect, layer} {}

  bool build(Passes passes) {
    build_emit();
    if (program_.role != ir::Role::Particles) {
      return recipe_.finish(passes);
    }
    build_birth();
    build_move();
    if (program_.meets_floor()) {
      build_resolve();
    }
    if (layer_.wrap && layer_.wrap->enabled) {
      recipe_.store(program_.wrap, column::kPosition, wrapped_position(stored()));
    }
    if (layer_.on_birth) {
      Scope newborn = moving(0);
      newborn.lag = birth_.lag;
      build_event(*layer_.on_birth, "onBirth", newborn, program_.birth_event);
    }
    if (layer_.on_death) {
      build_event(*layer_.on_death, "onDeath", moving(0), program_.death_event);
    }
    build_look(sight(), program_, recipe_);
    if (!build_shading(stored(), program_, recipe_) || !recipe_.finish(passes)) {
      return false;
    }
    program_.needs_substeps =
        program_.meets_floor() || program_.trail || !has_closed_form(program_.move);
    return true;
  }

 private:
  double age_unit() const { return to_seconds(Ticks{1} << program_.age_shift); }

  std::uint32_t add_column(const Float& at_birth) {
    recipe_.store(program_.birth, program_.column_count, at_birth.value);
    return program_.column_count++;
  }

  std::uint32_t add_columns(const Float3& at_birth) {
    const std::uint32_t first = program_.column_count;
    recipe_.store(program_.birth, first, at_birth);
    program_.column_count += 3;
    return first;
  }

  void build_emit() {
    Scope instance{birth_.effect, layer_};
    instance.seed = ir::input<Int>(Input::Seed);
    const Emission when = emission(instance);
    for (const auto& [output, value] : {std::pair{Output::Rate, when.rate},
                                        {Output::PerMeter, when.per_meter},
                                        {Output::Delay, when.delay},
                                        {Output::Duration, when.duration},
                                        {Output::Count, when.burst.count},
                                        {Output::At, when.burst.at},
                                        {Output::Repeat, when.burst.repeat},
                                        {Output::Every, when.burst.every}}) {
      recipe_.output(program_.emit, output, value.value);
    }
    if (program_.role == ir::Role::Nest) {
      recipe_.output(program_.emit, Output::Offset,
                     layer_.offset ? instance.vector(*layer_.offset, "offset") : Float3{});
    }
  }

  // Each part may read those before it.
  void build_birth() {
    birth_.seed = kept(hash(ir::input<Int>(Input::Seed), cohort()));
    birth_.scale = program_.is_local ? input(Input::Scale) : kept(input(Input::Scale));
    birth_.lag =
        (to_float(ir::input<Int>(Input::Step)) + to_float(load<Int>(column::kAge))) * age_unit();
    birth_.position = birth_.spot() + birth_offset(birth_);
    birth_.velocity = launch_velocity(birth_);
    birth_.life = birth_.number(*layer_.life, "life", {0, to_seconds(kLongestLife)});
    birth_.radius = birth_.number(*layer_.radius, "radius", kNotNegative);

    Float3 position = birth_.position;
    if (layer_.path) {
      const Float3 first = place_on_path(birth_);
      path_column_ = add_columns(first);
      position = position + along_path(birth_, birth_, first);
    }
    if (layer_.collide->enabled) {
      const Float floor = floor_height(birth_);
      position.y = max(position.y, floor + contact_radius(birth_));
      program_.floor_column = add_column(floor);
      program_.has_own_floor = layer_.collide->floor.has_value();
      if (!*layer_.collide->die && !is_exactly(*layer_.collide->friction, 0)) {
        add_rest_columns();
      }
    }
    for (Rate* rate : rates()) {
      if (rate->written && !is_lifelong(*rate->written)) {
        rate->column = add_column(0);
      }
    }
    if (keeps_heading(layer_)) {
      program_.heading_column = add_columns(first_heading(birth_));
    }
    if (layer_.ribbon->enabled) {
      program_.stroke_column = add_column(stroke());
    }
    if (layer_.trail->enabled) {
      add_trail_columns(*layer_.trail, position);
    }
    recipe_.store(program_.birth, column::kPosition, position);
    recipe_.store(program_.birth, column::kVelocity, birth_.velocity);
    recipe_.store(program_.birth, column::kLife, life_in_units().value);
  }

  // Long division in two digits, since a float cannot hold a whole id. It is exact for cohorts of
  // up to 2,048.
  Int cohort() const {
    constexpr std::uint32_t kBase = 4096;
    const double size = *layer_.cohort;
    if (size == 1) {
      return load<Int>(column::kId);
    }
    const Float high = bits_of_id(~(kBase - 1)) / kBase;
    const Float first = floor((high + 0.5) / size);
    const Float second =
        floor(((high - first * size) * kBase + bits_of_id(kBase - 1) + 0.5) / size);
    return Int(ir::make_value(ir::Op::Or, {to_int(first * kBase).value, to_int(second).value}));
  }

  // A teleport begins another, and so does each turn of a loop that is not bridged by a stream.
  Float stroke() const {
    const std::optional<double> loop = birth_.effect.loop;
    return input(Input::Jumps) + (loop && !program_.has_stream ? turns_at_birth(*loop) : 0);
  }

  // After an hour the time is too coarse a float for this. So it only counts whole cycles, each of
  // which is so many turns and a little more.
  Float turns_at_birth(double loop) const {
    constexpr Ticks kCycle = ir::kCycleSeconds * kTicksPerSecond;
    const Ticks turn = to_ticks(loop);
    const Ticks turns_in_a_cycle = kCycle / turn;
    const Float cycles =
        floor((input(Input::Time) - input(Input::Cycle)) / ir::kCycleSeconds + 0.5);
    const Float rest = cycles * to_seconds(kCycle % turn) + (input(Input::Cycle) - birth_.lag);
    // The count starts again before it passes what a float can hold.
    const double most = std::floor(0x1p23 / static_cast<double>(turns_in_a_cycle + 1));
    const Float recent = cycles - floor((cycles + 0.5) / most) * most;
    return recent * static_cast<double>(turns_in_a_cycle) +
           floor((rest + kLoopSlack) / to_seconds(turn));
  }

  void add_trail_columns(const description::Strip& trail, const Float3& position) {
    const Ticks interval = (to_ticks(*trail.length) >> program_.age_shift) / *trail.segments;
    program_.trail = {add_column(0), *trail.segments,
                      static_cast<std::uint32_t>(std::max(interval, Ticks{1}))};
    while (program_.column_count < program_.trail->end()) {
      add_columns(position);
    }
  }

  // Only a change to the world's colliders wakes a particle.
  void add_rest_columns() {
    program_.rest_column = add_column(kNever);
    if (program_.meets_colliders && (is_nonzero(layer_.spin) || is_nonzero(layer_.flip))) {
      program_.rested_column = add_column(0);
    }
    if (program_.meets_colliders && is_nonzero(layer_.collide->radius)) {
      program_.rest_radius_column = add_column(0);
    }
  }

  Int life_in_units() const {
    // A float cannot hold every life to the tick, and a plain number should end on time.
    const auto* range = std::get_if<description::Range>(&*layer_.life);
    if (range != nullptr && range->min == range->max) {
      return static_cast<std::uint32_t>(
          std::max(to_ticks(range->min) >> program_.age_shift, Ticks{1}));
    }
    return to_int(max(birth_.life * (1 / age_unit()) + 0.5, 1));
  }

  // The particle as its columns hold it.
  Scope stored() const {
    Scope scope = birth_;
    const Float age = to_float(load<Int>(column::kAge));
    const Float life = to_float(load<Int>(column::kLife));
    scope.lag = 0;
    scope.age = age * age_unit();
    scope.life = life * age_unit();
    scope.t = age / life;
    scope.position = ir::load3(column::kPosition);
    scope.velocity = ir::load3(column::kVelocity);
    return with_radius(scope);
  }

  // The particle `earlier` seconds before the end of a move, which its death cuts short.
  Scope moving(const Float& earlier) const {
    Scope scope = stored();
    scope.lag = input(Input::Lag) + earlier;
    scope.age = max(min(scope.age, scope.life) - earlier, 0);
    scope.t = scope.age / scope.life;
    return with_radius(scope);
  }

  Scope with_radius(Scope scope) const {
    scope.radius = radius_of(scope, kept(birth_.radius), total(growth_, scope));
    return scope;
  }

  Float rest_age() const {
    return program_.rest_column == column::kNone ? kNever : load(program_.rest_column);
  }

  std::array<Rate*, 3> rates() { return {&growth_, &spin_, &flip_}; }

  Float total(const Rate& rate, const Scope& now) const {
    if (rate.column != column::kNone) {
      return load(rate.column);
    }
    const Float rested = program_.rested_column == column::kNone ? 0 : load(program_.rested_column);
    const Float seconds = rate.stops_at_rest ? min(now.age, rest_age()) - rested : now.age;
    return rate.written ? now.number(*rate.written, rate.key) * seconds : 0;
  }

  // Adds what the changing rates gain in `seconds`, which is below 0 to take time back.
  void add_to_totals(ir::Program& program, const Scope& now, const Float& seconds) {
    for (const Rate* rate : rates()) {
      if (rate->column == column::kNone) {
        continue;
      }
      Scope scope = now;
      scope.radius = rate == &growth_ ? kept(birth_.radius) : now.radius;
      Float gain = scope.number(*rate->written, rate->key) * seconds;
      if (rate->stops_at_rest) {
        gain = select(rest_age() < kNever, 0, gain);
      }
      recipe_.store(program, rate->column, (load(rate->column) + gain).value);
    }
  }

  // How far `path` leads it in this move.
  Float3 follow_path() {
    if (!layer_.path) {
      return {};
    }
    const Scope now = moving(0);
    const Float3 place = place_on_path(now);
    recipe_.store(program_.move, path_column_, place);
    return along_path(now, birth_, place - ir::load3(path_column_));
  }

  void build_move() {
    const Float dt = input(Input::Dt);
    Scope middle = moving(dt * 0.5);
    const Motion start{middle.position, middle.velocity};
    middle.position = start.position + start.velocity * (dt * 0.5);

    Motion end = move(middle, start, dt);
    const Float3 led = follow_path();
    end.position = layer_.path ? end.position + led : end.position;
    const Mask resting = rest_age() < kNever;
    recipe_.store(program_.move, column::kPosition, select(resting, start.position, end.position));
    recipe_.store(program_.move, column::kVelocity, select(resting, Float3{}, end.velocity));
    add_to_totals(program_.move, middle, dt);
    if (const std::uint32_t heading = program_.heading_column; heading != column::kNone) {
      const Float3 carried = led + drift(middle, dt);
      const Float3 travel =
          layer_.path || layer_.drift ? end.velocity + carried * (1 / max(dt, 1e-9)) : end.velocity;
      const Float3 velocity = select(resting, Float3{}, travel);
      recipe_.store(program_.move, heading, next_heading(ir::load3(heading), velocity, dt));
    }
    if (program_.meets_floor()) {
      recipe_.output(program_.move, Output::ContactRadius, contact_radius(middle).value);
    }
  }

  void build_resolve() {
    const Scope end = moving(0);
    const Contact contact = resolve_contact(end);
    recipe_.store(program_.resolve, column::kPosition, contact.after.position);
    recipe_.store(program_.resolve, column::kVelocity, contact.after.velocity);
    if (program_.rest_column != column::kNone) {
      const Float now = select(contact.rests, end.age - contact.time_left, kNever);
      recipe_.store(program_.resolve, program_.rest_column, min(rest_age(), now).value);
    }
    if (program_.rest_radius_column != column::kNone) {
      recipe_.store(program_.resolve, program_.rest_radius_column, contact_radius(end).value);
    }
    if (program_.meets_colliders || layer_.on_collide) {
      recipe_.output(program_.resolve, Output::ContactPlace, contact.hit.position);
    }
    if (layer_.on_collide) {
      build_contact_event(contact);
    }
    add_to_totals(program_.resolve, end, select(contact.rebounds, -contact.time_left, 0));
    recipe_.output(program_.resolve, Output::TimeLeft, contact.time_left.value);
    recipe_.output(program_.resolve, Output::Rebounds, contact.rebounds.value);
  }

  void build_contact_event(const Contact& contact) {
    const std::uint32_t impacts = add_column(0);
    recipe_.store(program_.resolve, impacts,
                  (load(impacts) + select(contact.is_impact, 1, 0)).value);
    recipe_.output(program_.resolve, Output::ContactVelocity, contact.hit.velocity);
    Scope hitting = moving(contact.time_left);
    hitting.position = contact.hit.position;
    hitting.velocity = contact.hit.velocity;
    build_event(*layer_.on_collide, "onCollide", hitting, program_.resolve, contact.is_impact,
                load(impacts));
  }

  void build_event(const description::Event& event, const std::string& key, const Scope& now,
                   ir::Program& program, const Mask& happens = Float(0) < 1,
                   const Float& number = 0) {
    const Float chance = now.number(*event.chance, key + ".chance", kShare);
    const Float draw = random(hash(now.seed, hash_text(key)), to_int(number));
    const Float inherit = event.inherit ? now.number(*event.inherit, key + ".inherit") : 0;
    const Channels color = color_of(now, birth_);
    recipe_.output(program, Output::Fires, (happens & (draw < chance)).value);
    recipe_.output(program, Output::Inherit, inherit.value);
    recipe_.output(program, Output::EventNumber, number.value);
    recipe_.output(program, Output::Color, Float3{color[0], color[1], color[2]});
    std::size_t written = 0;
    for (const description::Parameter& parameter : now.effect.parameters) {
      const auto set = std::ranges::find(event.set, parameter.name, &description::Formula::name);
      if (set != event.set.end()) {
        const Float value = now.number(set->value, key + ".set." + set->name);
        recipe_.output(program, Output::Custom + written++, value.value);
      }
    }
  }

  Sight sight() const {
    const Scope now = stored();
    return {now,
            birth_,
            {kept(birth_.number(*layer_.rotation, "rotation")) + total(spin_, now) + roll_of(now),
             total(flip_, now), now.age - rest_age()},
            keeps_heading(layer_) ? ir::load3(program_.heading_column) : Float3{}};
  }

  const description::Layer& layer_;
  ir::LayerProgram& program_;
  Recipe recipe_;
  Scope birth_;
  std::uint32_t path_column_ = column::kNone;
  Rate growth_{layer_.growth, "growth", false};
  Rate spin_{layer_.spin, "spin"};
  Rate flip_{layer_.flip, "flip"};
};

}  // namespace

bool build_programs(const description::Effect& effect, const description::Layer& layer,
                    Passes passes, ir::LayerProgram& program) {
  return LayerBuilder(effect, layer, program).build(passes);
}

}  // namespace mote::compiler
