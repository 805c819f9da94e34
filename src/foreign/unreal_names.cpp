#include "foreign/unreal_names.h"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "foreign/allowance.h"
#include "foreign/byte_reader.h"
#include "foreign/limits.h"
#include "format/source_text.h"

namespace mote::foreign {
namespace {

constexpr std::uint32_t kPackageTag = 0x9E2A83C1;

// The summary's own version counts down. The others are those of the objects.
constexpr int kOldestSummary = -6;
constexpr int kSummaryOfUnreal5 = -8;
constexpr int kNewestSummary = -9;
constexpr int kUnreal4WithNameHashes = 504;
constexpr int kUnreal5WithSavedHash = 1016;

// Its length counts a closing zero, and is negative for UTF-16.
std::optional<std::string> read_package_string(ByteReader& in) {
  const std::int64_t length = in.i32();
  const auto units = static_cast<std::size_t>(std::abs(length));
  if (units > kMaxNameLength) {
    return std::nullopt;
  }
  std::string text = length < 0 ? format::from_utf16(in.bytes(2 * units), false) : in.bytes(units);
  if (text.ends_with('\0')) {
    text.pop_back();
  }
  return in.spent() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace

Read<std::vector<std::string>> read_unreal_names(std::istream& stream) {
  const Fault damaged{"its header is damaged or cut short"};
  ByteReader in(stream);
  if (in.u32() != kPackageTag) {
    return Fault{"it does not start as an Unreal package does"};
  }
  const int summary = in.i32();
  if (!in.spent() && (summary > kOldestSummary || summary < kNewestSummary)) {
    return Fault{fmt::format("its header is in version {}, and Mote reads {} to {}", summary,
                             kOldestSummary, kNewestSummary),
                 "Save an old asset again in the editor. For a new one, update Mote."};
  }
  in.skip(4);  // the version of Unreal 3
  const int unreal4 = in.i32();
  const int unreal5 = summary <= kSummaryOfUnreal5 ? in.i32() : 0;
  if (!in.spent() && unreal4 == 0) {
    return Fault{"it is cooked, and so does not say its version", "Use the editor's own asset."};
  }
  in.skip(4);  // the licensee's version
  std::uint32_t header_size = 0;
  if (unreal5 >= kUnreal5WithSavedHash) {
    in.skip(20);
    header_size = in.u32();
  }
  in.skip(std::uint64_t{20} * in.u32());  // a GUID and a version for each system of the engine
  if (unreal5 < kUnreal5WithSavedHash) {
    header_size = in.u32();
  }
  const bool has_package_name = read_package_string(in).has_value();
  in.skip(4);  // flags
  const std::uint32_t count = in.u32();
  in.seek(in.u32());
  if (!has_package_name || in.spent() || header_size > in.size() || count > kMaxNames) {
    return damaged;
  }
  std::vector<std::string> names;
  while (names.size() < count) {
    std::optional<std::string> name = read_package_string(in);
    if (!name) {
      return damaged;
    }
    spend(200 + 2 * name->size());
    names.push_back(std::move(*name));
    in.bytes(unreal4 >= kUnreal4WithNameHashes ? 4 : 0);  // a seek would empty the stream's buffer
  }
  return names;
}

}  // namespace mote::foreign
