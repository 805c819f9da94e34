#include "import/tidy.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "description/defaults.h"
#include "description/keys.h"
#include "format/number_text.h"
#include "format/writer.h"
#include "import/yaml.h"
#include "ir/limits.h"

namespace mote::importer {
namespace {

using description::Key;
using description::KeyTable;
using description::KeyType;
using description::ShortForm;

// Values that do nothing, where the table of keys has no default or spells it another way.
constexpr std::pair<std::string_view, std::string_view> kNeutralValues[] = {
    {"color", "\"#ffffff\""},
    {"colorOverLife", "\"#ffffff\""},
    {"force", "[0, 0, 0]"},
    {"gravity", "[0, 0, 0]"},
    {"offset", "[0, 0, 0]"},
    {"opacityOverLife", "1"},
    {"orientation", "[0, 0, 0]"},
    {"outward", "0"},
    {"pivot", "[0, 0, 0]"},
    {"proportions", "[1, 1, 1]"},
    {"scroll", "[0, 0]"},
    {"sizeOverLife", "1"},
    {"stretch", "0"},
    {"tiling", "1"},
    {"towardCamera", "0"},
    {"velocity", "[0, 0, 0]"}};

// What these mean can depend on their being written.
bool is_always_written(const Key& key, const Item& map) {
  return key.name == "kind" || (key.name == "every" && map.find("repeat") != nullptr) ||
         (key.name == "shape" && (map.find("texture") != nullptr || map.find("mesh") != nullptr)) ||
         (key.name == "lit" && map.find("sixWay") != nullptr) ||
         (key.name == "colorOverLife" && map.find("color") != nullptr);
}

bool has_default_value(const Key& key, const Item& value, bool is_layers_own) {
  const std::string text = flow_text(value);
  const std::pair<std::string_view, std::string_view> written{key.name, text};
  if (is_layers_own && std::ranges::find(kNeutralValues, written) != std::end(kNeutralValues)) {
    return true;
  }
  const auto usual = description::default_of(key, description::Kind::Sprite);
  const std::string usual_text = usual ? format::write_value(key, *usual) : "";
  return usual_text == text || usual_text == "[" + text + "]" ||
         usual_text == fmt::format("[{0}, {0}, {0}]", text);
}

bool is_plain_number(const Item& item) {
  return item.form() == Item::Form::Scalar && format::parse_number(item.text());
}

bool is_fixed(const Item& item) {
  return is_plain_number(item) ||
         (item.form() == Item::Form::List && std::ranges::all_of(item.items(), is_plain_number));
}

Item in_short_form(const Key& key, Item value) {
  const std::list<Item>& parts = value.items();
  if (parts.empty()) {
    return value;
  }
  const bool all_same = std::ranges::all_of(parts, [&](const Item& part) {
    return is_fixed(part) && flow_text(part) == flow_text(parts.front());
  });
  const bool is_alone = parts.size() == 1;
  const bool is_short =
      value.form() == Item::Form::Map
          ? (key.stands_for_first_key() && is_alone &&
             parts.front().key() == key.keys.first->name) ||
                (key.short_form == ShortForm::EveryKey && !is_alone && all_same)
          : (key.short_form == ShortForm::OneForAll && all_same && is_fixed(value)) ||
                (is_alone && key.field.type == KeyType::NumberCurve && is_fixed(value)) ||
                (is_alone && key.field.type == KeyType::ColorCurve &&
                 parts.front().form() != Item::Form::Map);
  return is_short ? parts.front() : value;
}

// That of the manual, but nested layers are long, and so come last.
std::vector<const Key*> in_written_order(const Item& written, KeyTable keys) {
  std::vector<const Key*> order;
  for (const Key& key : keys) {
    order.push_back(&key);
  }
  std::ranges::stable_partition(order, [&](const Key* key) {
    const Item* member = written.find(key->name);
    return key->name != "layers" && (member == nullptr || member->find("layers") == nullptr);
  });
  return order;
}

class Tidier {
 public:
  Tidier(const Assets& assets, Ledger& ledger) : assets_(assets), ledger_(ledger) {}

  Item map(const Item& written, KeyTable keys) {
    const bool is_layer = keys.first == description::layer_keys().first;
    Item tidy;
    if (const Item* name = written.find("name"); name != nullptr && is_layer) {
      layer_ = name->text();
      tidy["name"] = *name;
    }
    if (is_layer && written.find("play") == nullptr) {
      tidy["kind"] = "sprite";
    }
    for (const Key* place : in_written_order(written, keys)) {
      const Key& key = *place;
      const Item* member = written.find(key.name);
      if (member == nullptr || (key.name == "kind" && written.find("play") != nullptr)) {
        continue;
      }
      if (key.name == "flipbook" && !accept_grid(*member, written.find("texture"))) {
        continue;
      }
      Item tidy_value = in_short_form(key, value(*member, key));
      if (tidy_value &&
          (is_always_written(key, written) || !has_default_value(key, tidy_value, is_layer))) {
        tidy[key.name] = std::move(tidy_value);
      }
    }
    // They are kept for the loader to refuse.
    for (const Item& member : written.items()) {
      if (member && description::find_key(keys, member.key()) == nullptr) {
        tidy[member.key()] = member;
      }
    }
    return tidy;
  }

 private:
  Item value(const Item& written, const Key& key) {
    const KeyType type = key.field.type;
    if (type == KeyType::Map && written.form() == Item::Form::Map) {
      const Item tidy = map(written, key.keys);
      const bool turns_on = key.is_switch() && std::ranges::any_of(written.items(), has_value);
      return !tidy && turns_on ? Item(true) : tidy;
    }
    if (type == KeyType::Maps || type == KeyType::Layers) {
      Item list;
      for (const Item& item : written.items()) {
        list.add(map(item, type == KeyType::Maps ? key.keys : description::layer_keys()));
      }
      return list;
    }
    if (type == KeyType::Map) {
      return within_limits(written, *key.keys.first);
    }
    return type == KeyType::Text ? written : within_limits(written, key);
  }

  // Other engines allow any grid. Without its flipbook, a layer draws the whole texture.
  bool accept_grid(const Item& flipbook, const Item* texture) {
    const Item* grid = flipbook.find("grid");
    if (grid == nullptr || grid->items().size() != 2 || texture == nullptr) {
      return true;
    }
    const double columns =
        std::round(format::parse_number(grid->items().front().text()).value_or(1));
    const double rows = std::round(format::parse_number(grid->items().back().text()).value_or(1));
    const Result<assets::Image> image = assets_.measure(texture->text());
    const bool is_too_fine = image && (columns > image->width || rows > image->height);
    if (!is_too_fine && columns * rows <= ir::kMaxFrames) {
      return true;
    }
    limits_on("flipbook", flow_text(*grid))
        .unsupported("flipbook", is_too_fine ? "its cells are smaller than a pixel"
                                             : "a flipbook has at most 1,024 frames");
    return false;
  }

  Settings limits_on(std::string_view key, std::string value) {
    Settings limits(ledger_, layer_, "Mote's limit on ");
    limits.enter(key, std::move(value));
    return limits;
  }

  static bool has_value(const Item& item) { return static_cast<bool>(item); }

  Item within_limits(const Item& written, const Key& key) {
    if (written.form() == Item::Form::Scalar) {
      const std::optional<double> number = format::parse_number(written.text());
      return number ? limited(written, *number, key) : written;
    }
    Item tidy;
    if (const Item* at = written.find("at")) {
      tidy["at"] = *at;
    }
    for (const Item& item : written.items()) {
      if (item && written.form() == Item::Form::List) {
        tidy.add(within_limits(item, key));
      } else if (item && item.key() != "at") {
        tidy[item.key()] = within_limits(item, key);
      }
    }
    return tidy;
  }

  Item limited(const Item& written, double number, const Key& key) {
    constexpr double kJustAbove = 1e-4;
    const description::Bounds& bounds = key.bounds;
    const double wanted = bounds.whole ? std::round(number) : number;
    const double kept =
        std::clamp(wanted, bounds.min + (bounds.above_min ? kJustAbove : 0), bounds.max);
    if (std::abs(kept - wanted) > 1e-3) {
      limits_on(key.name, written.text())
          .approximate(key.name, "it is brought to " + number_text(kept));
    }
    return kept == number ? written : Item(kept);
  }

  const Assets& assets_;
  Ledger& ledger_;
  std::string layer_;
};

}  // namespace

Item tidy_effects(Job& job) {
  job.nest_surplus_layers();
  Tidier tidier(job.assets, job.ledger);
  Item file;
  for (const EffectDraft& effect : job.effects()) {
    Item whole = effect.keys;
    whole["layers"] = Item::list({effect.layers.begin(), effect.layers.end()});
    if (!effect.layers.empty()) {
      file[effect.name] = tidier.map(whole, description::effect_keys());
    }
  }
  return file;
}

}  // namespace mote::importer
