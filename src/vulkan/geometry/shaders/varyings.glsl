// What the vertex shaders hand to site.glsl. Each side defines VARYING as its own qualifier.
#ifndef VARYINGS_GLSL
#define VARYINGS_GLSL

// A sprite is a quad or a piece of a strip.
layout(location = 0) VARYING Fragment {
  vec3 position;  // in view space, as are all directions
  vec4 place;     // xy: a sprite's place before `unwarped`, or a mesh's uv. zw: Site.motion
  vec4 color;
  vec3 right;  // for a decal, the box's axes over its half sizes
  vec3 up;     // for a mesh, Site.local

  // Sprite: its true, its drawn and its padded width, in any one unit, then Site.lift.
  // Mesh: its normal. Decal: the box's +Y over its half size, then pixels of padding.
  vec4 body;

  flat vec4 shape;  // radius, elongation, form, heat
  flat vec4 life;   // age, dissolve, frame, random

  // Sprite: its taper and its fan, for `unwarped`, then a strip's u at each end.
  // Decal: the box's centre, then decal_cosine.
  flat vec4 whole;

  flat uvec2 kind;  // its material, then 1 for a strip
} fragment;

#endif
