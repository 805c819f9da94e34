#include "vulkan/glsl/shader_compiler.h"

#include <fmt/format.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstring>

#include "base/content_hash.h"
#include "embedded/glsl.h"

namespace mote::vulkan {
namespace {

std::uint64_t hash_of(std::string_view text, std::uint64_t earlier = kEmptyContentHash) {
  return content_hash(std::as_bytes(std::span(text)), earlier);
}

std::uint64_t hash_of_all_shaders() {
  std::uint64_t hash = kEmptyContentHash;
  for (const embedded::File& file : embedded::glsl()) {
    hash = hash_of(file.bytes, hash);
  }
  return hash;
}

// No two of the library's shaders share a name, so folders are ignored.
class Includer final : public glslang::TShader::Includer {
 public:
  explicit Includer(std::string_view generated) : generated_(generated) {}

  IncludeResult* includeLocal(const char* path, const char* /*from*/,
                              std::size_t /*depth*/) override {
    const std::string name = std::filesystem::path(path).filename().string();
    const std::string_view text =
        name == "generated.glsl" ? generated_ : embedded::find(embedded::glsl(), name);
    return text.empty() ? nullptr : new IncludeResult(name, text.data(), text.size(), nullptr);
  }

  void releaseInclude(IncludeResult* result) override { delete result; }

 private:
  std::string_view generated_;
};

Result<std::vector<std::uint32_t>> run_glslang(std::string_view name, std::string_view generated) {
  [[maybe_unused]] static const bool is_initialized = glslang::InitializeProcess();
  const EShLanguage stage = name.ends_with(".comp")   ? EShLangCompute
                            : name.ends_with(".vert") ? EShLangVertex
                                                      : EShLangFragment;
  const std::string source(embedded::find(embedded::glsl(), name));
  const char* const text = source.c_str();
  glslang::TShader shader(stage);
  shader.setStrings(&text, 1);
  shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);

  const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  Includer includer(generated);
  if (!shader.parse(GetDefaultResources(), 450, false, messages, includer)) {
    return Error{fmt::format("{} did not compile: {}", name, shader.getInfoLog())};
  }
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(messages)) {
    return Error{fmt::format("{} did not link: {}", name, program.getInfoLog())};
  }
  std::vector<std::uint32_t> code;
  glslang::GlslangToSpv(*program.getIntermediate(stage), code);
  return code;
}

}  // namespace

Result<std::vector<std::uint32_t>> compile_shader(std::string_view name, std::string_view generated,
                                                  const DiskCache& cache) {
  static const std::uint64_t library_hash = hash_of_all_shaders();
  const std::string key = fmt::format("{}.{:016x}.spv", name, hash_of(generated, library_hash));
  if (const std::optional<std::string> bytes = cache.read(key); bytes && bytes->size() >= 4) {
    std::vector<std::uint32_t> code(bytes->size() / sizeof(std::uint32_t));
    std::memcpy(code.data(), bytes->data(), code.size() * sizeof(std::uint32_t));
    return code;
  }
  Result<std::vector<std::uint32_t>> code = run_glslang(name, generated);
  if (code) {
    cache.write(
        key, {reinterpret_cast<const char*>(code->data()), code->size() * sizeof(std::uint32_t)});
  }
  return code;
}

}  // namespace mote::vulkan
