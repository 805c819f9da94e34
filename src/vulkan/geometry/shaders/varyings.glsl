// What particle.vert hands to particle.frag. Each defines VARYING as its own side's qualifier.

layout(location = 0) VARYING Fragment {
  vec3 position;  // in view space
  float dimming;
  vec2 uv;
  flat vec4 color;
  flat vec3 right;
  flat vec3 up;
  flat vec3 glow_light;
  flat vec3 glow_toward;
  flat vec4 shape;     // radius, elongation, form, heat
  flat vec4 material;  // gloss, 1 / metres of soft edge, 1 / metres of near fade, lift
  flat uint traits;
} fragment;
