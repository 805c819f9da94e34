#include "critic/formats/survey.h"

#include <fmt/core.h>

#include <system_error>
#include <utility>

#include "assets/file_bytes.h"
#include "description/wording.h"
#include "foreign/files.h"
#include "foreign/unity_yaml.h"

namespace mote::critic {
namespace {

Survey survey_of(Outlines outlines) {
  return outlines ? Survey{.effects = std::move(*outlines)} : Survey{.faults = {outlines.error()}};
}

// Terrain, lighting and navigation data stay binary whatever the project's setting, and some
// packages keep their settings as JSON.
bool is_other_data(const Candidate& file, std::string_view bytes) {
  return !file.was_named && foreign::extension_of(file.path) == ".asset" &&
         (foreign::is_unity_binary(bytes) ||
          (bytes.starts_with('{') &&
           foreign::parse_bracketed(foreign::clean_text(std::string(bytes))))) &&
         bytes.find("ParticleSystem") == std::string_view::npos;
}

Outlines outline_unity(const Candidate& file, std::string text, Neighbours& neighbours) {
  const foreign::Read<foreign::UnityFile> unity = foreign::UnityFile::read(std::move(text));
  if (!unity) {
    return unity.error();
  }
  if (file.format == kPrefab) {
    return outline_prefab(file, *unity, neighbours);
  }
  if (file.format == kGraph) {
    return outline_graph(file, *unity);
  }
  std::vector<Outline> materials;
  for (const auto& [id, fields] : unity->objects()) {
    if (fields.key() == "Material") {
      const std::string name(fields["m_Name"].text());
      Look look = read_unity_material(fields, file, neighbours).look;
      look.width = neighbours.widest_use(file);
      materials.push_back(
          outline_of_look("material", name.empty() ? stem_of(file) : name, fields.line(), look));
    }
  }
  return materials;
}

std::optional<Survey> survey_text(const Candidate& file, std::string text, Neighbours& neighbours) {
  switch (file.format) {
    case kMote:
      return survey_mote(file, text, neighbours.access());
    case kShader:
      return survey_of(outline_shader(file, text));
    case kScript:
      return survey_of(outline_script(file, text));
    case kGodot: {
      const foreign::Read<foreign::GodotFile> scene = foreign::GodotFile::read(std::move(text));
      return survey_of(scene ? Outlines(outline_godot(file, *scene, neighbours)) : scene.error());
    }
    default:
      return survey_of(outline_unity(file, std::move(text), neighbours));
  }
}

}  // namespace

std::optional<Survey> survey_file(const Candidate& file, Neighbours& neighbours) {
  if (file.fault) {
    return survey_of(*file.fault);
  }
  if (file.format == kImage || file.format == kUasset) {
    return survey_of(file.format == kImage ? outline_image(file, neighbours.access())
                                           : outline_uasset(file, neighbours.access()));
  }
  foreign::Read<std::string> bytes = foreign::read_file(file.path, neighbours.access());
  if (!bytes) {
    return survey_of(bytes.error());
  }
  if (file.format == 0) {
    return survey_of(foreign::Fault{"no rule knows files with this extension",
                                    "Name its folder, and such files are passed over."});
  }
  if (is_other_data(file, *bytes)) {
    return std::nullopt;
  }
  std::string text =
      foreign::is_unity_binary(*bytes) ? std::move(*bytes) : foreign::clean_text(std::move(*bytes));
  std::vector<Suppression> suppressions = find_suppressions(text);
  std::optional<Survey> survey = survey_text(file, std::move(text), neighbours);
  if (survey) {
    survey->suppressions = std::move(suppressions);
  }
  return survey;
}

std::string stem_of(const Candidate& file) {
  return assets::path_text(file.path.stem());
}

std::string place_of(const Candidate& file) {
  const std::filesystem::path folder = assets::to_path(file.absolute).parent_path();
  std::error_code error;
  const bool is_top = exists(folder / ".git", error) || exists(folder / "project.godot", error);
  return (is_top ? "" : slashed(folder.filename()) + " ") + stem_of(file);
}

Outline outline_of_look(std::string_view noun, std::string_view name, int line, const Look& look) {
  return outline_of({.label = fmt::format("{} {}", noun, description::quote(name)),
                     .topic = std::string(name),
                     .line = line,
                     .look = look});
}

}  // namespace mote::critic
