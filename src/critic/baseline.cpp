#include "critic/baseline.h"

#include <fmt/core.h>

#include "assets/file_bytes.h"
#include "critic/config.h"
#include "critic/json.h"
#include "format/limits.h"
#include "mote/internal/data_file.h"

namespace mote::critic {
namespace {

// As JSON, so that it is the same before and after a trip through the file.
std::string identity_of(const std::filesystem::path& file, const std::string& rule,
                        const std::string& subject) {
  return json_text(Json::array({absolute_text(file), rule, subject}));
}

}  // namespace

Result<Baseline> Baseline::load(const std::filesystem::path& file,
                                const std::optional<std::filesystem::path>& confinement) {
  const Result<DataFile, LoadError> data = DataFile::read(file, confinement);
  if (!data) {
    return Error{data.error().message};
  }
  const DataFile::Value root = data->root();
  root.expect_keys({"version", "accepted"});
  check_version(root);
  Baseline baseline;
  for (const DataFile::Value& entry : root["accepted"].items(format::kMaxNodes)) {
    entry.expect_keys({"file", "rule", "subject"});
    const auto path = entry["file"].path();
    const auto rule = entry["rule"].text();
    const auto subject = entry["subject"].text();
    if (path && rule && subject) {
      ++baseline.counts_[identity_of(*path, *rule, *subject)];
    } else {
      entry.fail("each entry needs a 'file', a 'rule' and a 'subject'; write the baseline again");
    }
  }
  if (const auto checked = data->check(); !checked) {
    return Error{checked.error().message};
  }
  return baseline;
}

bool Baseline::take(const lint::Finding& finding) {
  if (counts_.empty()) {
    return false;
  }
  const auto found =
      counts_.find(identity_of(assets::to_path(finding.file), finding.rule, finding.subject));
  if (found == counts_.end() || found->second == 0) {
    return false;
  }
  --found->second;
  return true;
}

}  // namespace mote::critic

namespace mote::lint {

Result<std::string> to_baseline(const Report& report, const std::filesystem::path& file) {
  using namespace critic;
  const auto whole = [](const std::filesystem::path& path) {
    return assets::to_path(absolute_text(path));
  };
  const std::filesystem::path folder = whole(file).parent_path();
  // An entry to a line, so that it merges well.
  std::string entries;
  for (const Finding& finding : report.findings) {
    if (finding.rule != kUnreadableFile) {
      const auto relative = whole(assets::to_path(finding.file)).lexically_relative(folder);
      entries += entries.empty() ? "\n  " : ",\n  ";
      entries += json_text(
          {{"file", slashed(relative)}, {"rule", finding.rule}, {"subject", finding.subject}});
    }
  }
  std::string text = fmt::format("{{\"version\": 1, \"accepted\": [{}\n]}}\n", entries);
  if (text.size() > format::kMaxFileBytes) {
    return Error{fmt::format("the baseline would pass {} MiB; turn the commonest rules off first",
                             format::kMaxFileMebibytes)};
  }
  return text;
}

}  // namespace mote::lint
