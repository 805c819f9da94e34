#include "model/opening.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/extension.h"
#include "playback/effect_source.h"
#include "terminal/messages.h"
#include "text/edits.h"
#include "text/spelling.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

bool is_effect_text(const std::filesystem::path& file) {
  const std::string extension = cli::lower_extension(file);
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

// Its effect is named after it.
std::string starter_for(const std::filesystem::path& file) {
  std::string text = starter_file();
  if (cli::lower_extension(file) == ".json") {
    text = spell(parse_value(text), Syntax::Json) + "\n";
  }
  std::string name = file.stem();
  std::ranges::replace(name, '#', '_');
  const Result<std::string> named = rename_key(text, {"untitled"}, name);
  return named && Library().validate_text(*named) ? *named : text;
}

Result<Editor> editor_of(Result<Document> document, const std::string& effect = "") {
  if (!document) {
    return document.error();
  }
  return Editor(std::move(*document), effect);
}

}  // namespace

Result<Editor> open_editor(const std::optional<std::string>& argument,
                           const std::filesystem::path& drafts) {
  if (!argument) {
    return editor_of(Document::open({}, starter_file(), drafts));
  }
  const std::optional<cli::FileAndName> wanted = cli::find_effect_file(*argument);
  if (!wanted) {
    const Library library = Library::builtin();
    if (const Result<Effect> found = library.find(*argument); !found) {
      return Error{
          fmt::format("{}\nFor a new file, give '{}.yaml'.", found.error().message, *argument)};
    }
    return new_editor(library.to_yaml(*argument), drafts);
  }
  if (!is_effect_text(wanted->file)) {
    return Error{fmt::format(
        "'{}' is not a .yaml or .json file; 'mote import' converts another engine's effect",
        wanted->file)};
  }
  Result<Editor> editor = editor_of(Document::open(wanted->file, starter_for(wanted->file), drafts),
                                    wanted->name.value_or(""));
  if (editor && wanted->name && editor->effect_name() != wanted->name) {
    return Error{fmt::format("'{}' has no effect '{}'; it holds: {}", wanted->file, *wanted->name,
                             cli::join(editor->effect_names()))};
  }
  return editor;
}

Result<Editor> new_editor(std::string text, const std::filesystem::path& drafts) {
  return editor_of(Document::open({}, std::move(text), drafts, false));
}

}  // namespace mote::studio
