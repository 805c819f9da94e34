// The instructions that are more than one operator, as src/cpu/simd/maths-inl.h has them. A GPU's
// own sine and exponential are too coarse to stay with the CPU for long.
#ifndef INSTRUCTIONS_GLSL
#define INSTRUCTIONS_GLSL

// The shader defines it, if it has curves or tables.
float table_entry(uint index);

float op_min(float a, float b) {
  return a < b ? a : b;
}

float op_max(float a, float b) {
  return a > b ? a : b;
}

// NaN gives `low`.
float op_clamp(float x, float low, float high) {
  return op_min(op_max(x, low), high);
}

uint op_mask(bool holds) {
  return holds ? ~0u : 0u;
}

// A compiler may take a number to equal itself.
uint op_equal(float a, float b) {
  return op_mask(a == b && !isnan(a));
}

float op_exp2(float x) {
  x = op_clamp(x, -125.0, 127.0);
  float whole = roundEven(x);
  precise float p = (x - whole) * 0.6931471805599453;
  precise float sum = ((p * (1.0 / 5040.0) + 1.0 / 720.0) * p + 1.0 / 120.0) * p + 1.0 / 24.0;
  sum = (((sum * p + 1.0 / 6.0) * p + 0.5) * p + 1.0) * p + 1.0;
  return intBitsToFloat(floatBitsToInt(sum) + (int(whole) << 23));
}

float op_log2(float x) {
  const int kBitsOfHalfSqrt2 = 0x3F3504F3;
  int bits = floatBitsToInt(op_max(x, 1.17549435e-38));
  int exponent = (bits - kBitsOfHalfSqrt2) >> 23;
  float mantissa = intBitsToFloat(bits - (exponent << 23));
  precise float s = (mantissa - 1.0) / (mantissa + 1.0);
  precise float q = s * s;
  precise float sum = (((q * (1.0 / 9.0) + 1.0 / 7.0) * q + 0.2) * q + 1.0 / 3.0) * q + 1.0;
  precise float result = s * sum * 2.8853900817779268 + float(exponent);
  return result;
}

vec2 op_sin_cos(float turns) {
  precise float quarters = op_clamp(turns, -524288.0, 524288.0) * 4.0;
  float whole = roundEven(quarters);
  precise float angle = (quarters - whole) * 1.5707963267948966;
  precise float q = angle * angle;
  precise float sine =
      angle * ((((q * (1.0 / 362880.0) - 1.0 / 5040.0) * q + 1.0 / 120.0) * q - 1.0 / 6.0) * q + 1.0);
  precise float cosine = (((q * (1.0 / 40320.0) - 1.0 / 720.0) * q + 1.0 / 24.0) * q - 0.5) * q + 1.0;
  uint quadrant = uint(int(whole));
  vec2 sizes = (quadrant & 1u) != 0u ? vec2(cosine, sine) : vec2(sine, cosine);
  uvec2 signs = uvec2(quadrant, quadrant + 1u) << 30 & 0x80000000u;
  return uintBitsToFloat(floatBitsToUint(sizes) ^ signs);
}

vec3 swirl_wave(vec3 at, float seconds, vec3 turns_per_unit, float turns_per_cycle, float phase,
                vec3 with_sine, vec3 with_cosine) {
  precise vec3 parts = at * turns_per_unit;
  precise float turns = parts.x + parts.y + parts.z + (seconds * (turns_per_cycle / 1024.0) + phase);
  precise float x = turns - roundEven(turns);
  precise float q = x * x;
  precise float sine = (((q * -56.085333 + 77.929956) * q - 41.09369) * q + 6.2786345) * x;
  precise float cosine = ((q * -59.661077 + 61.137668) * q - 19.555587) * q + 0.99860646;
  precise vec3 flow = with_sine * sine + with_cosine * cosine;
  return flow;
}

// The waves are those of src/ir/waves.h.
vec3 op_swirl(vec3 at, float seconds) {
  precise vec3 flow = vec3(0.0);
  flow += swirl_wave(at, seconds, vec3(0.31, 0.22, 0.13), 131.0, 0.11,
                     vec3(-0.1933633, 0, 0.4610972), vec3(0.2525012, -0.418367, 0.1058876));
  flow += swirl_wave(at, seconds, vec3(-0.17, 0.29, -0.37), -173.0, 0.47,
                     vec3(0.4543384, 0, -0.2087501), vec3(0.1210993, 0.4072669, 0.263569));
  flow += swirl_wave(at, seconds, vec3(0.41, -0.33, -0.23), 211.0, 0.83,
                     vec3(0.2446255, 0, 0.4360715), vec3(-0.250542, -0.4092371, 0.1405479));
  flow += swirl_wave(at, seconds, vec3(-0.35, -0.27, 0.49), -269.0, 0.29,
                     vec3(-0.4068667, 0, -0.2906191), vec3(-0.1189033, 0.4562363, 0.1664646));
  return vec3(op_max(flow.x, -2.0), op_max(flow.y, -2.0), op_max(flow.z, -2.0));
}

uint op_to_int(float x) {
  return uint(int(op_clamp(x, -2147483520.0, 2147483520.0)));
}

uint op_hash(uint seed, uint key) {
  uint x = seed ^ (key + 1u) * 0x9E3779B9u;
  x = (x ^ x >> 16) * 0x7FEB352Du;
  x = (x ^ x >> 15) * 0x846CA68Bu;
  return x ^ x >> 16;
}

float op_random(uint seed, uint key) {
  return float(op_hash(seed, key) >> 8) * (1.0 / 16777216.0);
}

// Each segment is its start and then its rise.
float op_curve(uint first, uint segments, float at) {
  precise float along = op_clamp(at, 0.0, 1.0) * float(segments);
  uint segment = min(uint(along), segments - 1u);
  uint entry = first + 2u * segment;
  precise float value = table_entry(entry + 1u) * (along - float(segment)) + table_entry(entry);
  return value;
}

float op_fetch(uint first, uint size, float index) {
  bool exists = index >= 0.0 && index < float(size);
  float entry = table_entry(first + min(exists ? uint(index) : 0u, size - 1u));
  return exists ? entry : 0.0;
}

// What is left of a velocity under drag, and its first and second integrals.
vec3 decay_of(float drag, float dt) {
  precise float z = drag * dt;
  float x = op_min(z, 1.0);
  precise float second = ((x * (-1.0 / 362880.0) + 1.0 / 40320.0) * x - 1.0 / 5040.0) * x + 1.0 / 720.0;
  second = (((second * x - 1.0 / 120.0) * x + 1.0 / 24.0) * x - 1.0 / 6.0) * x + 0.5;
  precise float first = 1.0 - z * second;
  precise float left = 1.0 - z * first;
  if (z > 0.5) {
    left = op_exp2(op_min(z, 40.0) * -1.4426950408889634);
    first = (1.0 - left) / z;
    second = (1.0 - first) / z;
  }
  precise vec3 factors = vec3(left, first * dt, second * dt * dt);
  return factors;
}

vec2 op_integrate(float position, float velocity, float push, float drag, float dt) {
  const float kLeastSpeed = 1e-12;
  vec3 decay = decay_of(drag, dt);
  precise float after = velocity * decay.x + decay.y * push;
  precise float place = position + (velocity * decay.y + decay.z * push);
  return vec2(place, abs(after) >= kLeastSpeed ? after : 0.0);
}

#endif
