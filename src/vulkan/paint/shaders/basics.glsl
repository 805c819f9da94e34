// What nearly every pixel needs of its material. As varyings, they save it a read from a buffer.
// Each stage defines BASICS as its own side's qualifier.

layout(location = 10) BASICS Basics {
  flat vec4 fades;
  flat vec3 surface;  // gloss, then the soft edge in metres and in radii
  flat uint traits;
} basics;
