#include "import/effekseer/sheet.h"

#include <algorithm>
#include <cmath>
#include "foreign/allowance.h"

namespace mote::importer::effekseer {
namespace {

// The path of the control that a field is part of.
std::string setting_of(const std::string& path) {
  constexpr std::string_view kParts[] = {"X",
                                         "Y",
                                         "Z",
                                         "W",
                                         "R",
                                         "G",
                                         "B",
                                         "A",
                                         "Center",
                                         "Max",
                                         "Min",
                                         "DrawnAs",
                                         "Value",
                                         "Infinite",
                                         "ColorSpace",
                                         "Keys",
                                         "ColorMarkers",
                                         "AlphaMarkers"};
  if (const std::size_t equation = path.find(".DynamicEquation"); equation != std::string::npos) {
    return setting_of(path.substr(0, equation)) + ".DynamicEquation";
  }
  for (std::size_t dot = path.find('.'); dot != std::string::npos;) {
    const std::size_t end = path.find('.', dot + 1);
    const std::string part = path.substr(dot + 1, end - dot - 1);
    if (std::ranges::find(kParts, part) != std::end(kParts)) {
      return path.substr(0, dot);
    }
    if (part.starts_with("KeyValue")) {
      return path.substr(0, end);
    }
    dot = end;
  }
  return path;
}

// The same for every slot of a force field, and for every value of a material.
std::string name_in_report(std::string path) {
  constexpr std::string_view kField = "LocalForceField";
  if (const std::size_t at = path.find(kField); at != std::string::npos) {
    path.erase(at + kField.size(), 1);
  }
  return path.substr(0, path.find(".KeyValue"));
}

// What the editor saves for its own display, or for a curve with no keys.
bool is_no_setting(std::string_view path, std::string_view text) {
  return path == "Name" || path.ends_with(".Center") || path.ends_with(".DrawnAs") ||
         path.ends_with(".Sampling") || path.ends_with(".Timeline") ||
         (text == "-1" && path.find(".DynamicEquation") != std::string_view::npos);
}

}  // namespace

double Sheet::number(const std::string& path, double otherwise) {
  const double value = number_in(fields_, path, otherwise);
  if (fields_.contains(path)) {
    differs_[path] = std::abs(value - otherwise) > 1e-5 * std::abs(otherwise);
  }
  return value;
}

int Sheet::whole(const std::string& path, int otherwise) {
  return static_cast<int>(std::lround(number(path, otherwise)));
}

std::string Sheet::text(const std::string& path) {
  differs_[path] = true;
  return peek(path);
}

std::string Sheet::peek(const std::string& path) const {
  const auto found = fields_.find(path);
  return found != fields_.end() ? found->second : "";
}

Span Sheet::range(const std::string& path, double otherwise) {
  const double low = number(path + ".Min", otherwise);
  const double high = number(path + ".Max", otherwise);
  return {std::min(low, high), std::max(low, high)};
}

Triple Sheet::triple(const std::string& path, const Triple& otherwise) {
  return {number(path + ".X", otherwise[0]), number(path + ".Y", otherwise[1]),
          number(path + ".Z", otherwise[2])};
}

bool Sheet::has(std::string_view prefix) const {
  foreign::spend(200);
  const auto inner = fields_.lower_bound(std::string(prefix) + '.');
  return fields_.contains(prefix) || (inner != fields_.end() && is_within(inner->first, prefix));
}

int Sheet::choose(const std::string& path, int otherwise,
                  std::initializer_list<std::string_view> modes) {
  const int chosen = whole(path, otherwise);
  const std::string parent = path.substr(0, path.rfind('.') + 1);
  int value = 0;
  for (const std::string_view mode : modes) {
    if (value++ != chosen && !mode.empty()) {
      idle_unless_read(parent + std::string(mode));
    }
  }
  if (chosen < 0 || chosen >= value) {
    unsupported(path, "Mote does not know this mode");
    return otherwise;
  }
  return chosen;
}

void Sheet::approximate(std::string prefix, std::string_view how) {
  foreign::spend(100);
  verdicts_.try_emplace({Fate::Approximated, std::move(prefix)}, how);
}

void Sheet::unsupported(std::string prefix, std::string_view why) {
  foreign::spend(100);
  verdicts_.try_emplace({Fate::Unsupported, std::move(prefix)}, why);
}

void Sheet::idle(std::string prefix, std::string_view why) {
  foreign::spend(100);
  verdicts_.try_emplace({Fate::Idle, std::move(prefix)}, why);
}

void Sheet::idle_unless_read(std::string prefix, std::string_view why) {
  foreign::spend(100);
  verdicts_.try_emplace({Fate::Unread, std::move(prefix)}, why);
}

void Sheet::report(Ledger& ledger, const std::string& owner) const {
  constexpr std::size_t kLongestValue = 80;
  struct Control {
    std::string value;
    bool was_read = false;
  };
  std::map<std::string, Control> controls;
  for (const auto& [path, text] : fields_) {
    const auto read = differs_.find(path);
    if (is_no_setting(path, text) || (read != differs_.end() && !read->second)) {
      continue;
    }
    foreign::spend(500 + 10 * path.size());
    const std::string setting = setting_of(path);
    Control& control = controls[setting];
    control.was_read = control.was_read || read != differs_.end();
    if (control.value.size() < kLongestValue) {
      control.value += control.value.empty() ? "" : " ";
      control.value += path.size() > setting.size() ? path.substr(setting.size() + 1) + '=' : "";
      control.value += text;
    }
  }
  for (const auto& [path, control] : controls) {
    const std::string name = name_in_report(path);
    Settings settings(ledger, owner, "");
    settings.enter(name, control.value);
    judge(settings, name, path, control.was_read);
  }
}

void Sheet::judge(Settings& settings, const std::string& name, const std::string& path,
                  bool was_read) const {
  const std::pair<const Verdict, std::string>* found = nullptr;
  foreign::spend(10 * verdicts_.size());
  bool is_unchosen = false;
  for (const auto& verdict : verdicts_) {
    const Fate fate = verdict.first.fate;
    const bool applies = fate == Fate::Unread ? !was_read : fate == Fate::Idle || !is_unchosen;
    // What was not read has not been approximated.
    if (applies && is_within(path, verdict.first.prefix) &&
        (was_read || fate != Fate::Approximated)) {
      found = &verdict;
      is_unchosen = is_unchosen || fate == Fate::Unread;
    }
  }
  if (found == nullptr) {
    if (was_read) {
      settings.exact(name);
    } else if (name.ends_with(".DynamicEquation")) {
      settings.unsupported(name, "its equation is not read, so the plain value is used");
    }
  } else if (found->first.fate == Fate::Approximated) {
    settings.approximate(name, found->second);
  } else if (found->first.fate == Fate::Unsupported) {
    settings.unsupported(name, found->second);
  } else {
    settings.idle(name, found->second);
  }
}

}  // namespace mote::importer::effekseer
