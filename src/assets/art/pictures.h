// Each paints one cell of a generated image, on a clear canvas. The dice make the cells differ.
#pragma once

#include "assets/art/canvas.h"

namespace mote::assets::art {

// patterns.cpp: they repeat along u, and the first three along v too.
void clouds(Canvas& canvas, Dice& dice);
void cells(Canvas& canvas, Dice& dice);
void hexagons(Canvas& canvas, Dice& dice);
void wisps(Canvas& canvas, Dice& dice);
void streaks(Canvas& canvas, Dice& dice);
void slash(Canvas& canvas, Dice& dice);
void arc(Canvas& canvas, Dice& dice);

// lights.cpp
void crescent(Canvas& canvas, Dice& dice);
void swirl(Canvas& canvas, Dice& dice);
void runes(Canvas& canvas, Dice& dice);
void muzzle(Canvas& canvas, Dice& dice);
void flash(Canvas& canvas, Dice& dice);
void flare(Canvas& canvas, Dice& dice);

// matter.cpp
void cracks(Canvas& canvas, Dice& dice);
void bullet_hole(Canvas& canvas, Dice& dice);
void scorch(Canvas& canvas, Dice& dice);
void splat(Canvas& canvas, Dice& dice);
void spray(Canvas& canvas, Dice& dice);
void foam(Canvas& canvas, Dice& dice);
void smoke(Canvas& canvas, Dice& dice);

}  // namespace mote::assets::art
