// What an image, a mesh or a vector field may hold.
#pragma once

#include <cstddef>

namespace mote::assets {

inline constexpr std::size_t kMaxAssetMebibytes = 128;  // a mesh's buffers count toward it
inline constexpr std::size_t kMaxAssetBytes = kMaxAssetMebibytes << 20U;

inline constexpr std::size_t kMaxImageSide = 8192;
inline constexpr std::size_t kMaxModelPixels = kMaxImageSide * kMaxImageSide;  // in all its images

inline constexpr std::size_t kMaxJoints = 65'536;  // in all of a mesh's skins
inline constexpr std::size_t kMaxMorphTargets = 1024;

inline constexpr std::size_t kMaxTriangles = 1'000'000;
inline constexpr std::size_t kMaxVertices = 3 * kMaxTriangles;
inline constexpr std::size_t kMaxMeshParts =
    100'000;  // primitives, once for each node that has them
inline constexpr std::size_t kMaxJsonNesting = 64;
inline constexpr std::size_t kMaxJsonValues = 2'000'000;
inline constexpr std::size_t kMaxJsonObjects = 200'000;
inline constexpr std::size_t kMaxFaceCorners = 1024;

inline constexpr std::size_t kMaxFieldSide = 1024;
inline constexpr std::size_t kMaxFieldVectors = std::size_t{128} * 128 * 128;

// In all that one effect file or scene names.
inline constexpr std::size_t kMaxFileAssetMebibytes = 512;
inline constexpr std::size_t kMaxFilePixels = 2 * kMaxImageSide * kMaxImageSide;
inline constexpr std::size_t kMaxFileTriangles = 2 * kMaxTriangles;
inline constexpr std::size_t kMaxFileTableEntries = 4 * kMaxFieldVectors;

}  // namespace mote::assets
