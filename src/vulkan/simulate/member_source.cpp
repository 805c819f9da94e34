#include "vulkan/simulate/member_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <numeric>
#include <set>

#include "base/hash.h"
#include "vulkan/glsl/printer.h"

namespace mote::vulkan {
namespace {

using ir::Input;
using ir::Output;
namespace column = ir::column;

template <class Value>
using Named = std::initializer_list<std::pair<std::string_view, Value>>;

class SourceWriter {
 public:
  SourceWriter(const Family& family, std::uint32_t index)
      : family_(family),
        index_(index),
        member_(family.members[index]),
        layer_(member_.source.layer()) {}

  std::string write(std::vector<float>& tables) {
    write_places();
    write_layout();
    write_traits();
    text_ += "#include \"member.glsl\"\n";
    write_programs(tables);
    write_columns();
    index_ == 0 ? write_row_inputs() : write_carried_inputs();
    return text_;
  }

 private:
  void numbers(Named<std::size_t> constants) {
    for (const auto& [name, value] : constants) {
      text_ += fmt::format("const uint k{} = {}u;\n", name, static_cast<std::uint32_t>(value));
    }
  }

  void flags(Named<bool> constants) {
    for (const auto& [name, value] : constants) {
      text_ += fmt::format("const bool k{} = {};\n", name, value);
    }
  }

  template <class Place>
  void places(std::string_view prefix, Named<Place> named) {
    for (const auto& [name, place] : named) {
      numbers({{fmt::format("{}{}", prefix, name), index_of(place)}});
    }
  }

  void write_places() {
    places<Input>("In", {{"Gravity", Input::Gravity},
                         {"Wind", Input::Wind},
                         {"Burst", Input::Burst},
                         {"BurstEntry", Input::BurstEntry},
                         {"Seed", Input::Seed},
                         {"Step", Input::Step},
                         {"Time", Input::Time},
                         {"Cycle", Input::Cycle},
                         {"Spot", Input::Spot},
                         {"Turn", Input::Turn},
                         {"Stretch", Input::Stretch},
                         {"SpotVelocity", Input::SpotVelocity},
                         {"Scale", Input::Scale},
                         {"Floor", Input::Floor},
                         {"OwnInherit", Input::OwnInherit},
                         {"EventInherit", Input::EventInherit},
                         {"ParentColor", Input::ParentColor},
                         {"Origin", Input::Origin},
                         {"Order", Input::Order},
                         {"OldestId", Input::OldestId},
                         {"Parameter", Input::Parameter},
                         {"Dt", Input::Dt},
                         {"Lag", Input::Lag},
                         {"PositionBefore", Input::PositionBefore},
                         {"VelocityBefore", Input::VelocityBefore},
                         {"Normal", Input::Normal},
                         {"Clearance", Input::Clearance},
                         {"ZoneWind", Input::ZoneWind},
                         {"ZoneForce", Input::ZoneForce},
                         {"End", Input::End}});
    places<Output>("Out", {{"Rate", Output::Rate},
                           {"Count", Output::Count},
                           {"Delay", Output::Delay},
                           {"Duration", Output::Duration},
                           {"At", Output::At},
                           {"Repeat", Output::Repeat},
                           {"Every", Output::Every},
                           {"ContactRadius", Output::ContactRadius},
                           {"TimeLeft", Output::TimeLeft},
                           {"Rebounds", Output::Rebounds},
                           {"ContactPlace", Output::ContactPlace},
                           {"ContactVelocity", Output::ContactVelocity},
                           {"Fires", Output::Fires},
                           {"Inherit", Output::Inherit},
                           {"EventNumber", Output::EventNumber},
                           {"Position", Output::Position},
                           {"Origin", Output::Origin},
                           {"Reach", Output::Reach},
                           {"Halves", Output::Halves},
                           {"Form", Output::Form},
                           {"ExtraHalves", Output::ExtraHalves},
                           {"Variety", Output::Variety},
                           {"Custom", Output::Custom},
                           {"Frame", Output::Frame},
                           {"Radius", Output::Radius},
                           {"Rotation", Output::Rotation},
                           {"Color", Output::Color},
                           {"End", Output::End}});
  }

  // A column that the layer lacks is given as 0, so that code which is never run still compiles.
  void write_layout() {
    const auto own = [](std::uint32_t index) { return index == column::kNone ? 0 : index; };
    const ir::TrailColumns trail = layer_.trail.value_or(ir::TrailColumns{});
    const RowLayout& row = family_.row;
    const MemberPlan& parent = family_.members[member_.parent];
    const auto carried = [&](Input input) {
      const auto found = std::ranges::find(member_.carried, input);
      return found == member_.carried.end()
                 ? 0
                 : member_.clock_column + 1 + (found - member_.carried.begin());
    };
    numbers({{"Member", index_},
             {"Members", family_.members.size()},
             {"Parent", member_.parent},
             {"Cause", static_cast<std::size_t>(member_.cause)},
             {"Columns", member_.columns},
             {"FloorColumn", own(layer_.floor_column)},
             {"RestColumn", own(layer_.rest_column)},
             {"RestedColumn", own(layer_.rested_column)},
             {"RestRadiusColumn", own(layer_.rest_radius_column)},
             {"HeadingColumn", own(layer_.heading_column)},
             {"ClockColumn", member_.clock_column},
             {"TravelColumn", family_.fixed_step != 0 ? member_.travel_column : 0},
             {"TrailColumn", trail.first},
             {"TrailSegments", trail.segments},
             {"TrailInterval", trail.interval},
             {"RowWords", row.words},
             {"RowKept", row.kept},
             {"RowCarry", row.carry},
             {"RowRoot", row.root},
             {"RowRanks", row.ranks},
             {"EventWords", kEventWords + member_.passed_parameters},
             {"Lanes", member_.lanes},
             {"ParentEventWords", kEventWords + parent.passed_parameters},
             {"ParentLanes", std::max(parent.lanes, 1U)},
             {"AgeShift", layer_.age_shift},
             {"FixedStep", family_.fixed_step >> layer_.age_shift},
             {"BurstEntries", index_ > 0 ? layer_.burst_entries : 0},
             {"NameHash", index_ > 0 ? hash_text(ir::view(layer_.name)) : 0}});
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      numbers({{fmt::format("SpotColumn{}", "XYZ"[axis]), carried(Input::Spot + axis)}});
    }
    numbers({{"SpotFloorColumn", carried(Input::Floor)}});
    text_ += fmt::format("const float kUnitSeconds = {:#.9g};\n",
                         static_cast<float>(to_seconds(Ticks{1} << layer_.age_shift)));
  }

  void write_traits() {
    std::size_t plays = 0;
    std::size_t cues = 0;
    for (std::size_t type = 0; type < layer_.actions().size(); ++type) {
      plays |= std::size_t{static_cast<bool>(layer_.actions()[type]->effect)} << type;
      cues |= std::size_t{!layer_.actions()[type]->cue.empty()} << type;
    }
    numbers({{"PlayingEvents", plays}, {"CuedEvents", cues}});
    const ir::InputSet moves_by = layer_.move.inputs();
    const ir::EventAction& cause = family_.members[member_.parent].action(member_.cause);
    flags({{"IsPlayed", index_ > 0},
           {"MovesFromItsSpot", member_.moves_from_its_spot()},
           {"IsClosedForm", family_.is_closed_form},
           {"IsLocal", layer_.is_local && index_ == 0},
           {"IsCore", layer_.is_core()},
           {"HasStream", index_ > 0 && layer_.has_stream},
           {"Replaces", layer_.replaces()},
           {"NeedsSubsteps", layer_.needs_substeps},
           {"MeetsFloor", layer_.meets_floor()},
           {"MeetsColliders", layer_.meets_colliders},
           {"DiesOnContact", layer_.dies_on_contact},
           {"FeelsZoneWind", moves_by[index_of(Input::ZoneWind)]},
           {"FeelsZoneForce", moves_by[index_of(Input::ZoneForce)]},
           {"Wraps", !layer_.wrap.stores.empty()},
           {"HasTrail", layer_.trail.has_value()},
           {"EventSetsInherit", index_ > 0 && cause.sets_inherit}});
  }

  void write_programs(std::vector<float>& tables) {
    const GlslPlaces places{
        [](Input input) { return fmt::format("given[{}]", index_of(input)); },
        [](std::uint32_t index) { return fmt::format("column[{}]", index); },
        [](Output output) { return fmt::format("result[{}]", index_of(output)); }};
    // The world schedules the first member, so layers that differ only in that share their kernels.
    text_ +=
        index_ > 0 ? print_glsl(layer_.emit, "run_emit", places, tables) : "void run_emit() {}\n";
    for (const auto& [name, program] :
         Named<const ir::Program*>{{"birth", &layer_.birth},
                                   {"own_move", &layer_.move},
                                   {"resolve", &layer_.resolve},
                                   {"wrap", &layer_.wrap},
                                   {"look", &layer_.look},
                                   {"extra", &layer_.extra},
                                   {"inspect", &layer_.inspect},
                                   {"birth_event", &layer_.birth_event},
                                   {"death_event", &layer_.death_event}}) {
      text_ += print_glsl(*program, fmt::format("run_{}", name), places, tables);
    }
  }

  // Calls `line` with each number, for a line of the function.
  template <class Numbers>
  void function(std::string_view head, std::string_view line, const Numbers& each) {
    text_ += fmt::format("void {} {{\n", head);
    for (const auto number : each) {
      text_ += fmt::format("  {}\n", fmt::format(fmt::runtime(line), number));
    }
    text_ += "}\n";
  }

  // A trail is worked on in the pool, since its columns are picked at run time.
  void write_columns() {
    std::vector<std::uint32_t> all;
    std::vector<std::uint32_t> loaded;
    for (std::uint32_t index = 0; index < member_.columns; ++index) {
      all.push_back(index);
      if (!layer_.trail || index < layer_.trail->first || index >= layer_.trail->end()) {
        loaded.push_back(index);
      }
    }
    std::set<std::uint32_t> changing{column::kAge};
    for (const ir::Program* program : {&layer_.move, &layer_.resolve, &layer_.wrap}) {
      for (const ir::Store& store : program->stores) {
        changing.insert(store.column);
      }
    }
    constexpr std::string_view kStore = "set_pool_word(slot, {0}u, column[{0}]);";
    std::vector<std::size_t> inputs(ir::kInputCount);
    std::iota(inputs.begin(), inputs.end(), 0);
    function("clear_inputs()", "given[{}] = 0u;", inputs);
    function("load_columns(uint slot)", "column[{0}] = pool_word(slot, {0}u);", loaded);
    function("store_newborn(uint slot)", kStore, all);
    function("store_loaded(uint slot)", kStore, loaded);
    function("store_moved(uint slot)", kStore, changing);

    std::vector<std::uint32_t> slots(member_.passed_parameters);
    std::iota(slots.begin(), slots.end(), 0);
    function("pass_parameters(uint first)", "events[first + {0}u] = given[kInParameter + {0}u];",
             slots);
  }

  void write_row_inputs() {
    text_ += "void load_instance(uint row) {\n";
    for (std::size_t place = 0; place < family_.row_inputs.size(); ++place) {
      text_ += fmt::format("  given[{}] = row_word(row, {}u);\n",
                           index_of(family_.row_inputs[place]), family_.row.inputs + place);
    }
    text_ += "}\nvoid take_parameters(uint first) {}\nvoid carry_instance() {}\n";
  }

  void write_carried_inputs() {
    const MemberPlan& parent = family_.members[member_.parent];
    const bool is_given = parent.action(member_.cause).passes_parameters;
    std::string defaults;
    std::string taken;
    for (std::size_t slot = 0; slot < ir::kMaxParameterSlots; ++slot) {
      const std::size_t input = index_of(Input::Parameter + slot);
      if (is_given && slot < parent.passed_parameters) {
        taken += fmt::format("  given[{}] = source[first + {}u];\n", input, slot);
      } else if (const ir::Word bits = ir::to_word(member_.source.effect->defaults[slot]);
                 bits != 0) {
        defaults += fmt::format("  given[{}] = {:#x}u;\n", input, bits);
      }
    }
    std::string loads;
    std::string stores;
    for (std::size_t place = 0; place < member_.carried.size(); ++place) {
      const std::size_t input = index_of(member_.carried[place]);
      const std::size_t own = member_.clock_column + 1 + place;
      loads += fmt::format("  given[{}] = column[{}];\n", input, own);
      stores += fmt::format("  column[{}] = given[{}];\n", own, input);
    }
    const std::size_t order =
        family_.row.inputs +
        (std::ranges::find(family_.row_inputs, Input::Order) - family_.row_inputs.begin());
    text_ += fmt::format(
        "void load_instance(uint row) {{\n  given[kInOrder] = row_word(row, {}u);\n{}{}}}\n"
        "void take_parameters(uint first) {{\n{}}}\nvoid carry_instance() {{\n{}}}\n",
        order, defaults, loads, taken, stores);
  }

  const Family& family_;
  std::uint32_t index_;
  const MemberPlan& member_;
  const ir::LayerProgram& layer_;
  std::string text_;
};

}  // namespace

std::string member_source(const Family& family, std::uint32_t index, std::vector<float>& tables) {
  return SourceWriter(family, index).write(tables);
}

}  // namespace mote::vulkan
