#include "mote/import.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "format/source_text.h"
#include "import/job.h"
#include "import/tidy.h"
#include "import/yaml.h"

namespace mote {
namespace {

using importer::Fault;

struct Reader {
  std::string_view engine;
  std::string_view option;
  importer::Outcome (*read)(importer::Job&) = nullptr;  // null if it is left out of the build
};

constexpr Reader kSpark{"SPARK", "MOTE_IMPORT_SPARK",
#ifdef MOTE_IMPORT_SPARK
                        importer::read_spark
#endif
};
constexpr Reader kEffekseer{"Effekseer", "MOTE_IMPORT_EFFEKSEER",
#ifdef MOTE_IMPORT_EFFEKSEER
                            importer::read_effekseer
#endif
};
constexpr Reader kGodot{"Godot", "MOTE_IMPORT_GODOT",
#ifdef MOTE_IMPORT_GODOT
                        importer::read_godot
#endif
};
constexpr Reader kUnity{"Unity", "MOTE_IMPORT_UNITY",
#ifdef MOTE_IMPORT_UNITY
                        importer::read_unity
#endif
};

constexpr std::pair<std::string_view, const Reader*> kExtensions[] = {
    {".spk", &kSpark},        {".spark", &kSpark},       {".xml", &kSpark},  {".efk", &kEffekseer},
    {".efkefc", &kEffekseer}, {".efkproj", &kEffekseer}, {".tscn", &kGodot}, {".scn", &kGodot},
    {".prefab", &kUnity},     {".unity", &kUnity}};

ImportError refusal(const std::filesystem::path& file, const Fault& fault) {
  const std::string line = fault.line > 0 ? fmt::format(":{}", fault.line) : "";
  return {fmt::format("{}{}: error: {}. {}", assets::path_text(file), line,
                      importer::tidy_text(fault.cause), fault.fix)};
}

std::optional<Fault> check_format(const ImportFormat* format) {
  if (format != nullptr && format->is_built) {
    return std::nullopt;
  }
  if (format != nullptr) {
    return Fault{fmt::format("this build of Mote has no reader for {} files", format->engine),
                 fmt::format("Build it with -D{}=ON.", format->option), 0};
  }
  std::string known;
  for (const ImportFormat& each : import_formats()) {
    known += each.is_built ? fmt::format(" {}", each.extension) : "";
  }
  return Fault{"no importer takes its extension", "Name a file that ends in one of" + known + ".",
               0};
}

// The YAML is no file of the user's, so its lines are shown in place of their numbers.
Fault cannot_express(const Import& imported, const LoadError& error) {
  const Diagnostic& first = error.diagnostics.front();
  const format::SourceText yaml(imported.yaml);
  std::string_view line = yaml.line(static_cast<std::size_t>(std::max(first.line, 1) - 1));
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return {fmt::format("Mote cannot play what it becomes: {}, in `{:.200}`", first.message, line),
          "Simplify that part of the source.", 0};
}

Result<Import, ImportError> convert_file(const std::filesystem::path& file,
                                         const assets::FileAccess& access) {
  foreign::Read<std::string> bytes = foreign::read_file(file, access);
  if (!bytes) {
    return refusal(file, {bytes.error().cause, bytes.error().fix, 0});
  }
  const ImportFormat* format = import_format_of(file);
  if (const std::optional<Fault> fault = check_format(format)) {
    return refusal(file, *fault);
  }
  if (bytes->empty()) {
    return refusal(file, {.cause = "the file is empty", .line = 0});
  }
  std::error_code error;
  importer::Job job(std::filesystem::absolute(file, error).lexically_normal(), std::move(*bytes),
                    access);
  const Reader& reader = *kExtensions[format - import_formats().data()].second;
  if (const importer::Outcome outcome = reader.read(job); !outcome) {
    return refusal(file, outcome.error());
  }
  if (job.root().layers.empty()) {
    const Fault fault{fmt::format("it holds no {} particles", reader.engine),
                      "Name a file that does.", 0};
    return ImportError{refusal(file, fault).message, true};
  }
  Import imported{.name = job.root().name,
                  .yaml = importer::block_text(importer::tidy_effects(job)),
                  .settings = job.ledger.settings(),
                  .sources = {job.file}};
  job.assets.deliver(imported);
  Library library;
  if (const LoadResult loaded = load_import(imported, library); !loaded) {
    return refusal(file, cannot_express(imported, loaded.error()));
  }
  return imported;
}

}  // namespace

std::span<const ImportFormat> import_formats() {
  static const auto formats = [] {
    std::array<ImportFormat, std::size(kExtensions)> all;
    std::ranges::transform(kExtensions, all.begin(), [](const auto& row) {
      const Reader& reader = *row.second;
      return ImportFormat{reader.engine, row.first, reader.option, reader.read != nullptr};
    });
    return all;
  }();
  return formats;
}

const ImportFormat* import_format_of(const std::filesystem::path& file) {
  const std::span<const ImportFormat> formats = import_formats();
  const auto found =
      std::ranges::find(formats, foreign::extension_of(file), &ImportFormat::extension);
  return found != formats.end() ? &*found : nullptr;
}

Result<Import, ImportError> import_effect(const std::filesystem::path& file,
                                          const std::optional<std::filesystem::path>& folder) {
  const Result<assets::FileAccess> access =
      folder ? assets::FileAccess::confined_to(*folder) : assets::FileAccess();
  if (!access) {
    return ImportError{
        fmt::format("{}: error: {}", assets::path_text(file), access.error().message)};
  }
  Result<Import, ImportError> imported = ImportError();
  if (const auto fault = foreign::fault_in([&] { imported = convert_file(file, *access); })) {
    return refusal(file, *fault);
  }
  return imported;
}

}  // namespace mote
