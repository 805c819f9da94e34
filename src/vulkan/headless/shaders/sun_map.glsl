#ifndef SUN_MAP_GLSL
#define SUN_MAP_GLSL

layout(push_constant) uniform Caster {
  mat4x3 to_sun_map;
};

// What is nearer to the sun than the map reaches is pressed flat on its near side.
vec4 in_sun_map(vec3 position) {
  vec3 place = to_sun_map * vec4(position, 1);
  return vec4(place.xy, max(place.z, 0.0), 1);
}

#endif
