#include "critic/config.h"

#include <fmt/core.h>

#include <system_error>

#include "assets/file_bytes.h"

namespace mote::critic {
namespace {

constexpr std::size_t kMostConfigItems = 10'000;

std::filesystem::path nearest_config(const std::filesystem::path& path) {
  std::error_code error;
  for (std::filesystem::path folder = assets::to_path(absolute_text(path));;
       folder = folder.parent_path()) {
    if (std::filesystem::path file = folder / ".mote-lint.yaml"; exists(file, error)) {
      return file;
    }
    if (!folder.has_relative_path() || exists(folder / ".git", error)) {
      return {};
    }
  }
}

// Such a config is the project's own, and not that of a mod in it.
bool lies_above(const std::filesystem::path& config, const std::filesystem::path& folder) {
  std::error_code error;
  for (auto inner = canonical(folder, error); inner.has_relative_path();) {
    inner = inner.parent_path();
    if (equivalent(inner, config.parent_path(), error)) {
      return true;
    }
  }
  return false;
}

GlobList read_globs(const DataFile::Value& list, const std::filesystem::path& folder) {
  GlobList globs(folder);
  for (const DataFile::Value& item : list.items(kMostConfigItems)) {
    globs.add(item.text().value_or(""));
  }
  return globs;
}

const Rule* known_rule(std::string_view id, const DataFile::Value& place) {
  const Result<const Rule*> rule = find_rule(id);
  if (!rule) {
    place.fail(rule.error().message);
  }
  return rule ? *rule : nullptr;
}

void read_severities(const DataFile::Value& map, Config& config) {
  constexpr std::string_view kWords[] = {"warning", "error", "critical", "off"};
  for (const std::string& id : map.keys()) {
    const Rule* rule = known_rule(id, map[id]);
    const std::optional<std::size_t> word = map[id].word(kWords);
    if (rule != nullptr && word) {
      config.severities[rule->id] = *word < kSeverityWords.size()
                                        ? std::optional(static_cast<lint::Severity>(*word))
                                        : std::nullopt;
    }
  }
}

void read_limits(const DataFile::Value& map, Limits& limits) {
  map.expect_keys({"spawnRate", "particles", "width", "textureSide"});
  limits.spawn_rate = map["spawnRate"].number(1, 1e9).value_or(limits.spawn_rate);
  limits.particles = map["particles"].number(1, 1e9).value_or(limits.particles);
  limits.width = map["width"].number(0, 1e9).value_or(limits.width);
  limits.texture_side = map["textureSide"].number(1, 1e9).value_or(limits.texture_side);
}

void read_waiver(const DataFile::Value& map, const std::filesystem::path& folder, Config& config) {
  map.expect_keys({"rule", "files", "reason"});
  const std::optional<std::string> id = map["rule"].text();
  const std::string reason = map["reason"].text().value_or("");
  if (!map["rule"] || !map["files"] || reason.find_first_not_of(' ') == std::string::npos) {
    map.fail("each entry of 'ignore' needs a 'rule', its 'files' and a 'reason'");
  }
  if (const Rule* rule = id ? known_rule(*id, map["rule"]) : nullptr) {
    config.waivers.push_back({rule->id, read_globs(map["files"], folder)});
  }
}

void set_platform(lint::Platform platform, Config& config) {
  config.platform = platform;
  config.limits = platform == lint::Platform::Mobile ? kPhoneLimits : Limits{};
}

}  // namespace

std::optional<lint::Severity> Config::severity_of(const Rule& rule) const {
  if (rule.mobile_only && platform != lint::Platform::Mobile) {
    return std::nullopt;
  }
  const auto changed = severities.find(rule.id);
  return changed == severities.end() ? rule.severity : changed->second;
}

void check_version(const DataFile::Value& root) {
  const double version = root["version"].number(1, 1e9).value_or(1);
  if (version != 1) {
    root["version"].fail(
        fmt::format("this file is in version {}, and this Mote reads 1; update Mote", version));
  }
}

Result<Config> load_config(const std::filesystem::path& first_path, const lint::Options& options) {
  Config config;
  set_platform(options.platform.value_or(lint::Platform::Desktop), config);
  config.baseline = options.baseline;
  const std::filesystem::path path =
      options.config.empty() ? nearest_config(first_path) : options.config;
  if (path.empty()) {
    return config;
  }
  config.file = path;
  if (options.config.empty() && options.confinement && !lies_above(path, *options.confinement)) {
    config.confinement = options.confinement;
  }
  const Result<DataFile, LoadError> file = DataFile::read(path, config.confinement);
  if (!file) {
    return Error{file.error().message};
  }
  const std::filesystem::path folder = assets::to_path(absolute_text(path)).parent_path();
  const DataFile::Value root = file->root();
  root.expect_keys({"version", "platform", "baseline", "exclude", "rules", "limits", "ignore"});
  check_version(root);
  constexpr std::string_view kPlatforms[] = {"desktop", "mobile"};
  const auto written = static_cast<lint::Platform>(root["platform"].word(kPlatforms).value_or(0));
  set_platform(options.platform.value_or(written), config);
  if (const auto baseline = root["baseline"].path(); baseline && config.baseline.empty()) {
    config.baseline = *baseline;
  }
  config.excluded = read_globs(root["exclude"], folder);
  read_severities(root["rules"], config);
  read_limits(root["limits"], config.limits);
  for (const DataFile::Value& entry : root["ignore"].items(kMostConfigItems)) {
    read_waiver(entry, folder, config);
  }
  if (const auto checked = file->check(); !checked) {
    return Error{checked.error().message};
  }
  return config;
}

}  // namespace mote::critic
