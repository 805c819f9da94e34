// The transfer function of IEC 61966-2-1.
#ifndef SRGB_GLSL
#define SRGB_GLSL

vec3 encode_srgb(vec3 light) {
  vec3 curved = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
  return mix(curved, 12.92 * light, lessThanEqual(light, vec3(0.0031308)));
}

vec3 decode_srgb(vec3 code) {
  vec3 curved = pow((code + 0.055) / 1.055, vec3(2.4));
  return mix(curved, code / 12.92, lessThanEqual(code, vec3(0.04045)));
}

#endif
