#include "fuzz/own/small_assets.h"

#include <initializer_list>

namespace mote::fuzz {
namespace {

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

std::string words(std::initializer_list<std::uint32_t> numbers) {
  return bytes_of(numbers);
}

std::string gltf_with(std::string_view buffer) {
  return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1],"scale":[1,2,1],"rotation":[0,0,0,1],"translation":[0,1,0]},
{"mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":0,"TEXCOORD_0":2,"COLOR_0":0},
"indices":1,"material":0},{"attributes":{"POSITION":0},"mode":5}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1],"baseColorTexture":{"index":0}}}],
"textures":[{"source":0}],"images":[{"uri":"dot.tga"}],
"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":4},
{"bufferView":1,"componentType":5123,"type":"SCALAR","count":3},
{"bufferView":0,"componentType":5121,"normalized":true,"type":"VEC2","count":4,"sparse":{"count":1,
"indices":{"bufferView":1,"componentType":5123},"values":{"bufferView":1,"byteOffset":2}}}],
"bufferViews":[{"buffer":0,"byteLength":48,"byteStride":12},
{"buffer":0,"byteOffset":48,"byteLength":6}],"buffers":[{)" +
         std::string(buffer) + R"("byteLength":56}]})";
}

}  // namespace

std::string small_tga() {
  std::string file = bytes_of<std::uint16_t>({0, 2, 0, 0, 0, 0, 8, 8, 0x0820});
  for (std::uint32_t pixel = 0; pixel < 64; ++pixel) {
    file += words({pixel % 4 == 0 && pixel / 8 % 4 == 0 ? 0xFF2080C0U : 0U});
  }
  return file;
}

std::string small_bmp() {
  return "BM" + words({70, 0, 54, 40, 2, 2, 0x00200001, 0, 16, 0, 0, 0, 0}) +
         words({0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0x80FFFFFF});
}

std::string small_dds(std::uint32_t format) {
  std::string file = "DDS " + words({124, 0x1007, 3, 2}) + std::string(56, '\0');
  file += format == 0 ? words({32, 0x41, 0, 16, 0xF00, 0xF0, 0xF, 0xF000})
                      : words({32, 0x4}) + "DX10" + std::string(20, '\0');
  file += words({0x1000, 0, 0, 0, 0}) + (format == 0 ? "" : words({format, 3, 0, 1, 0}));
  for (std::uint32_t word = 1; word <= 24; ++word) {
    file += words({word * 0x9E3779B9U});
  }
  return file;
}

std::string small_gltf() {
  return gltf_with(R"("uri":"square.bin",)");
}

std::string small_gltf_buffer() {
  return bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}) +
         bytes_of<std::uint16_t>({3, 2, 1, 0});
}

std::string small_glb() {
  std::string json = gltf_with("");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + words({2, size + 84, size}) + "JSON" + json + words({56, 0x004E4942}) +
         small_gltf_buffer();
}

}  // namespace mote::fuzz
