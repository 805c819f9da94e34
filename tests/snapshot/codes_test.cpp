// The numbers that stored programs are written in. Add to these, and change none: packs and
// snapshots that games have shipped would then mean something else.
#include "snapshot/codes.h"

#include <gtest/gtest.h>

#include <initializer_list>
#include <utility>

#include "ir/effect_program.h"

namespace mote::testing {
namespace {

template <class Enum>
void expect_codes(std::initializer_list<std::pair<Enum, int>> codes) {
  for (const auto& [meaning, code] : codes) {
    const std::byte stored[] = {static_cast<std::byte>(code)};
    snapshot::Archive archive = snapshot::Archive::reading(stored);
    Enum read{};
    snapshot::transfer(archive, read);
    EXPECT_TRUE(archive.ok() && read == meaning) << code;
  }
}

TEST(StoredCodes, EachInstructionKeepsItsNumber) {
  using ir::Op;
  expect_codes<Op>({{Op::Constant, 0}, {Op::Input, 1},      {Op::Column, 2},  {Op::Add, 3},
                    {Op::Subtract, 4}, {Op::Multiply, 5},   {Op::Divide, 6},  {Op::Min, 7},
                    {Op::Max, 8},      {Op::Abs, 9},        {Op::Sqrt, 10},   {Op::Floor, 11},
                    {Op::Less, 12},    {Op::LessEqual, 13}, {Op::Equal, 14},  {Op::And, 15},
                    {Op::Or, 16},      {Op::Select, 17},    {Op::Exp2, 18},   {Op::Log2, 19},
                    {Op::SinCos, 20},  {Op::ToFloat, 21},   {Op::ToInt, 22},  {Op::Halves, 23},
                    {Op::Hash, 24},    {Op::Random, 25},    {Op::Curve, 26},  {Op::Integrate, 27},
                    {Op::Result, 28},  {Op::Fetch, 29},     {Op::Sample, 30}, {Op::Swirl, 31}});
}

TEST(StoredCodes, EachInputKeepsItsNumber) {
  using ir::Input;
  expect_codes<Input>({{Input::Gravity, 0},
                       {Input::Wind, 3},
                       {Input::Burst, 6},
                       {Input::Seed, 7},
                       {Input::Step, 8},
                       {Input::Time, 9},
                       {Input::Cycle, 10},
                       {Input::Spot, 11},
                       {Input::SpotRate, 14},
                       {Input::Turn, 17},
                       {Input::TurnRate, 21},
                       {Input::SpotVelocity, 25},
                       {Input::SpotVelocityRate, 28},
                       {Input::Scale, 31},
                       {Input::Floor, 32},
                       {Input::OwnInherit, 33},
                       {Input::EventInherit, 34},
                       {Input::Origin, 35},
                       {Input::Order, 38},
                       {Input::OldestId, 39},
                       {Input::Parameter, 40},
                       {Input::Dt, 72},
                       {Input::Lag, 73},
                       {Input::PositionBefore, 74},
                       {Input::VelocityBefore, 77},
                       {Input::Normal, 80},
                       {Input::Clearance, 83},
                       {Input::BurstEntry, 84},
                       {Input::SpotBend, 85},
                       {Input::Stretch, 88},
                       {Input::ParentColor, 94},
                       {Input::Ahead, 97},
                       {Input::Generation, 98},
                       {Input::Anchor, 99},
                       {Input::HasMesh, 105},
                       {Input::MeshPoint, 106},
                       {Input::ZoneWind, 109},
                       {Input::ZoneForce, 112},
                       {Input::Jumps, 115}});
}

TEST(StoredCodes, EachOutputKeepsItsNumber) {
  using ir::Output;
  expect_codes<Output>({{Output::Rate, 0},
                        {Output::Count, 1},
                        {Output::Delay, 2},
                        {Output::Duration, 3},
                        {Output::ContactRadius, 4},
                        {Output::TimeLeft, 5},
                        {Output::Rebounds, 6},
                        {Output::Fires, 7},
                        {Output::Inherit, 8},
                        {Output::Position, 9},
                        {Output::Reach, 12},
                        {Output::Halves, 13},
                        {Output::Form, 17},
                        {Output::Radius, 18},
                        {Output::Rotation, 19},
                        {Output::Color, 20},
                        {Output::PerMeter, 24},
                        {Output::At, 25},
                        {Output::Repeat, 26},
                        {Output::Every, 27},
                        {Output::Offset, 28},
                        {Output::ContactPlace, 31},
                        {Output::ContactVelocity, 34},
                        {Output::EventNumber, 37},
                        {Output::Origin, 38},
                        {Output::ExtraHalves, 41},
                        {Output::Variety, 47},
                        {Output::Span, 48},
                        {Output::Light, 51},
                        {Output::LightRange, 54},
                        {Output::Frame, 55},
                        {Output::Custom, 56}});
}

TEST(StoredCodes, WhatIsStoredWithoutACodeKeepsItsValue) {
  using namespace ir::column;
  EXPECT_EQ((std::array{kPosition, kVelocity, kAge, kLife, kId, kRow, kFirstOwn}),
            (std::array{0U, 3U, 6U, 7U, 8U, 9U, 10U}));
  using namespace ir::surface;
  EXPECT_EQ(
      (std::array{kUv, kLocal, kNormal, kView, kCamera, kColor, kPaint, kAlpha, kVertex, kOffset}),
      (std::array{8U, 10U, 13U, 16U, 19U, 22U, 25U, 28U, 29U, 32U}));
  EXPECT_EQ((std::array{static_cast<int>(ir::Role::Nest), static_cast<int>(ir::Role::Cue)}),
            (std::array{1, 2}));
  EXPECT_EQ(kTicksPerSecond, 720'000);
  EXPECT_EQ(ir::kCycleSeconds, 1024);
  // These two are the lengths of lists that are stored without one.
  EXPECT_EQ(ir::kMaxParameterSlots, 32U);
  EXPECT_EQ(ir::StripStyle::kSteps, 32U);
}

}  // namespace
}  // namespace mote::testing
