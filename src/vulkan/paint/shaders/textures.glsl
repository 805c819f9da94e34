// Reads a batch's textures, as painter.cpp binds them.
#ifndef TEXTURES_GLSL
#define TEXTURES_GLSL

#include "features.glsl"
#include "material.glsl"

// Not every device can index an array of textures, so there is a branch for each.
layout(set = 3, binding = 0) uniform sampler2D color_texture_0;
layout(set = 3, binding = 1) uniform sampler2D color_texture_1;
layout(set = 3, binding = 2) uniform sampler2D color_texture_2;
layout(set = 3, binding = 3) uniform sampler2D color_texture_3;
layout(set = 3, binding = 4) uniform sampler2D motion_texture;
layout(set = 3, binding = 5) uniform sampler2D positive_texture;
layout(set = 3, binding = 6) uniform sampler2D negative_texture;
layout(set = 3, binding = 7) uniform sampler2D dissolve_texture;

layout(set = 3, binding = 8) uniform Part {
  vec4 color;
  vec3 emission;
  float gloss;
  bool textured;
} part;

// Where a pixel reads one frame. Places in a frame run from 0 to 1, from its top left.
struct Lookup {
  vec2 place;
  vec2 step_x;  // how that changes to the next pixel on the screen
  vec2 step_y;
  bvec2 repeats;
  vec2 grid;  // columns and rows
  vec2 cell;  // the frame's column and row
};

// The two frames that it lies between.
struct Frames {
  Lookup now;
  Lookup next;
  float blend;
};

// The texture's coordinates and the level of detail. The filter never reaches into another cell,
// or round an edge that does not repeat.
vec3 locate(Lookup lookup, ivec2 size) {
  vec2 cell_size = size / lookup.grid;
  float along_x = length(lookup.step_x * cell_size);
  float along_y = length(lookup.step_y * cell_size);
  // A slanting surface trades a little shimmer for half the blur.
  float level = log2(max(max(min(along_x, along_y), 0.5 * max(along_x, along_y)), 1.0));

  // Past this level, some texels lie across two cells.
  ivec2 whole = ivec2(cell_size + 0.5);
  int last_clean = whole * ivec2(lookup.grid) == size ? findLSB(whole.x | whole.y) : -1;
  bvec2 alone = equal(lookup.grid, vec2(1));
  if (!all(alone)) {
    level = min(level, max(last_clean, max(findMSB(min(whole.x, whole.y)) - 2, 0)));
  }
  int coarsest = min(int(ceil(level)), 15);
  vec2 texels = mix(vec2(coarsest > last_clean ? 1.5 : 0.5), vec2(0.5), alone);
  vec2 margin = min(texels * lookup.grid / max(size >> coarsest, 1), 0.5);

  vec2 place = mix(lookup.place, fract(lookup.place), lookup.repeats);
  bvec2 wraps = bvec2(lookup.repeats.x && alone.x, lookup.repeats.y && alone.y);
  place = mix(clamp(place, margin, 1.0 - margin), place, wraps);
  return vec3((lookup.cell + place) / lookup.grid, level);
}

vec4 read(sampler2D image, Lookup lookup) {
  vec3 found = locate(lookup, textureSize(image, 0));
  return textureLod(image, found.xy, found.z);
}

vec4 read(sampler2D image, Frames frames) {
  vec4 texel = read(image, frames.now);
  if (kWithNextFrame && frames.blend > 0.0) {
    texel = mix(texel, read(image, frames.next), frames.blend);
  }
  return texel;
}

vec4 read_color(uint slot, Lookup lookup) {
  if (!kWithManyTextures) {
    return read(color_texture_0, lookup);
  }
  ivec2 size = slot == 0   ? textureSize(color_texture_0, 0)
               : slot == 1 ? textureSize(color_texture_1, 0)
               : slot == 2 ? textureSize(color_texture_2, 0)
                           : textureSize(color_texture_3, 0);
  vec3 found = locate(lookup, size);
  switch (slot) {
    case 0:
      return textureLod(color_texture_0, found.xy, found.z);
    case 1:
      return textureLod(color_texture_1, found.xy, found.z);
    case 2:
      return textureLod(color_texture_2, found.xy, found.z);
    default:
      return textureLod(color_texture_3, found.xy, found.z);
  }
}

vec4 read_color(uint slot, Frames frames) {
  vec4 texel = read_color(slot, frames.now);
  if (kWithNextFrame && frames.blend > 0.0) {
    texel = mix(texel, read_color(slot, frames.next), frames.blend);
  }
  return texel;
}

vec2 cell_of(float frame, vec2 grid) {
  float row = floor((frame + 0.5) / grid.x);
  return vec2(frame - row * grid.x, row);
}

vec2 motion_at(Lookup lookup) {
  return 2.0 * read(motion_texture, lookup).rg - 1.0;
}

// `lookup` has the place and its steps. `frame` counts frames, with a fraction.
Frames frames_at(Lookup lookup, uint material, uint traits, float frame) {
  vec3 flipbook = materials[material].flipbook;
  float last = flipbook.z - 1.0;
  bool loops = has(traits, kLoopsFrames);
  float whole = floor(frame);
  float now = loops ? whole - flipbook.z * floor((whole + 0.5) / flipbook.z) : min(whole, last);
  float fraction = loops || now < last ? frame - whole : 0.0;

  lookup.grid = flipbook.xy;
  Frames frames = Frames(lookup, lookup, has(traits, kBlendsFrames) ? fraction : 0.0);
  frames.now.cell = cell_of(now, flipbook.xy);
  frames.next.cell = cell_of(now < last ? now + 1.0 : 0.0, flipbook.xy);

  // Each frame is carried to where its texels are at this moment, so the two coincide.
  if (kWithNextFrame && materials[material].motion_scale != 0.0) {
    vec2 motion = materials[material].motion_scale * motion_at(frames.now);
    frames.now.place -= motion * fraction;
    frames.next.place += motion * (1.0 - fraction);
  }
  return frames;
}

#endif
