#include "mote/bake.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "bake/block_grid.h"
#include "bake/bounds.h"
#include "bake/compression.h"
#include "bake/family.h"
#include "mote/pack.h"
#include "pack/listing.h"

namespace mote {
namespace {

using StandIns = std::vector<Shared<ir::StoredTexture>>;

constexpr const char* kNoMemoryToBake = "there is not enough memory to bake the pack";

// The named effects and those that they play by name.
Result<Array<pack::Listing>> list_effects(const Library& library,
                                          std::span<const std::string> names) {
  std::map<std::string_view, Effect> effects;
  for (const std::string& name : names) {
    const Result<Effect> effect = library.find(name);
    if (!effect) {
      return effect.error();
    }
    for (const Effect& member : baking::family_of(*effect)) {
      if (!ir::EffectSlot::program_of(member)->is_written_in_place) {
        effects.emplace(member.name(), member);
      }
    }
  }
  if (effects.empty()) {
    return Error{"there are no effects to bake; name at least one"};
  }
  Array<pack::Listing> listings(default_allocator());
  for (const auto& [name, effect] : effects) {
    if (library.description(name).size() > pack::kMaxDescriptionBytes) {
      return Error{"the description of '" + std::string(name) + "' passes 1 MiB; shorten it"};
    }
    pack::Listing listing{effect, Array<char>(default_allocator()),
                          ir::EffectSlot::program_of(effect)->preview};
    if (!listing.description.assign(library.description(name)) ||
        !listings.push(std::move(listing))) {
      return Error{kNoMemoryToBake};
    }
  }
  return listings;
}

struct TextureOnGrid {
  Shared<ir::StoredTexture> texture;
  assets::Grid grid;
};

// By their ids. One that any layer reads as numbers is left out.
std::map<std::uint64_t, TextureOnGrid> color_textures(const snapshot::Catalog& catalog) {
  std::map<std::uint64_t, TextureOnGrid> found;
  std::set<std::uint64_t> of_numbers;
  const auto add = [&](snapshot::Textures textures) {
    for (const Shared<ir::StoredTexture>& texture : textures) {
      found.emplace(texture->view.id, TextureOnGrid{texture});
    }
  };
  const auto note_uses = [&](const Material& material) {
    if (material.texture != nullptr) {
      assets::Grid& grid = found[material.texture->id].grid;
      grid = {std::max<std::uint32_t>(grid.columns, material.flipbook.columns),
              std::max<std::uint32_t>(grid.rows, material.flipbook.rows)};
    }
    for (const Texture* texture : {material.flipbook.motion, material.six_way.positive,
                                   material.six_way.negative, material.dissolve.texture}) {
      if (texture != nullptr) {
        of_numbers.insert(texture->id);
      }
    }
  };
  catalog.for_each_program([&](const ir::EffectProgram& program) {
    for (const ir::LayerProgram& layer : program.layers) {
      const ir::Appearance& appearance = *layer.appearance;
      add(appearance.textures);
      add(appearance.mesh ? appearance.mesh->textures : snapshot::Textures());
      note_uses(appearance.body.material);
    }
  });
  std::erase_if(found, [&](const auto& each) {
    return of_numbers.contains(each.first) || !baking::fits_eight_bits(each.second.texture->view);
  });
  return found;
}

Result<StandIns> compress_textures(const snapshot::Catalog& catalog, const BakeOptions& options) {
  StandIns compressed;
  if (options.compression == Compression::None) {
    return compressed;
  }
  const TexelFormat format = options.compression == Compression::Bc3   ? TexelFormat::Bc3
                             : options.compression == Compression::Bc7 ? TexelFormat::Bc7
                                                                       : TexelFormat::Astc;
  for (const auto& [id, source] : color_textures(catalog)) {
    const auto texture = baking::compress(source.texture, source.grid, format, options.jobs);
    if (!texture) {
      return texture.error();
    }
    compressed.push_back(*texture);
  }
  return compressed;
}

Result<std::vector<std::byte>> write_pack(snapshot::Catalog& catalog, const StandIns& stand_ins,
                                          Array<pack::Listing>& listings) {
  const auto write = [&](std::span<std::byte> body) {
    snapshot::Archive archive = snapshot::Archive::writing(body);
    snapshot::Wardrobe wardrobe(default_allocator(), stand_ins);
    pack::transfer(archive, static_cast<std::uint32_t>(snapshot::kHeaderBytes + body.size()),
                   catalog, wardrobe, listings);
    return archive;
  };
  const std::size_t size = snapshot::kHeaderBytes + write({}).position();
  if (size > Pack::kMaxBytes) {
    return Error{fmt::format(
        "the pack would pass the limit of {} MiB; compress its textures, or make several packs",
        Pack::kMaxBytes >> 20)};
  }
  std::vector<std::byte> bytes(size);
  if (!write(std::span(bytes).subspan(snapshot::kHeaderBytes)).ok()) {
    return Error{kNoMemoryToBake};
  }
  snapshot::seal(pack::kFormat, bytes);
  return bytes;
}

bool has_cues(const Effect& effect) {
  bool has_any = false;
  baking::for_each_layer(baking::family_of(effect), [&](const ir::LayerProgram& layer) {
    for (const ir::EventAction* action : layer.actions()) {
      has_any |= !action->cue.empty();
    }
  });
  return has_any;
}

// `draft` is the pack without its bounds. An effect that another plays for the sake of its cues
// need show nothing.
Result<> add_bounds(const Pack& draft, Array<pack::Listing>& listings, JobSystem* jobs) {
  std::string faults;
  for (std::size_t index = 0; index < listings.size(); ++index) {
    pack::Listing& listing = listings[index];
    if (const Result<BakedBounds> bounds = baking::measure_bounds(listing.effect, jobs)) {
      listing.bounds = *bounds;
    } else if (draft.entry(index).is_root || !has_cues(listing.effect)) {
      faults += (faults.empty() ? "" : "\n") + bounds.error().message;
    }
  }
  return faults.empty() ? Result<>() : Error{faults};
}

}  // namespace

Result<std::vector<std::byte>> bake(const Library& library, std::span<const std::string> names,
                                    const BakeOptions& options) {
  Result<Array<pack::Listing>> listings = list_effects(library, names);
  if (!listings) {
    return listings.error();
  }
  snapshot::Catalog catalog(default_allocator());
  for (const pack::Listing& listing : *listings) {
    if (!catalog.add(ir::EffectSlot::program_of(listing.effect))) {
      return Error{kNoMemoryToBake};
    }
  }
  const Result<StandIns> stand_ins = compress_textures(catalog, options);
  if (!stand_ins) {
    return stand_ins.error();
  }
  // The loader has the last word on limits, and has it before any effect is played.
  Pack draft;
  if (const auto bytes = write_pack(catalog, *stand_ins, *listings);
      !bytes || draft.load(*bytes) != Status::Ok) {
    return bytes ? Error{std::string("the pack would not load: ") + draft.reason()} : bytes.error();
  }
  const Result<> bounded = add_bounds(draft, *listings, options.jobs);
  return bounded ? write_pack(catalog, *stand_ins, *listings) : bounded.error();
}

Result<BakedBounds> bake_bounds(const Effect& effect, JobSystem* jobs) {
  Result<BakedBounds> bounds = baking::measure_bounds(effect, jobs);
  if (bounds) {
    ir::EffectSlot::set_baked_bounds(effect, *bounds);
  }
  return bounds;
}

}  // namespace mote
