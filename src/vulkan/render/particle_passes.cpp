#include "vulkan/render/particle_passes.h"

#include <algorithm>

#include "vulkan/collect/tray_builder.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

constexpr Slot kUniforms{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, kVertex | kFragment | kCompute};
constexpr Slot kStorage{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kVertex};
constexpr Slot kImage{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, kFragment};

template <class Item>
Result<BufferRange> upload_storage(const Device& device, FrameArena& arena,
                                   std::span<const Item> items,
                                   std::span<const CustomValues> more = {}) {
  BufferRange range{};
  MOTE_TRY_ASSIGN(range, arena.upload(std::as_bytes(items), std::as_bytes(more)));
  range.range = std::min<VkDeviceSize>(range.range, device.properties.limits.maxStorageBufferRange);
  return range;
}

// What particles do to each other and to the scene fades with them.
Lighting lighting_for(Lighting lighting, const DrawOptions& options) {
  const float share = options.quality >= Quality::Low ? options.opacity : 0;
  for (float* strength : {&lighting.shadows, &lighting.glow}) {
    *strength *=
        within(*strength, 0, 1) ? share : 1;  // a bad one is left for the painter to refuse
  }
  return lighting;
}

}  // namespace

ParticlePasses::ParticlePasses(const Device& device, const RendererOptions& options)
    : device_(device),
      options_(options),
      pipelines_(device, options, particle_layout_, screen_layout_),
      scratch_(device, options.samples),
      collector_(device, options.frames_in_flight) {}

Result<std::unique_ptr<ParticlePasses>> ParticlePasses::create(const Device& device,
                                                               const RendererOptions& options) {
  MOTE_TRY(check_renderer_options(device, options));
  std::unique_ptr<ParticlePasses> passes(new ParticlePasses(device, options));
  MOTE_TRY(passes->create_parts());
  return passes;
}

Result<> ParticlePasses::create_parts() {
  MOTE_TRY_ASSIGN(view_layout_,
                  create_layout(device_, {kUniforms, kStorage, kStorage, kImage, kImage, kImage}));
  MOTE_TRY_ASSIGN(screen_layout_, create_layout(device_, {kUniforms, kImage, kImage, kImage}));
  MOTE_TRY_ASSIGN(painter_, Painter::create(device_, view_layout_.set.get()));
  MOTE_TRY_ASSIGN(geometry_, GeometryDrawer::create(device_));
  MOTE_TRY_ASSIGN(
      particle_layout_,
      combine_layouts(device_, {view_layout_.set.get(), painter_.view_set_layout(),
                                geometry_.layout().set.get(), painter_.texture_set_layout()}));
  MOTE_TRY_ASSIGN(
      nearest_, create_sampler(device_, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE, VK_FILTER_NEAREST));
  if (options_.builds_on_demand) {
    return {};
  }
  MOTE_TRY(collector_.build_pipelines());
  return pipelines_.build_all();
}

void ParticlePasses::begin_frame() {
  painter_.begin_frame();
  geometry_.begin_frame();
  pipelines_.begin_frame();
  collector_.begin_frame();
}

Result<View> ParticlePasses::upload(FrameArena& arena, const DrawData& data, const Target& target,
                                    const Lighting& lighting, const DrawOptions& options,
                                    Drawn drawn) {
  MOTE_TRY(check_draw_data(device_, data));
  MOTE_TRY(check_target(device_, target, data.camera));
  MOTE_TRY(check_draw_options(options));
  const bool sums_floats =
      target.overdraw != VK_NULL_HANDLE || options.show_overdraw || options.order_independent;
  if (sums_floats && !pipelines_.blends_floats()) {
    return Error{
        "the device cannot blend 32-bit floats; do without overdraw and order_independent"};
  }
  const bool unseen = options.quality == Quality::Off || options.opacity == 0;
  const DrawData seen = unseen ? DrawData{.camera = data.camera} : data;

  View view{.target = target, .samples = options_.samples};
  BufferRange records{};
  MOTE_TRY_ASSIGN(records, arena.upload(std::as_bytes(seen.records)));
  MOTE_TRY_ASSIGN(view.geometry,
                  geometry_.upload(arena, seen, records, target.size, options.cutouts));
  MOTE_TRY_ASSIGN(view.collection, collector_.begin(arena, seen, records));
  MOTE_TRY_ASSIGN(view.painted,
                  painter_.upload(arena, seen, view.collection.lit_records, view.collection.sampled,
                                  lighting_for(lighting, options),
                                  {target.sun_shadow, target.sun_shadow_layout}));
  MOTE_TRY(plan(arena, view, options, drawn));
  MOTE_TRY(fit_scratch(arena, view, options));
  BufferRange uniforms{};
  MOTE_TRY_ASSIGN(uniforms,
                  describe_view(arena, view, view_uniforms(seen, target, options, view.samples)));
  MOTE_TRY(describe_screens(arena, view, uniforms, options));
  return view;
}

Result<> ParticlePasses::plan(FrameArena& arena, View& view, const DrawOptions& options,
                              Drawn drawn) {
  std::vector<DrawRun> runs = runs_of(painter_, view.painted);
  const std::vector<Tray> trays =
      plan_trays(painter_, view.painted, options, most_tray_records(device_), runs);
  const bool wants_velocities = view.target.motion != VK_NULL_HANDLE;
  MOTE_TRY(collector_.add_trays(arena, view.geometry, trays, wants_velocities, view.collection));
  MOTE_TRY_ASSIGN(view.draws, plan_draws({pipelines_, painter_, view.painted, arena}, runs,
                                         view.target, options, drawn));
  return {};
}

Result<> ParticlePasses::fit_scratch(FrameArena& arena, const View& view,
                                     const DrawOptions& options) {
  const DrawPlan& draws = view.draws;
  const bool has_motion = view.target.motion != VK_NULL_HANDLE;
  const bool has_marks = view.target.marks != VK_NULL_HANDLE;
  const std::pair<Scratch, bool> needs[] = {{Scratch::Depths, true},
                                            {Scratch::SolidDepth, !draws.solids.empty()},
                                            {Scratch::HalfDepths, !draws.half.empty()},
                                            {Scratch::HalfColor, !draws.half.empty()},
                                            {Scratch::HalfCounts, !draws.half_counts.empty()},
                                            {Scratch::OpticalDepth, !draws.weighted.empty()},
                                            {Scratch::Moments, !draws.weighted.empty()},
                                            {Scratch::Weighted, !draws.weighted.empty()},
                                            {Scratch::Light, !draws.weighted.empty()},
                                            {Scratch::Motion, has_marks && !has_motion},
                                            {Scratch::Marks, has_motion && !has_marks},
                                            {Scratch::Counts, options.show_overdraw}};
  for (const auto& [image, needed] : needs) {
    if (needed) {
      MOTE_TRY(scratch_.fit(arena, image, {view.target.offset, view.target.size}));
    }
  }
  return {};
}

Descriptor ParticlePasses::reading(Scratch image) const {
  return sampled(scratch_[image].view.get(), nearest_);
}

// Makes the view's sets, and gives its uniforms at full resolution.
Result<BufferRange> ParticlePasses::describe_view(FrameArena& arena, View& view,
                                                  const ViewUniforms& uniforms) {
  BufferRange extras{};
  BufferRange points{};
  ViewSets own;
  MOTE_TRY_ASSIGN(extras, upload_storage(device_, arena, view.geometry.data.extras,
                                         view.geometry.data.custom_values));
  MOTE_TRY_ASSIGN(points, upload_storage(device_, arena, view.geometry.data.points));
  MOTE_TRY_ASSIGN(own, describe_sets(arena, view.draws, uniforms, extras, points));
  view.set = own.full;
  view.half_set = own.half;
  for (FilledTray& tray : view.collection.trays) {
    ViewUniforms counted = uniforms;
    counted.first_extra = 0;
    counted.extra_count = tray.extra_count;
    counted.point_count = tray.point_count;
    MOTE_TRY_ASSIGN(tray.sets, describe_sets(arena, view.draws, counted, tray.extras, tray.points));
  }
  return arena.upload_one(uniforms);
}

Result<ViewSets> ParticlePasses::describe_sets(FrameArena& arena, const DrawPlan& draws,
                                               const ViewUniforms& uniforms,
                                               const BufferRange& extras,
                                               const BufferRange& points) {
  // Any image will do for one that no shader reads.
  const bool weighs = !draws.weighted.empty();
  const Descriptor total = reading(weighs ? Scratch::OpticalDepth : Scratch::Depths);
  const Descriptor moments = reading(weighs ? Scratch::Moments : Scratch::Depths);
  const auto describe = [&](const ViewUniforms& values, Scratch depths) -> Result<VkDescriptorSet> {
    BufferRange uploaded{};
    MOTE_TRY_ASSIGN(uploaded, arena.upload_one(values));
    return arena.describe(view_layout_,
                          {uploaded, extras, points, reading(depths), total, moments});
  };
  ViewSets sets;
  MOTE_TRY_ASSIGN(sets.full, describe(uniforms, Scratch::Depths));
  if (!draws.half.empty() || !draws.half_counts.empty()) {
    const Scratch depths = draws.half.empty() ? Scratch::Depths : Scratch::HalfDepths;
    MOTE_TRY_ASSIGN(sets.half, describe(at_half_resolution(uniforms), depths));
  }
  return sets;
}

Result<> ParticlePasses::describe_screens(FrameArena& arena, View& view,
                                          const BufferRange& uniforms, const DrawOptions& options) {
  const Target& target = view.target;
  const DrawPlan& draws = view.draws;
  const bool has_scene = target.depth != VK_NULL_HANDLE;
  const Descriptor solids = reading(Scratch::SolidDepth);
  const Descriptor scene =
      has_scene ? sampled(target.depth, nearest_, target.depth_layout) : solids;
  const Descriptor depths = reading(Scratch::Depths);

  struct Need {
    bool needed;
    ScreenDraw& draw;
    ScreenPass pass;
    std::initializer_list<Descriptor> images;  // the last also fills the slots that are left
  };
  ScreenDraws& screens = view.screens;
  const Need needs[] = {
      {has_scene, screens.gather_scene, ScreenPass::GatherDepth, {scene}},
      {!draws.solids.empty(), screens.gather_solids, ScreenPass::GatherDepth, {scene, solids}},
      {target.solid_depth != VK_NULL_HANDLE,
       screens.export_depth,
       ScreenPass::ExportDepth,
       {depths}},
      {!draws.half.empty(), screens.halve_depth, ScreenPass::HalveDepth, {depths}},
      {!draws.half.empty(),
       screens.upsample,
       ScreenPass::Upsample,
       {reading(Scratch::HalfColor), reading(Scratch::HalfDepths), depths}},
      {!draws.weighted.empty(),
       screens.resolve_weighted,
       ScreenPass::ResolveWeighted,
       {reading(Scratch::Weighted), reading(Scratch::Light), reading(Scratch::OpticalDepth)}},
      {!draws.half_counts.empty(),
       screens.spread_count,
       ScreenPass::SpreadCount,
       {reading(Scratch::HalfCounts)}},
      {options.show_overdraw, screens.heat_map, ScreenPass::HeatMap, {reading(Scratch::Counts)}}};
  for (const Need& need : needs) {
    if (need.needed) {
      const auto image = [&](std::size_t slot) {
        return std::data(need.images)[std::min(slot, need.images.size() - 1)];
      };
      MOTE_TRY_ASSIGN(need.draw.pipeline, pipelines_.find(need.pass));
      MOTE_TRY_ASSIGN(need.draw.set,
                      arena.describe(screen_layout_, {uniforms, image(0), image(1), image(2)}));
    }
  }
  return {};
}

void ParticlePasses::look(const Commands& commands, const View& view) {
  DeviceCollector::look(commands, view.collection);
}

void ParticlePasses::sort(const Commands& commands, const View& view) const {
  collector_.sort(commands, view.collection);
}

void ParticlePasses::light(const Commands& commands, const View& view) {
  geometry_.transfer(commands);
  painter_.prepare(commands, view.painted, view.set);
}

void ParticlePasses::draw(const Commands& commands, const View& view) const {
  record_view(commands, view, {particle_layout_, screen_layout_, scratch_});
}

}  // namespace mote::vulkan
