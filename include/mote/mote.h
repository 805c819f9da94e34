// Mote's C API, in C99. Link `mote::c`, and `mote::c_author` too to compile effects from text.
//
// Handles. A context is the only pointer, and owns all that is made from it. Until it is destroyed,
// a handle that is zeroed or has outlived its object is harmless: calls give MOTE_STALE_HANDLE.
//
// Structs. One that begins with `size` may grow in later releases, and Mote reads or writes only
// that many bytes of it. Start one that you pass in from its `mote_default_` function, or pass null
// for the defaults. Start one that Mote fills as `{.size = sizeof it}`. The others never change.
//
// Threads. A call that creates, destroys, loads or finds needs its context to itself. Otherwise,
// each world and each list can be in a call on a thread of its own.
//
// Space is in metres, right-handed, with +Y up. Text is UTF-8. The C++ headers that are named below
// say more about each field.
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(readability-identifier-naming)

// ---- Errors and values

typedef uint32_t mote_status;
enum {
  MOTE_OK = 0,
  MOTE_INVALID_ARGUMENT = 1,   // null, not finite, out of range, or a struct without its size
  MOTE_STALE_HANDLE = 2,       // it is gone or never existed
  MOTE_NOT_FOUND = 3,          // there is nothing of that name, or at that index
  MOTE_UNKNOWN_PARAMETER = 4,  // the effect has no parameter of that name and type
  MOTE_OUT_OF_MEMORY = 5,      // what needed the memory was left out
  MOTE_WORLD_FULL = 6,         // its limits or its allocator leave no room for another instance
  MOTE_DAMAGED_DATA = 7,       // a pack is cut short, altered, or not a pack
  MOTE_UNKNOWN_VERSION = 8,    // a pack or a struct is from a later release
  MOTE_BAD_EFFECT = 9          // a file or a text cannot be read, or has errors
};

// A short English sentence for a log. It is never null.
const char* mote_describe(mote_status status);

// Bytes that hold any name and its ending zero.
#define MOTE_NAME_SIZE 520

typedef struct mote_vec2 {
  float x, y;
} mote_vec2;

typedef struct mote_vec3 {
  float x, y, z;
} mote_vec3;

// A place in the world.
typedef struct mote_position {
  double x, y, z;
} mote_position;

// Linear light.
typedef struct mote_rgb {
  float r, g, b;
} mote_rgb;

typedef struct mote_rgba {
  float r, g, b, a;
} mote_rgba;

// ---- Handles. Copy and compare their fields, but give them no meaning.

typedef struct mote_context mote_context;

typedef struct mote_handle {
  mote_context* context;
  uint32_t index;
  uint32_t generation;
} mote_handle;

// Effects by name.
typedef struct mote_library {
  mote_handle handle;
} mote_library;

// It lasts as long as its library, and plays in any world of that context.
typedef struct mote_effect {
  mote_library library;
  size_t index;
} mote_effect;

typedef struct mote_world {
  mote_handle handle;
} mote_world;

// One playing of an effect. It means something only to the world that gave it.
typedef struct mote_instance {
  uint32_t index;
  uint32_t generation;
} mote_instance;

// What one camera sees.
typedef struct mote_draw_list {
  mote_handle handle;
} mote_draw_list;

// A draw list as plain triangles.
typedef struct mote_vertex_list {
  mote_handle handle;
} mote_vertex_list;

// ---- Contexts

typedef struct mote_context_options {
  size_t size;
  // Both or neither; null for the C++ library's heap. They are called on the thread that called
  // Mote, never from a job. `allocate` may return null.
  void* (*allocate)(void* user, size_t bytes, size_t alignment);
  void (*release)(void* user, void* memory, size_t bytes, size_t alignment);
  void* user;
} mote_context_options;

static inline mote_context_options mote_default_context_options(void) {
  mote_context_options options = {sizeof(mote_context_options), NULL, NULL, NULL};
  return options;
}

// This and every other call that makes a handle zeroes it on failure.
mote_status mote_create_context(const mote_context_options* options, mote_context** context);

// It destroys all that is left in it. No handle of its may be used afterwards.
void mote_destroy_context(mote_context* context);

// Why its last call that creates, loads or finds failed; empty if it did not. It may have several
// lines, and is valid until the next such call.
const char* mote_last_error(const mote_context* context);

// ---- Libraries

// The bytes need not be trusted or aligned, and are not needed afterwards.
mote_status mote_load_pack(mote_context* context, const void* bytes, size_t size,
                           mote_library* library);

// These four are in `mote::c_author`. Their effects are on the C++ library's heap.
mote_status mote_create_library(mote_context* context, bool with_built_ins, mote_library* library);
// They add to a library from mote_create_library, and replace effects of the same names, in playing
// instances too. YAML or JSON with an error changes nothing. Paths in it start from the folder of
// `path` or of `file_name`, which may be null.
mote_status mote_load_file(mote_library library, const char* path);
mote_status mote_load_text(mote_library library, const char* text, size_t length,
                           const char* file_name);
// For effects from mods: from now on those two read only files in this folder or below, once `..`
// and symbolic links are followed. A later call replaces the folder. If there is no such folder, it
// gives MOTE_NOT_FOUND and nothing changes.
mote_status mote_confine_library(mote_library library, const char* folder);

// Instances of its effects play on.
void mote_destroy_library(mote_library library);

mote_status mote_find_effect(mote_library library, const char* name, mote_effect* effect);

// In the order of their names. Past the last it gives MOTE_NOT_FOUND.
mote_status mote_find_effect_at(mote_library library, size_t index, mote_effect* effect);

typedef struct mote_effect_info {
  size_t size;
  size_t parameter_count;
  bool looping;   // it goes on until stopped when it is started
  bool one_shot;  // it has a burst and no `loop`, and so is best played once
  char name[MOTE_NAME_SIZE];
} mote_effect_info;

typedef struct mote_parameter_info {
  size_t size;
  bool is_vector;
  char name[MOTE_NAME_SIZE];
} mote_parameter_info;

mote_status mote_get_effect_info(mote_effect effect, mote_effect_info* info);
mote_status mote_get_parameter_info(mote_effect effect, size_t index, mote_parameter_info* info);

// ---- Worlds: see world.h

typedef void (*mote_job)(void* data, uint32_t index);

typedef struct mote_world_options {
  size_t size;
  uint32_t seed;           // for instances that are given none
  uint32_t max_particles;  // alive at once
  uint32_t max_instances;  // playing at once
  uint32_t max_events;     // reported in one step
  double fixed_step;       // seconds, from 0.0001 to 10, or 0 to take the host's steps
  // Calls `job(data, index)` for each index below `count`, on any threads, and returns when all
  // have finished. Null works on the calling thread. The results are the same bits.
  void (*run_jobs)(void* user, uint32_t count, mote_job job, void* data);
  void* user;
  uint32_t worker_count;  // how many jobs are worth running at once, from 1
} mote_world_options;

static inline mote_world_options mote_default_world_options(void) {
  mote_world_options options = {
      sizeof(mote_world_options), 0, 1U << 22, 1U << 18, 1U << 16, 0, NULL, NULL, 1};
  return options;
}

mote_status mote_create_world(mote_context* context, const mote_world_options* options,
                              mote_world* world);
void mote_destroy_world(mote_world world);

// Moves time on by 0 to 86,400 seconds. `wind` is in m/s, or null for none.
mote_status mote_step(mote_world world, double seconds, const mote_vec3* wind);

// Removes every instance and particle, and zeroes the counts.
mote_status mote_clear(mote_world world);

// In m/s². It starts as (0, -9.81, 0).
mote_status mote_set_gravity(mote_world world, mote_vec3 gravity);

// Adds `by` to the place of everything, for a host that moves its origin.
mote_status mote_shift(mote_world world, mote_position by);

// From 0, which pauses, to 1,000. It is for effects with `clock: game`.
mote_status mote_set_time_scale(mote_world world, double scale);

// For the next `seconds` of real time, the game's clock runs at `scale` of its speed, 0 to 1.
mote_status mote_hit_stop(mote_world world, double seconds, double scale);

typedef uint32_t mote_quality;
enum {
  MOTE_QUALITY_OFF,
  MOTE_QUALITY_POTATO,
  MOTE_QUALITY_LOW,
  MOTE_QUALITY_MEDIUM,
  MOTE_QUALITY_HIGH,
  MOTE_QUALITY_ULTRA
};

// `density`, from 0 to 1, thins the layers that are not an effect's core.
mote_status mote_set_quality(mote_world world, mote_quality quality, float density);

#define MOTE_NO_BUDGET UINT32_MAX

// No step leaves more particles alive than this.
mote_status mote_set_budget(mote_world world, uint32_t particles);

typedef struct mote_camera {
  size_t size;
  mote_position position;
  mote_vec3 forward;   // any length but zero
  mote_vec3 up;        // roughly
  float fov;           // degrees from the bottom of the picture to its top
  float ortho_height;  // metres seen from bottom to top; 0 for a perspective camera
  float aspect;        // width over height
  float near_plane;
  float far_plane;
} mote_camera;

static inline mote_camera mote_default_camera(void) {
  mote_camera camera = {sizeof(mote_camera), {0, 0, 0}, {0, 0, -1}, {0, 1, 0}, 40, 0,
                        16.0f / 9,           0.05f,     2000};
  return camera;
}

// The cameras that an effect's `detail` and `sleep` go by. With none, all have full detail.
mote_status mote_set_viewers(mote_world world, const mote_camera* cameras, size_t count);

typedef struct mote_counts {
  size_t size;
  uint64_t alive;  // particles, as are the next four
  uint64_t born;
  uint64_t died;
  uint64_t dropped;  // births refused by a capacity, the world's limit or the allocator
  uint64_t thinned;  // births left out for quality, detail or the budget
  uint64_t instances;
  uint64_t refused_plays;
  uint64_t lost_events;
} mote_counts;

mote_status mote_get_counts(mote_world world, mote_counts* counts);

// ---- Instances: see world.h and spot.h

// Where the X, Y and Z of a spot's frame point in the world.
typedef struct mote_axes {
  mote_vec3 x, y, z;
} mote_axes;

#define MOTE_NO_FLOOR (-HUGE_VAL)

// Where an effect plays.
typedef struct mote_spot {
  size_t size;
  mote_position position;
  double floor;           // the world height of the ground
  const mote_axes* axes;  // a full transform in place of `normal`, or null
  mote_vec3 normal;       // away from the surface; any length
  mote_vec3 velocity;     // m/s, for layers that `inherit` it
  float scale;            // above 0
} mote_spot;

static inline mote_spot mote_default_spot(void) {
  mote_spot spot = {sizeof(mote_spot), {0, 0, 0}, MOTE_NO_FLOOR, NULL, {0, 1, 0}, {0, 0, 0}, 1};
  return spot;
}

typedef struct mote_parameter {
  const char* name;
  mote_vec3 value;  // a number is its x
  bool is_vector;
} mote_parameter;

// When particles are short, ambient effects give way first and heroes last.
typedef uint32_t mote_budget;
enum { MOTE_BUDGET_OF_EFFECT, MOTE_BUDGET_AMBIENT, MOTE_BUDGET_COMBAT, MOTE_BUDGET_HERO };

typedef struct mote_play_options {
  size_t size;
  const mote_parameter* parameters;
  size_t parameter_count;  // at most 32
  mote_budget budget;
  uint32_t seed;
  bool has_seed;       // without one, each instance gets another
  bool report_finish;  // false keeps it out of mote_get_finished
} mote_play_options;

static inline mote_play_options mote_default_play_options(void) {
  mote_play_options options = {
      sizeof(mote_play_options), NULL, 0, MOTE_BUDGET_OF_EFFECT, 0, false, true};
  return options;
}

// The first plays the effect once. With the second, streams run and a `loop` repeats until
// mote_stop. It begins with the next step. `instance` may be null.
mote_status mote_play(mote_world world, mote_effect effect, const mote_spot* spot,
                      const mote_play_options* options, mote_instance* instance);
mote_status mote_start(mote_world world, mote_effect effect, const mote_spot* spot,
                       const mote_play_options* options, mote_instance* instance);

// Both replace the whole spot. With the first it travels there during the next step, and leaves its
// births along the way.
mote_status mote_move(mote_world world, mote_instance instance, const mote_spot* spot);
mote_status mote_teleport(mote_world world, mote_instance instance, const mote_spot* spot);

// Each changes one of the effect's `parameters`.
mote_status mote_set_number(mote_world world, mote_instance instance, const char* name,
                            float value);
mote_status mote_set_vector(mote_world world, mote_instance instance, const char* name,
                            mote_vec3 value);

// Ends its births. What is in the air lives on.
mote_status mote_stop(mote_world world, mote_instance instance);

// Removes its particles at once. It finishes in the next step.
mote_status mote_kill(mote_world world, mote_instance instance);

// Plays it from the beginning, with another seed unless `seed` is null.
mote_status mote_restart(mote_world world, mote_instance instance, const uint32_t* seed);

// Takes it forward or back to `time` on its clock, by playing it again in steps of `step` seconds.
mote_status mote_seek(mote_world world, mote_instance instance, double time, double step);

// It multiplies the world's.
mote_status mote_set_instance_time_scale(mote_world world, mote_instance instance, double scale);

// For a stale handle these give false, 0 seconds and 0 particles.
bool mote_is_playing(mote_world world, mote_instance instance);
double mote_instance_time(mote_world world, mote_instance instance);
uint64_t mote_alive(mote_world world, mote_instance instance);

typedef uint32_t mote_bounds_kind;
enum {
  MOTE_BOUNDS_LIVE,      // around its particles, all of which it reads
  MOTE_BOUNDS_DECLARED,  // its effect's `bounds`, where its spot is
  MOTE_BOUNDS_BAKED      // those from its pack, where its spot is, while it has particles
};

// All that is drawn lies within `radius` of the box. Only baked bounds have a radius.
typedef struct mote_bounds {
  mote_position min, max;
  float radius;
} mote_bounds;

// MOTE_NOT_FOUND if it has none of that kind now.
mote_status mote_get_bounds(mote_world world, mote_instance instance, mote_bounds_kind kind,
                            mote_bounds* bounds);

// ---- What happened in the last step. Past the last index, each gives MOTE_NOT_FOUND.

typedef uint32_t mote_event_type;
enum { MOTE_EVENT_BIRTH, MOTE_EVENT_COLLIDE, MOTE_EVENT_DEATH, MOTE_EVENT_TIMED };

// One of an effect's `cues`, or a particle's event that has a `cue`.
typedef struct mote_event {
  size_t size;
  mote_instance instance;  // the host's, also for an effect that its events played
  double time;             // on that instance's clock
  mote_position position;
  mote_vec3 velocity;
  mote_vec3 normal;
  mote_event_type type;
  char name[MOTE_NAME_SIZE];
} mote_event;

mote_status mote_get_event(mote_world world, size_t index, mote_event* event);
mote_status mote_get_finished(mote_world world, size_t index, mote_instance* instance);

// ---- Draw lists: see draw_list.h and records.h. Places are measured from the camera's position.
// What a list points to is valid until it is next collected into or is destroyed.

mote_status mote_create_draw_list(mote_context* context, mote_draw_list* list);
void mote_destroy_draw_list(mote_draw_list list);

typedef struct mote_collect_options {
  size_t size;
  bool velocities;  // gives every record an extra
  bool sort;        // false leaves translucent particles in the order of their layers
} mote_collect_options;

static inline mote_collect_options mote_default_collect_options(void) {
  mote_collect_options options = {sizeof(mote_collect_options), false, true};
  return options;
}

// Fills `list` with what `camera` sees. Keep a list for each view.
mote_status mote_collect(mote_world world, const mote_camera* camera,
                         const mote_collect_options* options, mote_draw_list list);

// The bits of an IEEE 754 16-bit float.
typedef uint16_t mote_half;

typedef struct mote_record {
  mote_vec3 position;
  mote_half radius;
  mote_half pose[3];   // rotation, tip and heat; or a streak; or a strip's first point and heat
  mote_half color[4];  // linear, with alpha last and not premultiplied
  uint16_t form;
  uint16_t material;
} mote_record;

typedef struct mote_extra {
  mote_half turn[4];  // a quaternion, x y z w
  mote_half size[3];  // multiplies the radius
  mote_half dissolve;
  mote_half velocity[3];
  mote_half sag;
  float age;
  uint16_t frame;  // in 64ths
  uint16_t random;
} mote_extra;

typedef struct mote_strip_point {
  mote_vec3 position;
  float u;
  mote_half side[3];
  mote_half along;
  mote_half color[4];
} mote_strip_point;

typedef struct mote_light {
  mote_vec3 position;
  float range;
  mote_rgb color;
} mote_light;

typedef struct mote_draw_data {
  size_t size;
  const mote_record* records;
  size_t record_count;
  const mote_extra* extras;  // record `first_extra + i` has extra `i`
  size_t extra_count;
  size_t first_extra;
  const mote_strip_point* points;
  size_t point_count;
  const mote_light* lights;  // the strongest first
  size_t light_count;
  size_t batch_count;
  size_t material_count;
} mote_draw_data;

mote_status mote_get_draw_data(mote_draw_list list, mote_draw_data* data);

// In the order in which they are drawn.
typedef uint32_t mote_pass;
enum {
  MOTE_PASS_DECALS,
  MOTE_PASS_OPAQUE,
  MOTE_PASS_MASKED,
  MOTE_PASS_HALF_RESOLUTION,
  MOTE_PASS_TRANSLUCENT,
  MOTE_PASS_DISTORTION
};

// Records that one instanced draw call can take. Draw the batches in order.
typedef struct mote_batch {
  size_t size;
  uint32_t first;
  uint32_t count;
  mote_pass pass;
  uint32_t material;  // one of its materials: one with textures, if any has them
  bool sorted;
} mote_batch;

mote_status mote_get_batch(mote_draw_list list, size_t index, mote_batch* batch);

// ---- Materials: see material.h

typedef uint32_t mote_geometry;
enum { MOTE_GEOMETRY_QUAD, MOTE_GEOMETRY_STRIP, MOTE_GEOMETRY_MESH, MOTE_GEOMETRY_DECAL };

typedef uint32_t mote_shape;
enum {
  MOTE_SHAPE_SOFT,
  MOTE_SHAPE_PUFF,
  MOTE_SHAPE_STREAK,
  MOTE_SHAPE_RING,
  MOTE_SHAPE_SQUARE,
  MOTE_SHAPE_DISC,
  MOTE_SHAPE_SHARD,
  MOTE_SHAPE_LEAF,
  MOTE_SHAPE_STAR,
  MOTE_SHAPE_FLAME,
  MOTE_SHAPE_NONE
};

typedef uint32_t mote_facing;
enum {
  MOTE_FACING_CAMERA,
  MOTE_FACING_GROUND,
  MOTE_FACING_TUMBLING,
  MOTE_FACING_VELOCITY,
  MOTE_FACING_FIXED,
  MOTE_FACING_AXIS,
  MOTE_FACING_VOLUME
};

// With `paint` as a colour that has been multiplied by its `alpha`, the picture becomes:
typedef uint32_t mote_blend;
enum {
  MOTE_BLEND_ALPHA,          // paint + picture * (1 - alpha)
  MOTE_BLEND_ADDITIVE,       // paint + picture
  MOTE_BLEND_PREMULTIPLIED,  // as the first
  MOTE_BLEND_SOFT_ADDITIVE,  // paint + picture * (1 - paint)
  MOTE_BLEND_MULTIPLY,       // picture * (paint + 1 - alpha)
  MOTE_BLEND_MASKED,         // paint / alpha where alpha reaches the cutoff. It writes depth
  MOTE_BLEND_OPAQUE          // paint / alpha. It writes depth
};

typedef struct mote_ripple {
  float strength, scale, speed;
} mote_ripple;

typedef struct mote_fade {
  float start, end;
} mote_fade;

typedef struct mote_cutout {
  mote_vec2 corners[8];
} mote_cutout;

typedef struct mote_material {
  size_t size;
  mote_geometry geometry;
  mote_shape shape;
  mote_facing facing;
  mote_blend blend;
  float cutoff;
  float gloss;

  uint32_t flipbook_columns;
  uint32_t flipbook_rows;
  uint32_t flipbook_frames;
  float flipbook_motion_scale;
  mote_vec2 tiling;
  mote_vec2 scroll;
  mote_ripple warp;
  mote_ripple distortion;

  float dissolve_scale;
  float dissolve_edge;
  mote_rgb dissolve_edge_light;
  float outline_pixels;
  mote_rgba outline_color;
  float fresnel_power;
  float fresnel_face;
  float fresnel_edge;
  float fresnel_contact;
  mote_rgb fresnel_light;

  float soft;
  float soft_radii;
  mote_fade fade_near;
  mote_fade fade_far;
  mote_vec3 pivot;
  float toward_camera;
  float min_pixels;
  float decal_cosine;

  const mote_rgba* gradient;
  size_t gradient_count;
  const mote_cutout* cutouts;
  size_t cutout_count;

  bool lit;
  bool flipbook_blends;
  bool flipbook_loops;
  bool dissolves;
  bool motion_blur;
  bool graded;
  bool reads_extras;
  bool has_custom_shader;  // `shade` or `displace`, which only `mote::vulkan` runs
} mote_material;

mote_status mote_get_material(mote_draw_list list, size_t index, mote_material* material);

// ---- Textures and meshes: see resources.h. An `id` is a hash of all that one holds, by which a
// renderer can keep its own copy. Each call gives MOTE_NOT_FOUND where there is none.

typedef uint32_t mote_texel_format;
enum {
  MOTE_TEXELS_SRGB8,    // RGBA, multiplied by its alpha in linear light and then encoded as sRGB
  MOTE_TEXELS_LINEAR8,  // RGBA numbers from 0 to 1
  MOTE_TEXELS_HALF,     // RGBA 16-bit floats
  MOTE_TEXELS_BC3,      // these three are as the first, in 16 bytes for each block of 4 by 4
  MOTE_TEXELS_BC7,
  MOTE_TEXELS_ASTC
};

typedef struct mote_texture {
  size_t size;
  uint64_t id;
  const void* texels;  // level after level, in rows from the top, with nothing in between
  size_t byte_count;
  uint32_t width;
  uint32_t height;
  uint32_t levels;  // each has half the sides of the one before, rounded down, or 1
  mote_texel_format format;
} mote_texture;

typedef uint32_t mote_texture_role;
enum {
  MOTE_TEXTURE_PAINT,
  MOTE_TEXTURE_MOTION,
  MOTE_TEXTURE_SIX_WAY_POSITIVE,
  MOTE_TEXTURE_SIX_WAY_NEGATIVE,
  MOTE_TEXTURE_DISSOLVE
};

mote_status mote_get_texture(mote_draw_list list, size_t material, mote_texture_role role,
                             mote_texture* texture);

// 0 for a level that it lacks.
size_t mote_bytes_in_level(const mote_texture* texture, uint32_t level);

// For a device that lacks a compressed format: writes one level as MOTE_TEXELS_SRGB8, to exactly 4
// bytes a texel.
mote_status mote_decompress(const mote_texture* texture, uint32_t level, void* texels,
                            size_t byte_count);

typedef struct mote_mesh_vertex {
  mote_vec3 position;  // in radii
  mote_vec3 normal;
  mote_vec2 uv;
  uint8_t color[4];
} mote_mesh_vertex;

typedef struct mote_mesh {
  size_t size;
  uint64_t id;
  const mote_mesh_vertex* vertices;
  size_t vertex_count;
  const uint32_t* indices;  // three a triangle, anticlockwise from its front
  size_t index_count;
  size_t part_count;
} mote_mesh;

// Triangles that share a surface.
typedef struct mote_mesh_part {
  size_t size;
  uint32_t first_index;
  uint32_t index_count;
  mote_rgba color;
  mote_rgb emission;
  float gloss;
} mote_mesh_part;

mote_status mote_get_mesh(mote_draw_list list, size_t material, mote_mesh* mesh);
mote_status mote_get_mesh_part(mote_draw_list list, size_t material, size_t index,
                               mote_mesh_part* part);
mote_status mote_get_mesh_part_texture(mote_draw_list list, size_t material, size_t index,
                                       mote_texture* texture);

// ---- Plain triangles, for a renderer whose whole shader is `texel * color`: see vertices.h

// One serves any number of views. Its texture of generated shapes is `shapes_side` texels each way:
// 512, 1,024, 2,048 or 4,096. It is painted here, which takes a while.
mote_status mote_create_vertex_list(mote_context* context, uint32_t shapes_side,
                                    mote_vertex_list* list);
void mote_destroy_vertex_list(mote_vertex_list list);

typedef struct mote_expand_options {
  size_t size;
  uint32_t height;  // of the view, in pixels
  // What shines on lit particles.
  mote_vec3 to_sun;
  mote_rgb sun;
  mote_rgb sky;
  mote_rgb bounce;
  bool flat_decals;  // draws each decal as a quad, in place of leaving it out
} mote_expand_options;

static inline mote_expand_options mote_default_expand_options(void) {
  mote_expand_options options = {sizeof(mote_expand_options),
                                 1080,
                                 {-0.55f, 0.7f, 0.45f},
                                 {1.0f, 0.9f, 0.76f},
                                 {0.3f, 0.36f, 0.46f},
                                 {0.13f, 0.12f, 0.11f},
                                 false};
  return options;
}

// What `vertices` then holds is valid until it is next expanded into or is destroyed, and no longer
// than what `list` holds. After that, the three calls below give MOTE_STALE_HANDLE.
mote_status mote_expand(mote_draw_list list, const mote_expand_options* options,
                        mote_vertex_list vertices);

typedef struct mote_plain_vertex {
  mote_vec3 position;  // metres from the camera: +X to its right, +Y up, +Z out of the picture
  mote_vec2 uv;        // from the texture's top left corner
  float color[4];      // linear light, multiplied by its alpha; then how much it hides
} mote_plain_vertex;

typedef struct mote_vertex_data {
  size_t size;
  const mote_plain_vertex* vertices;
  size_t vertex_count;
  const uint32_t* indices;  // three a triangle. Draw both sides
  size_t index_count;
  size_t batch_count;
} mote_vertex_data;

// One draw call. Draw the batches in order.
typedef struct mote_plain_batch {
  size_t size;
  uint32_t first_index;
  uint32_t index_count;
  mote_blend blend;  // never the first two, which the colours stand for
  float cutoff;
  bool repeats;  // or else its texture is clamped to its edges
} mote_plain_batch;

mote_status mote_get_vertex_data(mote_vertex_list list, mote_vertex_data* data);
mote_status mote_get_plain_batch(mote_vertex_list list, size_t index, mote_plain_batch* batch);
mote_status mote_get_plain_texture(mote_vertex_list list, size_t batch, mote_texture* texture);

// NOLINTEND(readability-identifier-naming)

#ifdef __cplusplus
}
#endif

#endif
