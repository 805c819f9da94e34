// The least files that use most of each format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mote::fuzz {

inline constexpr std::string_view kSmallFga =
    "2,1,2,\n-1,-1,-1,\n1,1,1,\n0,1,0,\n1,0,0,\n0,0,1,\n1,1,1,\n";

inline constexpr std::string_view kSmallCube =
    "TITLE \"a\"\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\nLUT_3D_SIZE 2\n"
    "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n";

inline constexpr std::string_view kSmallObj =
    "mtllib wedge.mtl\nv 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nvt 1 1\nvn 0 0 1\n"
    "f 1 3 4\nusemtl a\nf 1/1/1 2/2/1 3/1/1 -1/2/1\n";

inline constexpr std::string_view kSmallMtl =
    "newmtl a\nKd 1 0 0\nKe 0 1 0\nNs 9\nmap_Kd dot.tga\n";

// 8 by 8 pixels, of which one in each quarter shows.
std::string small_tga();

std::string small_bmp();

// In the DXGI_FORMAT with this number, or for 0, in pixels under masks.
std::string small_dds(std::uint32_t format);

// The text names its buffer square.bin, and its image dot.tga.
std::string small_gltf();
std::string small_gltf_buffer();
std::string small_glb();

}  // namespace mote::fuzz
