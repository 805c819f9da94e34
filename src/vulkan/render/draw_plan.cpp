#include "vulkan/render/draw_plan.h"

#include "ir/appearance.h"

namespace mote::vulkan {
namespace {

// Up to this many sorted meshes each get their own two draws, so that one lies wholly over another.
constexpr std::uint32_t kMostMeshesDrawnApart = 64;

// Blends that share a state get the same.
Blend state_of(Blend blend) {
  return blend == Blend::Additive || blend == Blend::Premultiplied ? Blend::Alpha : blend;
}

std::vector<DrawRun> joined(std::span<const DrawRun> runs) {
  std::vector<DrawRun> longer;
  for (const DrawRun& run : runs) {
    DrawRun* const last = longer.empty() ? nullptr : &longer.back();
    if (last != nullptr && !last->tray && !run.tray &&
        last->batch.first + last->batch.count == run.batch.first && widen(*last, run)) {
      last->batch.count += run.batch.count;
    } else {
      longer.push_back(run);
    }
  }
  return longer;
}

class Planner {
 public:
  Planner(const DrawSources& sources, const Target& target, const DrawOptions& options, Drawn drawn)
      : sources_(sources),
        options_(options),
        drawn_(drawn),
        distorts_(target.distortion != VK_NULL_HANDLE && options.quality >= Quality::Medium),
        marks_(target.motion != VK_NULL_HANDLE || target.marks != VK_NULL_HANDLE),
        counts_(target.overdraw != VK_NULL_HANDLE || options.show_overdraw) {}

  Result<DrawPlan> plan(std::span<const DrawRun> runs) {
    for (const DrawRun& run : joined(runs)) {
      MOTE_TRY(run.batch.pass == Pass::Distortion ? add_distortion(run) : add_paint(run));
    }
    return std::move(plan_);
  }

 private:
  Result<> add_distortion(const DrawRun& run) {
    if (!distorts_) {
      return {};
    }
    MOTE_TRY(add(plan_.offsets, run, Output::Offsets));
    return count(plan_.counts, run);
  }

  // A layer has one alpha for all three channels, so it can hold only what is blended Over.
  Result<> add_paint(const DrawRun& run) {
    const Pass pass = run.batch.pass;
    const Output output = painting(run.blend);
    const bool halved =
        pass == Pass::HalfResolution && options_.half_resolution && output == Output::Over;
    if (pass == Pass::Decals) {
      MOTE_TRY(add(plan_.decals, run, output));
    } else if (pass == Pass::Opaque || pass == Pass::Masked) {
      MOTE_TRY(add(plan_.solids, run, Output::Solid));
    } else if (halved) {
      MOTE_TRY(add_in_order(plan_.half, run, Output::Layer));
    } else if (options_.order_independent && output == Output::Over) {
      MOTE_TRY(add(plan_.moments, run, Output::Moments));
      MOTE_TRY(add(plan_.weighted, run, Output::Weighted));
      MOTE_TRY(count(plan_.counts, run));  // it is shaded twice
    } else {
      MOTE_TRY(add_in_order(plan_.direct, run, output));
    }
    if (marks_) {
      MOTE_TRY(add(plan_.marks, run, Output::Marks));
    }
    return count(halved ? plan_.half_counts : plan_.counts, run);
  }

  Result<> count(Draws& draws, const DrawRun& run) {
    return counts_ ? add(draws, run, Output::Count) : Result<>();
  }

  // The back faces of a mesh come before its front faces.
  Result<> add_in_order(Draws& draws, const DrawRun& run, Output output) {
    if (run.mesh == nullptr) {
      return add(draws, run, output);
    }
    Draws parts;
    MOTE_TRY(add(parts, run, output));
    const Batch& batch = run.batch;
    const std::uint32_t step =
        run.tray || (batch.sorted && batch.count <= kMostMeshesDrawnApart) ? 1 : batch.count;
    for (std::uint32_t done = 0; done < (run.tray ? 1 : batch.count); done += step) {
      for (const VkCullModeFlags culled : {VK_CULL_MODE_FRONT_BIT, VK_CULL_MODE_BACK_BIT}) {
        for (Draw part : parts) {
          part.batch.first += done;
          part.batch.count = step;
          part.culled = culled;
          draws.push_back(part);
        }
      }
    }
    return {};
  }

  Result<> add(Draws& draws, const DrawRun& run, Output output) {
    if (drawn_ == Drawn::OnlyCounts && output != Output::Count) {
      return {};
    }
    Draw draw{.batch = run.batch,
              .tray = run.tray,
              .slice = run.slice,
              .constants = {.solid = ir::is_solid(run.blend), .masked = run.blend == Blend::Masked},
              .is_mesh = run.mesh != nullptr};
    const std::size_t parts = draw.is_mesh ? run.mesh->parts.size() : 1;
    for (draw.part = 0; draw.part < parts; ++draw.part) {
      const BatchPaint paint = draw.is_mesh ? sources_.painter.paint_of(sources_.painted, run.batch,
                                                                        &run.mesh->parts[draw.part])
                                            : run.paint;
      MOTE_TRY_ASSIGN(draw.pipeline, sources_.pipelines.find({output, run.geometry, paint.features},
                                                             paint.custom));
      MOTE_TRY_ASSIGN(draw.textures, sources_.painter.describe(sources_.arena, paint));
      draws.push_back(draw);
    }
    return {};
  }

  const DrawSources& sources_;
  const DrawOptions& options_;
  Drawn drawn_;
  bool distorts_;
  bool marks_;
  bool counts_;
  DrawPlan plan_;
};

}  // namespace

DrawRun run_of(const Painter& painter, const PaintedView& view, const Batch& batch) {
  const Material& material = view.data.materials[batch.material];
  return {.batch = batch,
          .geometry = material.geometry == Geometry::Strip ? Geometry::Quad : material.geometry,
          .blend = state_of(material.blend),
          .mesh = material.geometry == Geometry::Mesh ? material.mesh : nullptr,
          .paint = painter.paint_of(view, batch)};
}

std::vector<DrawRun> runs_of(const Painter& painter, const PaintedView& view) {
  std::vector<DrawRun> runs;
  for (const Batch& batch : view.data.batches) {
    if (batch.count > 0) {
      runs.push_back(run_of(painter, view, batch));
    }
  }
  return runs;
}

bool widen(DrawRun& run, const DrawRun& other) {
  return run.batch.pass == other.batch.pass && run.geometry == other.geometry &&
         run.blend == other.blend && run.mesh == nullptr && merge(run.paint, other.paint);
}

Result<DrawPlan> plan_draws(const DrawSources& sources, std::span<const DrawRun> runs,
                            const Target& target, const DrawOptions& options, Drawn drawn) {
  return Planner(sources, target, options, drawn).plan(runs);
}

}  // namespace mote::vulkan
