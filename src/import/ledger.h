// The account of a file's settings. One that is entered stays unsupported until some code says what
// became of it, so none is lost in silence.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "foreign/tree.h"
#include "mote/import.h"

namespace mote::importer {

using Fidelity = ImportedSetting::Fidelity;

class Ledger {
 public:
  // In the order in which they were entered.
  std::vector<ImportedSetting> settings() const;

 private:
  friend class Settings;

  struct Entry {
    ImportedSetting setting;
    bool judged = false;
    bool is_structure = false;
  };

  std::vector<Entry> entries_;
};

// The settings of one object of the source: an emitter, a module or a material. In the report each
// is named `prefix` and then its key, as in `ShapeModule.` and `radius`.
//
// The verdicts give the key's value, or else its default, so that to read a setting is to account
// for it. One on a key that has its default is not recorded. Of several, the worst stands. A key
// that ends in `*` judges all that start so.
class Settings {
 public:
  // With none entered yet, for formats that are not trees.
  Settings(Ledger& ledger, std::string owner, std::string prefix);

  // Enters each member of `fields` that `defaults` lacks or has another value for. Numbers are
  // compared as floats, and a list or a map as a whole. The trees must outlast this.
  Settings(Ledger& ledger, std::string owner, std::string prefix, foreign::Value fields,
           foreign::Value defaults = {});

  void enter(std::string_view key, std::string value = {}, int line = 0);

  foreign::Value judge(std::string_view key, Fidelity fidelity, std::string_view note);
  foreign::Value exact(std::string_view key);
  foreign::Value approximate(std::string_view key, std::string_view how);
  foreign::Value unsupported(std::string_view key, std::string_view why);
  foreign::Value idle(std::string_view key, std::string_view why);

  // Exact if `how` is empty, and otherwise approximated.
  foreign::Value carry(std::string_view key, std::string_view how);

  // For what is no setting, and leaves the report: a name, a version or a link between objects.
  foreign::Value structure(std::string_view key);

  // With no verdict.
  foreign::Value peek(std::string_view key) const;
  bool is_set(std::string_view key) const;  // whether it was entered

 private:
  struct Place {
    std::string key;
    std::size_t entry;
  };

  Ledger* ledger_;
  std::string owner_;
  std::string prefix_;
  foreign::Value fields_;
  foreign::Value defaults_;
  std::vector<Place> places_;
};

}  // namespace mote::importer
