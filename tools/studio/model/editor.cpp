#include "model/editor.h"

#include <algorithm>

#include "files/extension.h"
#include "model/asset_paths.h"
#include "text/edits.h"
#include "text/spelling.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

void toggle(std::set<std::string>& names, const std::string& name) {
  if (!names.insert(name).second) {
    names.erase(name);
  }
}

Error no_layer_is_selected() {
  return {"select a layer first"};
}

}  // namespace

Editor::Editor(Document document, std::string effect)
    : document_(std::move(document)), effect_name_(std::move(effect)) {
  read_text();
  compile();
  selection_ = layers_.empty() ? Path() : layers_.front().path;
}

void Editor::update() {
  document_.poll();
  if (text_ != document_.text()) {
    read_text();
  }
  if (assets_.poll() || is_stale_) {
    compile();
  }
}

void Editor::read_text() {
  text_ = document_.text();
  is_stale_ = true;
  Result<Tree> tree = parse_tree(text_);
  is_editable_ = tree && tree->root.is_map();
  if (is_editable_) {
    root_ = std::move(tree->root);
  }
  layers_ = list_layers(effect());
  if (selected_layer() == nullptr && !selection_.empty() && !effect().is_null()) {
    selection_ = layers_.empty() ? Path() : layers_.back().path;
  }
}

void Editor::compile() {
  const std::string name = document_.file().empty() ? "untitled.yaml" : document_.file().string();
  Library library = Library::builtin();
  const LoadResult loaded = library.load_text(text_, name);
  const std::vector<std::string> names = effect_names();
  if (!names.empty() && std::ranges::count(names, effect_name_) == 0) {
    effect_name_ = loaded && !loaded->roots.empty() ? loaded->roots.front() : names.front();
    read_text();
  }
  is_stale_ = false;
  watch_assets(library);
  errors_ = loaded ? std::vector<Diagnostic>() : loaded.error().diagnostics;
  if (loaded && loaded->names.empty()) {
    errors_ = {{name, 1, 1, "the file holds no effect"}};
  }
  if (!errors_.empty()) {
    return;
  }
  for (std::set<std::string>* chosen : {&muted_, &solo_}) {
    std::erase_if(*chosen, [this](const std::string& layer) {
      return std::ranges::count(layers_, layer, &LayerEntry::name) == 0;
    });
  }
  // What is left of a sound effect is sound, unless it has no layers.
  const bool plays =
      (muted_.empty() && solo_.empty()) || library.load_text(spell(heard_part()), name);
  Effect played = plays ? library[effect_name_] : Effect();
  build_ = std::make_shared<const Build>(Build{std::move(library), std::move(played)});
}

Value Editor::heard_part() const {
  Value file;
  std::vector<Value>& kept = (file.reach(effect_name_) = effect()).reach("layers").items;
  kept.clear();
  for (const LayerEntry& layer : layers_) {
    if (layer.depth == 0 && is_heard(layer.name)) {
      // Its name seeds its random values, and would else be its new index.
      kept.emplace_back(effect().at(layer.path)).reach("name") = Value::of_text(layer.name);
    }
  }
  return file;
}

void Editor::watch_assets(const Library& library) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : effect_names()) {
    std::ranges::copy(library.asset_files(name), std::back_inserter(files));
  }
  // The library knows nothing of a file that is missing or damaged.
  for (const Path& path : find_asset_paths(root_)) {
    files.push_back(asset_file(folder(), root_.at(path).text));
  }
  assets_.watch(files);
}

std::vector<std::string> Editor::effect_names() const {
  std::vector<std::string> names;
  std::ranges::copy_if(root_.keys, std::back_inserter(names),
                       [this](const std::string& key) { return root_[key].is_map(); });
  return names;
}

void Editor::show_effect(const std::string& name) {
  effect_name_ = name;
  selection_.clear();
  muted_.clear();
  solo_.clear();
  read_text();
}

Result<> Editor::rename_effect(const std::string& name) {
  Result<std::string> text = rename_key(document_.text(), {effect_name_}, name);
  if (text) {
    effect_name_ = name;
  }
  return accept(std::move(text));
}

const LayerEntry* Editor::selected_layer() const {
  const auto found = std::ranges::find(layers_, selection_, &LayerEntry::path);
  return found != layers_.end() ? &*found : nullptr;
}

void Editor::select_line(int line) {
  std::string owner = effect_name_;
  for (const std::string& name : effect_names()) {
    owner = root_[name].place.line <= line ? name : owner;
  }
  if (owner != effect_name_) {
    show_effect(owner);
  }
  selection_.clear();
  for (const LayerEntry& layer : layers_) {
    selection_ = effect().at(layer.path).place.line <= line ? layer.path : selection_;
  }
}

Path Editor::from_top(const Path& path) const {
  Path whole{effect_name_};
  whole.insert(whole.end(), path.begin(), path.end());
  return whole;
}

Result<> Editor::accept(Result<std::string> text, const std::string& subject) {
  if (!is_editable_) {
    return Error{"the file's syntax is broken; mend it in a text editor, or undo"};
  }
  if (!text) {
    return text.error();
  }
  document_.change(std::move(*text), subject);
  if (text_ != document_.text()) {
    read_text();
  }
  return {};
}

Result<> Editor::set(const Path& path, const Value& value) {
  std::string subject;
  for (const std::string& step : path) {
    subject += step + "/";
  }
  return accept(value.is_null() ? erase_value(document_.text(), from_top(path))
                                : set_value(document_.text(), from_top(path), value),
                subject);
}

Result<> Editor::add_layer(std::string_view kind) {
  Value list = effect()["layers"].is_list() ? effect()["layers"] : Value::of_list({});
  Value layer = starter_layer(kind);
  layer.reach("name").text = free_name(list, layer["name"].text);
  list.items.push_back(std::move(layer));
  Result<> added = accept(set_value(document_.text(), from_top({"layers"}), list));
  selection_ = added ? Path{"layers"} / (list.items.size() - 1) : selection_;
  return added;
}

Result<> Editor::copy_layer() {
  if (selected_layer() == nullptr) {
    return no_layer_is_selected();
  }
  const LayerEntry layer = *selected_layer();
  const Path copy = layer.list() / (layer.index() + 1);
  Result<std::string> text = copy_item(document_.text(), from_top(layer.list()), layer.index());
  if (text && effect().at(layer.path)["name"].is_scalar()) {
    text = set_value(*text, from_top(copy / "name"),
                     Value::of_text(free_name(effect().at(layer.list()), layer.name)));
  }
  selection_ = text ? copy : selection_;
  return accept(std::move(text));
}

Result<> Editor::move_layer(std::size_t to) {
  if (selected_layer() == nullptr) {
    return no_layer_is_selected();
  }
  const LayerEntry layer = *selected_layer();
  if (to >= effect().at(layer.list()).items.size()) {
    return {};
  }
  Result<std::string> text = move_item(document_.text(), from_top(layer.list()), layer.index(), to);
  selection_ = text ? layer.list() / to : selection_;
  return accept(std::move(text), "order");
}

Result<> Editor::remove_layer() {
  if (selected_layer() == nullptr) {
    return no_layer_is_selected();
  }
  if (effect().at(selected_layer()->list()).items.size() == 1) {
    return Error{selected_layer()->depth == 0
                     ? "an effect needs a layer; add another first"
                     : "an event needs a layer; remove the event from the layer above"};
  }
  return accept(erase_value(document_.text(), from_top(selection_)));
}

void Editor::toggle_mute(const std::string& layer) {
  toggle(muted_, layer);
  is_stale_ = true;
}

void Editor::toggle_solo(const std::string& layer) {
  toggle(solo_, layer);
  is_stale_ = true;
}

bool Editor::is_heard(const std::string& layer) const {
  return solo_.empty() ? !is_muted(layer) : is_solo(layer);
}

std::filesystem::path Editor::folder() const {
  return folder_of(document_.file());
}

Result<> Editor::save_as(const std::filesystem::path& file) {
  Result<std::string> text = move_asset_paths(document_.text(), folder(), folder_of(file));
  // Most that is YAML is not JSON, and other programs go by the name.
  if (text && cli::lower_extension(file) == ".json" && !is_json(*text)) {
    text = Error{"this file is YAML; give it a name that ends in .yaml"};
  }
  is_stale_ = true;
  return text ? document_.save_as(file, std::move(*text)) : text.error();
}

}  // namespace mote::studio
