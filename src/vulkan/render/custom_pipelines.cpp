#include "vulkan/render/custom_pipelines.h"

#include <fmt/core.h>

#include <algorithm>

#include "vulkan/glsl/printer.h"

namespace mote::vulkan {
namespace {

namespace surface = ir::surface;

// Far more than can be in flight.
constexpr std::uint64_t kFramesKept = 600;

// The members of `columns` in custom.glsl, last first.
constexpr std::pair<std::uint32_t, std::string_view> kMembers[] = {
    {surface::kOffset, "offset"}, {surface::kVertex, "vertex"},   {surface::kAlpha, "alpha"},
    {surface::kPaint, "paint"},   {surface::kColor, "color"},     {surface::kCamera, "camera"},
    {surface::kView, "view"},     {surface::kNormal, "normal"},   {surface::kLocal, "local"},
    {surface::kUv, "uv"},         {surface::kValues + 4, "back"}, {surface::kValues, "front"}};

std::string name_of(std::uint32_t column) {
  const auto& [first, name] =
      *std::ranges::find_if(kMembers, [&](const auto& member) { return member.first <= column; });
  return fmt::format("columns.{}.{}", name, "xyzw"[column - first]);
}

// What stands in for paint/shaders/generated.glsl.
std::string glsl_of(const CustomShader& shader) {
  const GlslPlaces places{.column = name_of, .is_exact = false};
  std::vector<float> no_tables;
  std::string text = "#include \"custom.glsl\"\n";
  if (!shader.shade.stores.empty()) {
    const auto stores = [&](std::uint32_t column) {
      return std::ranges::count(shader.shade.stores, column, &ir::Store::column) > 0;
    };
    text += fmt::format("#define SHADES\nconst bool kShadesColor = {}, kShadesAlpha = {};\n{}",
                        stores(surface::kPaint), stores(surface::kAlpha),
                        print_glsl(shader.shade, "run_shade", places, no_tables));
  }
  if (!shader.displace.stores.empty()) {
    text += "#define DISPLACES\n" + print_glsl(shader.displace, "run_displace", places, no_tables);
  }
  return text;
}

}  // namespace

// It leaves only the orders that have yet to be built.
Result<> CustomPipelines::claim(const CustomShader& shader, Orders& orders,
                                const Shared<ir::EffectProgram>& owner) {
  const std::scoped_lock lock(mutex_);
  if (device_.pipeline_cache == VK_NULL_HANDLE) {
    MOTE_TRY_ASSIGN(saved_, SavedPipelineCache::open(device_, disk_, "materials"));
    device_.pipeline_cache = saved_.get();
  }
  Entry& entry = entries_[shader.id];
  entry.last_used = frame_;
  if (owner &&
      std::ranges::count(entry.owners, owner.get(), &Shared<ir::EffectProgram>::get) == 0) {
    entry.owners.push_back(owner);
  }
  std::erase_if(orders, [&](const auto& order) { return entry.pipelines.contains(order.first); });
  return {};
}

Result<> CustomPipelines::build(const CustomShader& shader, Orders orders,
                                const Shared<ir::EffectProgram>& owner) {
  MOTE_TRY(claim(shader, orders, owner));
  if (orders.empty()) {
    return {};
  }
  const std::string glsl = glsl_of(shader);
  // A layer has one geometry, and so one vertex shader.
  std::vector<std::uint32_t> vertex;
  MOTE_TRY_ASSIGN(vertex, compile_shader(orders.begin()->second.vertex_shader, glsl, disk_));
  std::map<ParticleKey, Pipeline> built;
  for (auto& [key, options] : orders) {
    std::vector<std::uint32_t> fragment;
    if (!shader.shade.stores.empty()) {
      MOTE_TRY_ASSIGN(fragment, compile_shader(options.fragment_shader, glsl, disk_));
    }
    options.vertex_code = vertex;
    options.fragment_code = fragment;
    MOTE_TRY_ASSIGN(built[key], create_graphics_pipeline(device_, layout_, options));
  }
  saved_.save();
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[shader.id];
  entry.last_used = frame_;
  entry.pipelines.merge(built);
  return {};
}

const Pipeline* CustomPipelines::find(const CustomShader& shader, ParticleKey key) {
  const std::scoped_lock lock(mutex_);
  const auto entry = entries_.find(shader.id);
  if (entry == entries_.end()) {
    return nullptr;
  }
  entry->second.last_used = frame_;
  const auto found = entry->second.pipelines.find(key);
  return found != entry->second.pipelines.end() ? &found->second : nullptr;
}

void CustomPipelines::begin_frame() {
  const std::scoped_lock lock(mutex_);
  ++frame_;
  for (auto& [id, entry] : entries_) {
    if (std::erase_if(entry.owners, [](const auto& owner) { return owner->retired.load(); }) > 0) {
      entry.last_used = frame_;
    }
  }
  std::erase_if(entries_, [&](const auto& each) {
    return each.second.owners.empty() && frame_ - each.second.last_used > kFramesKept;
  });
}

}  // namespace mote::vulkan
