#include "mote/lint.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "critic/baseline.h"
#include "critic/comments.h"
#include "critic/config.h"
#include "critic/formats/survey.h"
#include "critic/walk.h"
#include "foreign/allowance.h"
#include "foreign/files.h"

namespace mote::critic {
namespace {

// Judges one file.
class Judge {
 public:
  Judge(const Candidate& file, const Config& config, lint::Report& report)
      : file_(file), config_(config), report_(report) {}

  std::vector<lint::Finding> judge(Survey survey) && {
    suppressions_ = std::move(survey.suppressions);
    for (const foreign::Fault& fault : survey.faults) {
      add(**find_rule(kUnreadableFile), "the file", fault.line,
          {{fault.line}, "cannot be read: " + fault.cause}, fault.fix);
    }
    for (const Outline& effect : survey.effects) {
      for (const Rule& rule : rules()) {
        if ((rule.formats & file_.format) != 0) {
          apply(rule, effect);
        }
      }
    }
    judge_suppressions(survey.faults.empty());
    std::ranges::stable_sort(findings_, {}, &lint::Finding::line);
    return std::move(findings_);
  }

 private:
  void apply(const Rule& rule, const Outline& effect) {
    const auto apply_to = [&](auto check, const auto& subject) {
      if (const Verdict verdict = check != nullptr ? check(subject, config_.limits) : Verdict()) {
        add(rule, subject.label, subject.line, *verdict, rule.fix);
      }
    };
    apply_to(rule.of_effect, effect);
    for (const Emitter& emitter : effect.emitters) {
      apply_to(rule.of_emitter, emitter);
    }
  }

  void judge_suppressions(bool was_read) {
    for (const Suppression& comment : std::exchange(suppressions_, {})) {
      const bool is_idle = comment.rule != nullptr && !comment.used && was_read &&
                           config_.severity_of(*comment.rule);
      if (comment.rule == nullptr || is_idle) {
        const Rule& rule = **find_rule(is_idle ? kUnusedSuppression : kBadSuppression);
        add(rule, "the suppression", comment.line,
            {{comment.line},
             is_idle ? fmt::format("finds no {} to ignore", comment.rule->id) : comment.fault},
            rule.fix);
      }
    }
  }

  // A comment covers a finding by its line, or by that of its subject.
  bool is_suppressed(const Rule& rule, int line, int subject_line) {
    bool found = false;
    for (Suppression& comment : suppressions_) {
      const auto covers = [&comment](int at) { return at >= comment.first && at <= comment.last; };
      if (comment.rule == &rule && (covers(line) || covers(subject_line))) {
        found = comment.used = true;
      }
    }
    return found || std::ranges::any_of(config_.waivers, [&](const Waiver& waiver) {
             return waiver.rule == rule.id && waiver.files.covers(file_.absolute);
           });
  }

  void add(const Rule& rule, const std::string& subject, int subject_line,
           const Complaint& complaint, std::string_view fix) {
    const std::optional<lint::Severity> severity = config_.severity_of(rule);
    if (!severity) {
      return;
    }
    const auto& [line, key] = complaint.setting;
    if (is_suppressed(rule, line, subject_line)) {
      ++report_.suppressed;
      return;
    }
    findings_.push_back(
        {.rule = std::string(rule.id),
         .severity = *severity,
         .file = slashed(file_.path),
         .line = std::max(line, 1),
         .subject = subject,
         .message = fmt::format("{} {}{} {}", subject, complaint.words,
                                complaint.words.ends_with('?') ? "" : ".", rule.reason),
         .fix = key.empty() ? std::string(fix) : fmt::format("{} See {}.", fix, key)});
  }

  const Candidate& file_;
  const Config& config_;
  lint::Report& report_;
  std::vector<Suppression> suppressions_;
  std::vector<lint::Finding> findings_;
};

}  // namespace
}  // namespace mote::critic

namespace mote::lint {

bool Report::failed() const {
  return std::ranges::any_of(
      findings, [](const Finding& finding) { return finding.severity >= Severity::Error; });
}

namespace {

// `survey_of` gives what is in a file, or nothing for one to pass over.
template <class SurveyOf>
Result<Report> judge_files(std::span<const std::filesystem::path> paths, const Options& options,
                           SurveyOf survey_of) {
  using namespace critic;
  const Result<Config> config = load_config(paths.empty() ? "." : paths.front(), options);
  if (!config) {
    return config.error();
  }
  Report report;
  if (!config->file.empty()) {
    report.sources.push_back(config->file);
  }
  Result<Baseline> baseline = Baseline();
  if (options.use_baseline && !config->baseline.empty()) {
    baseline = Baseline::load(config->baseline,
                              options.baseline.empty() ? config->confinement : std::nullopt);
    report.sources.push_back(config->baseline);
  }
  if (!baseline) {
    return baseline.error();
  }
  const Result<assets::FileAccess> access =
      options.confinement ? assets::FileAccess::confined_to(*options.confinement)
                          : assets::FileAccess();
  if (!access) {
    return access.error();
  }
  Neighbours neighbours(*access);
  // Materials are judged last, when their uses are known.
  std::vector<Candidate> files = find_candidates(paths, config->excluded, *access);
  std::ranges::stable_partition(files,
                                [](const Candidate& file) { return file.format != kMaterial; });
  for (const Candidate& file : files) {
    std::optional<Survey> survey;
    if (auto fault = foreign::fault_in([&] { survey = survey_of(file, neighbours); })) {
      survey = Survey{.faults = {std::move(*fault)}};
    }
    if (!survey) {
      continue;
    }
    ++report.files;
    report.sources.push_back(file.path);
    for (Finding& finding : Judge(file, *config, report).judge(std::move(*survey))) {
      if (baseline->take(finding)) {
        ++report.in_baseline;
      } else {
        report.findings.push_back(std::move(finding));
      }
    }
  }
  std::ranges::stable_sort(report.findings, {}, &Finding::file);
  return report;
}

}  // namespace

Result<Report> run(std::span<const std::filesystem::path> paths, const Options& options) {
  return judge_files(paths, options, critic::survey_file);
}

Result<Report> run_on_text(std::string_view text, const std::filesystem::path& file,
                           const Options& options) {
  const std::string clean = foreign::clean_text(std::string(text));
  return judge_files({&file, 1}, options,
                     [&](const critic::Candidate& named, const critic::Neighbours& neighbours) {
                       std::optional<critic::Survey> survey =
                           survey_mote(named, clean, neighbours.access());
                       if (survey) {
                         survey->suppressions = critic::find_suppressions(clean);
                       }
                       return survey;
                     });
}

}  // namespace mote::lint
