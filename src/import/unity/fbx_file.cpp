#include "import/unity/fbx_file.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "foreign/allowance.h"
#include "foreign/limits.h"
#include "foreign/little_endian.h"
#include "format/number_text.h"

namespace mote::importer::unity {
namespace {

using foreign::kMaxNesting;
using foreign::little_endian;

constexpr std::size_t kMostFbxRecords = 1'000'000;
constexpr std::size_t kMostFbxNumbers = 20'000'000;

// After a fault nothing is left to read, so that every loop ends by itself.
class FbxParser {
 public:
  explicit FbxParser(std::string_view bytes) : whole_(bytes), rest_(bytes) {}

  foreign::Read<FbxRecord> parse() {
    FbxRecord root;
    if (rest_.starts_with("Kaydara FBX Binary")) {
      take(23);
      offset_width_ = little_endian(take(4)) >= 7500 ? 8 : 4;
      while (read_binary(root, 0)) {
      }
    } else {
      read_text(root, 0);
    }
    if (has_failed_) {
      return foreign::Fault{"it is cut short, corrupt, or has over 20,000,000 numbers"};
    }
    return root;
  }

 private:
  void require(bool holds) {
    has_failed_ = has_failed_ || !holds || numbers_ > kMostFbxNumbers || records_ > kMostFbxRecords;
    rest_ = has_failed_ ? std::string_view() : rest_;
  }

  std::string_view take(std::uint64_t count) {
    require(count <= rest_.size());
    foreign::spend(30 + std::min<std::size_t>(count, rest_.size()));
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  static std::size_t width_of(char type) {
    return type == 'd' || type == 'l' ? 8 : type == 'f' || type == 'i' ? 4 : type == 'y' ? 2 : 1;
  }

  static double number_in(char type, std::string_view bytes) {
    const std::uint64_t bits = little_endian(bytes);
    const auto low = static_cast<std::uint32_t>(bits);
    return type == 'd'   ? std::bit_cast<double>(bits)
           : type == 'f' ? std::bit_cast<float>(low)
           : type == 'i' ? static_cast<double>(static_cast<std::int32_t>(low))
                         : static_cast<double>(static_cast<std::int64_t>(bits));
  }

  void read_array(char type, FbxRecord& record) {
    const std::uint64_t count = little_endian(take(4));
    const bool is_packed = little_endian(take(4)) != 0;
    std::string_view bytes = take(little_endian(take(4)));
    numbers_ += count;
    require(true);
    foreign::spend(has_failed_ ? 0 : 30 * count);
    const std::size_t width = width_of(type);
    std::string unpacked(is_packed && !has_failed_ ? count * width : 0, '\0');
    if (!unpacked.empty()) {
      uLongf size = unpacked.size();
      require(uncompress(reinterpret_cast<Bytef*>(unpacked.data()), &size,
                         reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) == Z_OK);
      bytes = unpacked;
    }
    require(bytes.size() >= count * width);
    for (std::size_t index = 0; !has_failed_ && index < count; ++index) {
      record.numbers.push_back(number_in(type, bytes.substr(index * width, width)));
    }
  }

  // It returns false at the empty record that ends a list.
  bool read_binary(FbxRecord& parent, std::size_t depth) {
    const std::uint64_t end = little_endian(take(offset_width_));
    const std::uint64_t properties = little_endian(take(offset_width_));
    take(offset_width_);
    const std::string_view name = take(little_endian(take(1)));
    ++records_;
    foreign::spend(200);
    require(depth < kMaxNesting && end <= whole_.size());
    if (end == 0 || has_failed_) {
      return false;
    }
    FbxRecord& record = parent.records.emplace_back();
    record.name = name;
    for (std::uint64_t index = 0; index < properties && !has_failed_; ++index) {
      const auto type = static_cast<char>(little_endian(take(1)));
      ++numbers_;
      if (type == 'S' || type == 'R') {
        const std::string_view text = take(little_endian(take(4)));
        record.texts.emplace_back(text.substr(0, text.find('\0')));
      } else if (type >= 'a') {
        read_array(type, record);
      } else {
        const auto lower = static_cast<char>(type | ' ');
        record.numbers.push_back(number_in(lower, take(width_of(lower))));
      }
    }
    while (whole_.size() - rest_.size() < end && read_binary(record, depth + 1)) {
    }
    return !has_failed_;
  }

  std::string_view take_until(std::string_view ends) {
    return take(std::min(rest_.find_first_of(ends), rest_.size()));
  }

  // `Name: value, "Class::text" {`. An array's numbers are in an inner record called `a`.
  void read_text(FbxRecord& parent, std::size_t depth) {
    FbxRecord* record = &parent;
    require(depth < kMaxNesting);
    while (!rest_.empty()) {
      const char first = rest_.front();
      if (first == ';') {
        take_until("\n");
      } else if (std::string_view("{}\", \t\r\n:").find(first) == std::string_view::npos) {
        const std::string_view word = take_until("{}\", \t\r\n:");
        if (rest_.starts_with(':') && word != "a") {
          ++records_;
          foreign::spend(200);
          record = &parent.records.emplace_back();
          record->name = word;
        } else if (const std::optional<double> number = format::parse_number(word)) {
          ++numbers_;
          record->numbers.push_back(*number);
        }
      } else if (take(1); first == '"') {
        const std::string_view text = take_until("\"");
        const std::size_t scope = text.find("::");
        ++numbers_;
        record->texts.emplace_back(scope == std::string_view::npos ? text : text.substr(scope + 2));
        take(1);
      } else if (first == '{') {
        read_text(*record, depth + 1);
        record = &parent;
      } else if (first == '}') {
        return;
      }
    }
    require(depth == 0);
  }

  std::string_view whole_;
  std::string_view rest_;
  std::size_t offset_width_ = 4;
  std::uint64_t numbers_ = 0;
  std::size_t records_ = 0;
  bool has_failed_ = false;
};

}  // namespace

const FbxRecord& FbxRecord::operator[](std::string_view wanted) const {
  static const FbxRecord none;
  const auto found = std::ranges::find(records, wanted, &FbxRecord::name);
  return found == records.end() ? none : *found;
}

foreign::Read<FbxRecord> parse_fbx(std::string_view bytes) {
  return FbxParser(bytes).parse();
}

}  // namespace mote::importer::unity
