// The discrete part of a material, as gpu_material.cpp packs it.
#ifndef TRAITS_GLSL
#define TRAITS_GLSL

// Shape
const uint kSoft = 0;
const uint kPuff = 1;
const uint kStreak = 2;
const uint kRing = 3;
const uint kSquare = 4;
const uint kDisc = 5;
const uint kShard = 6;
const uint kLeaf = 7;
const uint kStar = 8;
const uint kFlame = 9;
const uint kNone = 10;

// Blend
const uint kAdditive = 1;
const uint kPremultiplied = 2;
const uint kSoftAdditive = 3;
const uint kMultiply = 4;
const uint kMasked = 5;
const uint kOpaque = 6;

// Flags
const uint kLit = 1 << 10;
const uint kMotionBlurred = 1 << 11;
const uint kGraded = 1 << 12;
const uint kTextured = 1 << 13;
const uint kBlendsFrames = 1 << 14;
const uint kLoopsFrames = 1 << 15;
const uint kRepeatsU = 1 << 16;
const uint kRepeatsV = 1 << 17;
const uint kSixWay = 1 << 18;
const uint kDissolves = 1 << 19;
const uint kDissolvesByTexture = 1 << 20;
const uint kMapsGradient = 1 << 21;
const uint kRound = 1 << 22;  // with no shape, it stands for a cloud and not for a sheet
const uint kCastsShadow = 1 << 23;
const uint kCarriesHeat = 1 << 24;

uint shape_of(uint traits) {
  return traits & 0xf;
}

uint blend_of(uint traits) {
  return traits >> 4 & 0xf;
}

// Which of the colour textures it reads.
uint slot_of(uint traits) {
  return traits >> 8 & 3;
}

bool has(uint traits, uint flag) {
  return (traits & flag) != 0;
}

bool is_additive(uint traits) {
  return blend_of(traits) == kAdditive || blend_of(traits) == kSoftAdditive;
}

// A solid flake, as opposed to a cloud or a light.
bool is_card(uint shape) {
  return shape >= kSquare && shape <= kLeaf;
}

#endif
