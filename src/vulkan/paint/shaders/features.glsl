// The techniques that a pipeline can paint. features.h has the same numbers.
#ifndef FEATURES_GLSL
#define FEATURES_GLSL

layout(constant_id = 1) const uint kFeatures = 0xffffffff;

const bool kWithBillows = (kFeatures & 1 << 0) != 0;
const bool kWithCards = (kFeatures & 1 << 1) != 0;
const bool kWithLighting = (kFeatures & 1 << 2) != 0;
const bool kWithLamps = (kFeatures & 1 << 3) != 0;
const bool kWithSunShadow = (kFeatures & 1 << 4) != 0;
const bool kWithFog = (kFeatures & 1 << 5) != 0;
const bool kWithTexture = (kFeatures & 1 << 6) != 0;
const bool kWithManyTextures = (kFeatures & 1 << 7) != 0;
const bool kWithNextFrame = (kFeatures & 1 << 8) != 0;
const bool kWithSixWay = (kFeatures & 1 << 9) != 0;
const bool kWithWarp = (kFeatures & 1 << 10) != 0;
const bool kWithGradient = (kFeatures & 1 << 11) != 0;
const bool kWithDissolve = (kFeatures & 1 << 12) != 0;
const bool kWithOutline = (kFeatures & 1 << 13) != 0;
const bool kWithFresnel = (kFeatures & 1 << 14) != 0;

#endif
