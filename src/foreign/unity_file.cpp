#include "foreign/unity_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/unity_yaml.h"

namespace mote::foreign {
namespace {

// A file that was cut at the end of a line still parses, but lacks objects that it lists.
std::optional<Fault> find_lost_object(const UnityFile& file) {
  for (const auto& [id, fields] : file.objects()) {
    const Value parts = fields["m_StaticEditorFlags"] ? fields["m_Component"]
                        : fields["m_UIPosition"]      ? fields["m_Children"]
                                                      : Value();
    for (const Value part : parts) {
      const Value reference = part["fileID"] ? part : part.first();
      if (reference["fileID"].text() != "0" && !reference["guid"] && !file.follow(reference)) {
        return Fault{.cause = fmt::format("the object {} is missing, so the file may be cut short",
                                          description::quote(reference["fileID"].text())),
                     .line = part.line()};
      }
    }
  }
  return std::nullopt;
}

std::vector<double> key_values(Value curve, double scale) {
  std::vector<double> values;
  for (const Value key : curve["m_Curve"]) {
    values.push_back(key["value"].number_or(1) * scale);
  }
  return values.empty() ? std::vector{scale} : values;
}

}  // namespace

Read<UnityFile> UnityFile::read(std::string bytes) {
  if (is_unity_binary(bytes)) {
    return Fault{"Unity saved it in its binary form",
                 "In Unity's Editor settings, set Asset Serialization to Force Text."};
  }
  Read<Tree> tree = parse_unity_yaml(clean_text(std::move(bytes)));
  if (!tree) {
    return tree.error();
  }
  UnityFile file;
  file.tree_ = std::move(*tree);
  for (const Value object : file.tree_.root()) {
    if (object.first().kind() == Kind::Map) {
      spend(200);
      file.objects_.push_back({object.key(), object.first()});
      file.by_id_.emplace(object.key(), object.first());
    }
  }
  if (file.objects_.empty()) {
    return Fault{"it holds no Unity objects"};
  }
  if (std::optional<Fault> fault = find_lost_object(file)) {
    return *fault;
  }
  return file;
}

Value UnityFile::follow(Value reference) const {
  const Value id = reference["fileID"];
  spend(30 + id.text().size());
  const auto found = by_id_.find(id.text());
  return !id || reference["guid"] || found == by_id_.end() ? Value() : found->second;
}

// Before Unity 2017 an entry is `{first: {name}, second}`, and since then `{name: value}`.
std::vector<std::pair<std::string_view, Value>> unity_properties(Value group) {
  std::vector<std::pair<std::string_view, Value>> properties;
  for (const Value entry : group) {
    const Value named = entry.key().empty() ? entry.first() : entry;
    if (const Value old_name = entry["first"]["name"]) {
      properties.emplace_back(old_name.text(), entry["second"]);
    } else {
      properties.emplace_back(named.key(), named);
    }
  }
  return properties;
}

UnityRange unity_range(Value curve, double usual) {
  enum State { Constant, Curve, TwoCurves, TwoConstants };
  const Value number = curve["scalar"].otherwise(curve);
  const double scalar = number.number_or(usual);
  const double state = curve["minMaxState"].number_or(Constant);
  if (state == +Constant) {
    return {scalar, scalar, true, number.line()};
  }
  // Before Unity 5.6, two constants were saved as two level curves.
  std::vector<double> values = {scalar, curve["minScalar"].number_or(0)};
  if (state != +TwoConstants || !curve["minScalar"]) {
    values = key_values(curve["maxCurve"], scalar);
    if (state != +Curve) {
      const std::vector<double> lower = key_values(curve["minCurve"], scalar);
      values.insert(values.end(), lower.begin(), lower.end());
    }
  }
  const auto [least, most] = std::ranges::minmax(values);
  return {least, most, least == most, number.line()};
}

}  // namespace mote::foreign
