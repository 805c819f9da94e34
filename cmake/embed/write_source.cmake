# Run by mote_embed() at build time: writes `files` to `output` as C++ arrays.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS files)
  file(READ "${file}" hex HEX)
  file(SIZE "${file}" size)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  cmake_path(GET file FILENAME file_name)
  string(APPEND arrays "alignas(4) constexpr char kBytes${index}[] = {${bytes} 0};\n")
  string(APPEND entries "    {\"${file_name}\", {kBytes${index}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${output}" "#include \"embedded/${name}.h\"

namespace mote::embedded {
namespace {
${arrays}
constexpr File kFiles[] = {
${entries}};
}  // namespace

std::span<const File> ${name}() {
  return kFiles;
}

}  // namespace mote::embedded
")
