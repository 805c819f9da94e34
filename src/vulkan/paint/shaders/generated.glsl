// Empty in the common shaders. For a layer's own, custom_pipelines.cpp puts other text in its place,
// which includes custom.glsl and defines one or both of:
//   SHADES, with kShadesColor, kShadesAlpha and run_shade();
//   DISPLACES, with run_displace().
