// The discrete part of a material, as gpu_material() packs it.
#ifndef TRAITS_GLSL
#define TRAITS_GLSL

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

const uint kCamera = 0;
const uint kGround = 1;
const uint kTumbling = 2;
const uint kVelocity = 3;

uint shape_of(uint traits) {
  return traits & 0xff;
}

uint facing_of(uint traits) {
  return traits >> 8 & 0xff;
}

bool is_additive(uint traits) {
  return (traits >> 16 & 1) != 0;
}

bool is_lit(uint traits) {
  return (traits >> 24 & 1) != 0;
}

// A solid flake, as opposed to a cloud or a light.
bool is_card(uint shape) {
  return shape >= kSquare && shape <= kLeaf;
}

#endif
