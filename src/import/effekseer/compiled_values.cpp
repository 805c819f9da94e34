#include "import/effekseer/compiled_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include "foreign/allowance.h"

namespace mote::importer::effekseer {
namespace {

std::vector<std::string> components(const std::string& path, std::string_view axes) {
  std::vector<std::string> paths;
  for (const char axis : axes) {
    paths.push_back(path + '.' + axis);
  }
  return axes.empty() ? std::vector{path} : paths;
}

void read_random_color(Transcript& node, const std::string& path) {
  if (node.version >= 4) {
    node.put(path + ".ColorSpace", node.in.whole(2) & 0xFFU);
  }
  for (const char* end : {".Max", ".Min"}) {
    for (const std::string& channel : components(path, "RGBA")) {
      node.put(channel + end, node.in.whole(1));
    }
  }
}

// The runtime holds a curve as samples, which become keys with straight lines between them.
void read_channel(Transcript& node, const std::string& path, double unit) {
  Cursor& in = node.in;
  node.whole_unless(path + ".StartType", 0);
  node.whole_unless(path + ".EndType", 0);
  node.numbers(path + '.', {"OffsetMax", "OffsetMin"});
  const double first = in.i32();
  const double length = in.i32();
  const double every = node.whole(path + ".Sampling");
  const std::size_t count = in.count(4);
  for (std::size_t i = 0; i < count; ++i) {
    const std::string key = fmt::format("{}.Key{}.", path, i);
    node.put(key + "Frame", first + std::min(static_cast<double>(i) * every, length));
    node.numbers(key + "Value", "", unit);
    node.put(key + "InterpolationType", 1);
  }
}

}  // namespace

void Transcript::put(const std::string& path, double value) {
  foreign::spend(600);
  fields[path] = fmt::format("{:.7g}", value);
}

void Transcript::put_name(const std::string& path, const std::vector<std::string>& names,
                          int index) {
  if (index >= 0 && index < std::ssize(names)) {
    const std::string& name = names[static_cast<std::size_t>(index)];
    foreign::spend(600 + 4 * name.size());
    fields[path] = name;
  }
}

int Transcript::whole(const std::string& path) {
  const int value = in.i32();
  put(path, value);
  return value;
}

int Transcript::whole_unless(const std::string& path, int otherwise) {
  const int value = in.i32();
  if (value != otherwise) {
    put(path, value);
  }
  return value;
}

void Transcript::numbers(const std::string& path, std::string_view axes, double unit) {
  for (const std::string& component : components(path, axes)) {
    put(component, in.f32() * unit);
  }
}

void Transcript::numbers(const std::string& path, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    put(path + name, in.f32());
  }
}

void Transcript::range(const std::string& path, std::string_view axes, double unit) {
  for (const char* end : {".Max", ".Min"}) {
    for (const std::string& component : components(path, axes)) {
      put(component + end, in.f32() * unit);
    }
  }
}

void Transcript::whole_range(const std::string& path) {
  whole(path + ".Max");
  whole(path + ".Min");
}

void Transcript::equations(const std::string& path, int count) {
  for (int i = 0; i < count; ++i) {
    whole_unless(path + ".DynamicEquation", -1);
  }
}

// The editor's speeds are angles from 45 degrees, at the two ends of a cubic.
void Transcript::speeds(const std::string& path) {
  const double a = in.f32();
  const double b = in.f32();
  const double c = in.f32();
  put(path + ".StartSpeed", std::round(std::atan(c) * kDegreesInRadian - 45));
  put(path + ".EndSpeed", std::round(std::atan(3 * a + 2 * b + c) * kDegreesInRadian - 45));
}

void Transcript::easing(const std::string& path, std::string_view axes, double unit,
                        bool has_equations, bool is_full) {
  equations(path + ".Start", has_equations ? 2 : 0);
  equations(path + ".End", has_equations ? 2 : 0);
  range(path + ".Start", axes, unit);
  range(path + ".End", axes, unit);
  if (is_full && whole(path + ".IsMiddleEnabled") > 0) {
    equations(path + ".Middle", 2);
    range(path + ".Middle", axes, unit);
  }
  if (!is_full || whole(path + ".Type") == 0) {
    speeds(path);
  }
  if (!is_full) {
    return;
  }
  const std::uint32_t groups = in.whole(4) & 0xFFFFFFU;
  for (std::size_t axis = 0; axes.size() == 3 && groups != 0x020100 && axis < 3; ++axis) {
    put(path + ".IsRandomGroupEnabled", 1);
    put(path + ".RandomGroup" + axes[axis], (groups >> (8 * axis)) & 0xFFU);
  }
  if (whole(path + ".IsIndividualTypeEnabled") > 0) {
    for (const char* axis : axes.empty() ? std::vector{"_A"} : std::vector{"X", "Y", "Z"}) {
      whole(path + ".Type" + axis);
    }
  }
}

void Transcript::number_easing(const std::string& path, double unit) {
  const bool is_full = version >= 1608;
  in.bytes(is_full ? 4 : 0);
  easing(path, "", unit, is_full, is_full);
}

void Transcript::fcurve(const std::string& path, std::string_view channels, double unit) {
  put(path + ".Keys.Timeline", version >= (channels == "S" ? 1600 : 15) ? in.i32() : 0);
  for (const char channel : channels) {
    read_channel(*this, path + ".Keys." + channel, unit);
  }
}

void Transcript::fixed_color(const std::string& path) {
  for (const std::string& channel : components(path, "RGBA")) {
    put(channel, in.whole(1));
  }
}

void Transcript::color(const std::string& path) {
  switch (whole(path + ".Type")) {
    case 0:
      return fixed_color(path + ".Fixed");
    case 1:
      return read_random_color(*this, path + ".Random");
    case 2:
      read_random_color(*this, path + ".Easing.Start");
      read_random_color(*this, path + ".Easing.End");
      return speeds(path + ".Easing");
    case 3:
      return fcurve(path + ".FCurve.FCurve", "RGBA");
    case 4:
      return gradient(path + ".Gradient");
    default:
      return in.spoil();
  }
}

void Transcript::gradient(const std::string& path) {
  for (std::size_t i = 0, count = in.count(20); i < count; ++i) {
    numbers(repeated(path + ".ColorMarkers.Key", i) + '.',
            {"Position", "ColorR", "ColorG", "ColorB", "Intensity"});
  }
  for (std::size_t i = 0, count = in.count(8); i < count; ++i) {
    numbers(repeated(path + ".AlphaMarkers.Key", i) + '.', {"Position", "Alpha"});
  }
}

}  // namespace mote::importer::effekseer
