// A game in C99. It makes every call of mote.h.
#include <string.h>

#include "expect.h"
#include "mote/mote.h"

#define OK(call) EXPECT((call) == MOTE_OK)

static mote_library load_pack(mote_context* context) {
  static char bytes[1 << 18];
  FILE* file = fopen("effects.mote", "rb");
  EXPECT(file != NULL);
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  mote_library pack;
  EXPECT(mote_load_pack(context, bytes, 10, &pack) == MOTE_DAMAGED_DATA);
  EXPECT(*mote_last_error(context) != 0 && *mote_describe(MOTE_DAMAGED_DATA) != 0);
  OK(mote_load_pack(context, bytes, size, &pack));
  return pack;
}

static void steer(mote_world world, mote_instance stones) {
  const mote_spot spot = mote_default_spot();
  const mote_camera viewer = mote_default_camera();
  OK(mote_set_number(world, stones, "pace", 2));
  OK(mote_set_vector(world, stones, "push", (mote_vec3){0, 1, 0}));
  OK(mote_move(world, stones, &spot));
  OK(mote_teleport(world, stones, &spot));
  OK(mote_shift(world, (mote_position){1, 0, 0}));
  OK(mote_set_instance_time_scale(world, stones, 2));
  OK(mote_set_time_scale(world, 1));
  OK(mote_hit_stop(world, 0.01, 0));
  OK(mote_set_quality(world, MOTE_QUALITY_ULTRA, 1));
  OK(mote_set_budget(world, MOTE_NO_BUDGET));
  OK(mote_set_viewers(world, &viewer, 1));
  OK(mote_stop(world, stones));
  OK(mote_kill(world, stones));
  OK(mote_step(world, 0.1, NULL));
  mote_instance finished;
  OK(mote_get_finished(world, 0, &finished));
  EXPECT(finished.index == stones.index && !mote_is_playing(world, stones));
  OK(mote_clear(world));
}

static void play(mote_world world, mote_library library) {
  mote_effect thrown;
  mote_effect_info info = {.size = sizeof info};
  mote_parameter_info first = {.size = sizeof first};
  OK(mote_find_effect_at(library, 4, &thrown));
  OK(mote_get_effect_info(thrown, &info));
  OK(mote_get_parameter_info(thrown, 0, &first));
  EXPECT(strcmp(info.name, "thrown") == 0 && info.looping && strcmp(first.name, "pace") == 0);

  const mote_parameter pace = {"pace", {3, 0, 0}, false};
  mote_play_options options = mote_default_play_options();
  options.parameters = &pace;
  options.parameter_count = 1;
  mote_spot spot = mote_default_spot();
  spot.position.y = 50;
  mote_instance stones;
  OK(mote_set_gravity(world, (mote_vec3){0, -4, 0}));
  OK(mote_start(world, thrown, &spot, &options, &stones));
  OK(mote_step(world, 1.25, NULL));
  mote_event event = {.size = sizeof event};
  OK(mote_get_event(world, 0, &event));
  EXPECT(event.type == MOTE_EVENT_TIMED && strcmp(event.name, "whistle") == 0);

  OK(mote_restart(world, stones, NULL));
  OK(mote_seek(world, stones, 2.25, 1.0 / 60));
  EXPECT(mote_alive(world, stones) == 5 && mote_instance_time(world, stones) == 2.25);
  mote_bounds bounds;
  OK(mote_get_bounds(world, stones, MOTE_BOUNDS_LIVE, &bounds));
  EXPECT_NEAR(bounds.max.x, 3 * 2.25 + 0.1);
  EXPECT_NEAR(bounds.min.y, 50 - 2 * 2.25 * 2.25 - 0.1);
  steer(world, stones);
}

static void read_materials(mote_draw_list list) {
  mote_batch batch = {.size = sizeof batch};
  mote_material material = {.size = sizeof material};
  mote_texture texture = {.size = sizeof texture};
  mote_mesh mesh = {.size = sizeof mesh};
  mote_mesh_part part = {.size = sizeof part};
  OK(mote_get_batch(list, 0, &batch));
  OK(mote_get_material(list, batch.material, &material));
  OK(mote_get_texture(list, batch.material, MOTE_TEXTURE_PAINT, &texture));
  OK(mote_get_mesh(list, batch.material, &mesh));
  OK(mote_get_mesh_part(list, batch.material, 0, &part));
  EXPECT(batch.count == 4 && material.geometry == MOTE_GEOMETRY_MESH && part.index_count == 12);
  EXPECT(texture.format == MOTE_TEXELS_BC7 && mote_bytes_in_level(&texture, 0) == 256);
  unsigned char texels[16 * 16 * 4];
  OK(mote_decompress(&texture, 0, texels, sizeof texels));
  EXPECT(mote_get_mesh_part_texture(list, batch.material, 0, &texture) == MOTE_NOT_FOUND);
}

static void draw(mote_context* context, mote_world world, mote_library pack) {
  mote_effect painted;
  mote_counts counts = {.size = sizeof counts};
  OK(mote_find_effect(pack, "painted", &painted));
  OK(mote_play(world, painted, NULL, NULL, NULL));
  OK(mote_step(world, 0.5, NULL));
  OK(mote_get_counts(world, &counts));
  EXPECT(counts.alive == 4 && counts.instances == 1);

  mote_camera camera = mote_default_camera();
  camera.position.z = 5;
  const mote_collect_options collecting = mote_default_collect_options();
  mote_draw_list list;
  mote_draw_data data = {.size = sizeof data};
  OK(mote_create_draw_list(context, &list));
  OK(mote_collect(world, &camera, &collecting, list));
  OK(mote_get_draw_data(list, &data));
  EXPECT(data.record_count == 4 && data.batch_count == 1);
  EXPECT_NEAR(data.records[3].position.z, -5);
  read_materials(list);

  const mote_expand_options expanding = mote_default_expand_options();
  mote_vertex_list vertices;
  mote_vertex_data triangles = {.size = sizeof triangles};
  mote_plain_batch batch = {.size = sizeof batch};
  mote_texture texture = {.size = sizeof texture};
  OK(mote_create_vertex_list(context, 512, &vertices));
  OK(mote_expand(list, &expanding, vertices));
  OK(mote_get_vertex_data(vertices, &triangles));
  OK(mote_get_plain_batch(vertices, 0, &batch));
  OK(mote_get_plain_texture(vertices, 0, &texture));
  EXPECT(batch.index_count > 0 && batch.index_count <= triangles.index_count);
  EXPECT(texture.width == 16);
  mote_destroy_vertex_list(vertices);
  mote_destroy_draw_list(list);
}

int main(void) {
  const mote_context_options context_options = mote_default_context_options();
  const mote_world_options world_options = mote_default_world_options();
  mote_context* context;
  mote_world world;
  OK(mote_create_context(&context_options, &context));
  OK(mote_create_world(context, &world_options, &world));
  const mote_library pack = load_pack(context);
  play(world, pack);
  draw(context, world, pack);

  mote_library library;
  OK(mote_clear(world));
  OK(mote_create_library(context, false, &library));
  OK(mote_confine_library(library, "."));
  OK(mote_load_file(library, "effects.yaml"));
  EXPECT(mote_load_text(library, "a: [", 4, NULL) == MOTE_BAD_EFFECT);
  play(world, library);

  mote_destroy_library(library);
  mote_destroy_world(world);
  EXPECT(mote_step(world, 1, NULL) == MOTE_STALE_HANDLE);
  mote_destroy_context(context);
  return 0;
}
