// From a file to the outlines of the effects in it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "critic/comments.h"
#include "critic/formats/neighbours.h"
#include "critic/outline.h"
#include "critic/walk.h"
#include "foreign/fault.h"

namespace mote::critic {

struct Survey {
  std::vector<Outline> effects;
  std::vector<foreign::Fault> faults;
  std::vector<Suppression> suppressions;
};

// None for a file that only shares an extension with a format, such as a CI job's YAML.
std::optional<Survey> survey_file(const Candidate& file, Neighbours& neighbours);

// The rest serve `survey_file`, one for each format.

using Outlines = foreign::Read<std::vector<Outline>>;

std::optional<Survey> survey_mote(const Candidate& file, const std::string& text,
                                  const assets::FileAccess& access);
std::vector<Outline> outline_prefab(const Candidate& file, const foreign::UnityFile& prefab,
                                    Neighbours& neighbours);
std::vector<Outline> outline_graph(const Candidate& file, const foreign::UnityFile& graph);
std::vector<Outline> outline_godot(const Candidate& file, const foreign::GodotFile& scene,
                                   Neighbours& neighbours);
Outlines outline_uasset(const Candidate& file, const assets::FileAccess& access);
Outlines outline_shader(const Candidate& file, std::string_view text);
Outlines outline_script(const Candidate& file, std::string_view text);
Outlines outline_image(const Candidate& file, const assets::FileAccess& access);

// The file's name without its extension.
std::string stem_of(const Candidate& file);

// That, and the name of its folder, unless that is the whole project's.
std::string place_of(const Candidate& file);

// For a material, a shader or a texture, which shows only a look.
Outline outline_of_look(std::string_view noun, std::string_view name, int line, const Look& look);

}  // namespace mote::critic
