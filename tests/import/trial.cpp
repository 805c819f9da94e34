#include "import/trial.h"

#include <algorithm>
#include <stdexcept>

#include "foreign/allowance.h"
#include "format/document.h"
#include "import/encoders.h"

namespace mote::testing {
namespace {

const format::Node* find_layer(const format::Node& node, std::string_view name) {
  const format::Member* own = node.find("name");
  if (own != nullptr && (name.empty() || own->value.text == name)) {
    return &node;
  }
  const format::Node* found = nullptr;
  for (const format::Member& member : node.members) {
    found = found != nullptr ? found : find_layer(member.value, name);
  }
  for (const format::Node& item : node.items) {
    found = found != nullptr ? found : find_layer(item, name);
  }
  return found;
}

}  // namespace

std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t rgba) {
  std::vector<std::uint8_t> samples(std::size_t{width} * height * 4);
  for (std::size_t index = 0; index < samples.size(); ++index) {
    samples[index] = static_cast<std::uint8_t>(rgba >> (24 - index % 4 * 8));
  }
  return importer::encode_png({width, height, samples});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) {
    all += text;
  }
  return all;
}

std::filesystem::path Trial::write(std::string_view name, std::string_view bytes) const {
  return folder_.write(name, bytes);
}

const Import& Trial::import(std::string_view name, std::string_view bytes) {
  Result<Import, ImportError> result = import_effect(write(name, bytes));
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  imported = std::move(*result);
  for (const ImportedSetting& entry : imported.settings) {
    if (entry.fidelity == Fidelity::Exact) {
      exact_.push_back(entry.name);
    }
  }
  return imported;
}

std::string Trial::refusal(std::string_view name, std::string_view bytes) const {
  const Result<Import, ImportError> result = import_effect(write(name, bytes));
  return result ? "" : result.error().message;
}

bool Trial::is_too_much(std::string_view name, std::string_view bytes) const {
  std::string message;
  foreign::fault_in([&] { message = refusal(name, bytes); }, 0.02);
  return message.find("error: it passes the limit on work") != std::string::npos;
}

void Trial::set_stage(std::string_view name, std::string_view bytes) {
  this->import(name, bytes);
  stage = std::make_unique<Stage>(one_layer("count: 1"));
  if (const LoadResult loaded = load_import(imported, stage->library); !loaded) {
    throw std::runtime_error(loaded.error().message);
  }
}

std::vector<ParticleState> Trial::start(std::string_view name, std::string_view bytes,
                                        double seconds) {
  set_stage(name, bytes);
  instance = stage->world.start(stage->library[imported.name], spot);
  return at(seconds);
}

std::vector<ParticleState> Trial::play(std::string_view name, std::string_view bytes,
                                       double seconds) {
  set_stage(name, bytes);
  instance = stage->world.play(stage->library[imported.name], spot);
  return at(seconds);
}

std::vector<ParticleState> Trial::at(double seconds) {
  stage->run_until(seconds);
  return stage->particles();
}

std::string Trial::key(std::string_view layer, std::string_view path) const {
  const format::SourceText source(imported.yaml);
  const auto root = format::parse_document(source);
  const format::Node* node = root ? find_layer(*root, layer) : nullptr;
  if (node == nullptr) {
    throw std::runtime_error("no layer '" + std::string(layer) + "' in\n" + imported.yaml);
  }
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('.'));
    const format::Member* member = node->find(name);
    if (member == nullptr) {
      return "";
    }
    node = &member->value;
    path.remove_prefix(std::min(name.size() + 1, path.size()));
  }
  const std::size_t start = source.offset_of(node->start);
  return node->is_scalar()
             ? node->text
             : std::string(source.text().substr(start, source.offset_of(node->end) - start));
}

const ImportedSetting& Trial::setting(std::string_view name) const {
  const ImportedSetting* worst = nullptr;
  for (const ImportedSetting& entry : imported.settings) {
    if (entry.name == name && (worst == nullptr || entry.fidelity > worst->fidelity)) {
      worst = &entry;
    }
  }
  if (worst == nullptr) {
    throw std::runtime_error("the report does not list " + std::string(name));
  }
  return *worst;
}

bool Trial::saw_exact(std::string_view name) const {
  return std::ranges::find(exact_, name) != exact_.end();
}

std::string proof_name(const ::testing::TestParamInfo<Proof>& info) {
  return std::string(info.param.name);
}

TEST_P(Exact, AsDocumented) {
  Trial trial;
  GetParam().check(trial);
  for (const std::string_view name : GetParam().settings) {
    EXPECT_TRUE(trial.saw_exact(name)) << name << " was never reported as exact";
  }
  if (HasFailure()) {
    ADD_FAILURE() << "The last import:\n" << trial.imported.yaml;
  }
}

GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Exact);

}  // namespace mote::testing
