#include "description/keys.h"

#include <gtest/gtest.h>

#include <vector>

#include "description/defaults.h"
#include "description/wording.h"

namespace mote::description {
namespace {

void expect_sound_rows(KeyTable keys) {
  for (const Key& key : keys) {
    SCOPED_TRACE(key.name);
    EXPECT_EQ(find_key(keys, key.name), &key);
    EXPECT_TRUE(key.help.ends_with('.'));
    EXPECT_EQ(key.field.type == KeyType::Word, !key.words.empty());
    EXPECT_EQ(key.field.type == KeyType::Map || key.field.type == KeyType::Maps,
              key.keys.begin() != key.keys.end());
    EXPECT_TRUE(key.through_life.empty() || find_key(layer_keys(), key.through_life) != nullptr);
    for (std::size_t kind = 0; kind < kKindWords.size(); ++kind) {
      const std::optional<Value> value = default_of(key, static_cast<Kind>(kind));
      if (const Word* word = value ? std::get_if<Word>(&*value) : nullptr) {
        EXPECT_LT(word->index, key.words.size());
      }
    }
    expect_sound_rows(key.keys);
  }
}

TEST(Keys, EveryRowIsUniqueCompleteAndNamesOnlyWhatExists) {
  expect_sound_rows(effect_keys());
  expect_sound_rows(layer_keys());
}

TEST(Keys, NoTwoRowsShareAMember) {
  const Layer full = with_defaults({}, 0);
  for (const Entry& entry : load_record(layer_keys(), &full).entries) {
    Layer layer;
    store_record({{entry}}, &layer);
    EXPECT_EQ(load_record(layer_keys(), &layer).entries.size(), 1U) << entry.key->name;
  }
}

TEST(Keys, ASlipFindsTheKeyThatWasMeant) {
  std::vector<std::string_view> names;
  for (const Key& key : layer_keys()) {
    names.push_back(key.name);
  }
  EXPECT_EQ(nearest("raduis", names), "radius");
  EXPECT_EQ(nearest("colour", names), "color");
  EXPECT_EQ(nearest("colours", names), "colors");
  EXPECT_EQ(nearest("size_over_life", names), "sizeOverLife");
  EXPECT_EQ(nearest("ONDEATH", names), "onDeath");
  EXPECT_EQ(nearest("lifetime", names), "life");
  EXPECT_EQ(nearest("banana", names), "");
}

}  // namespace
}  // namespace mote::description
