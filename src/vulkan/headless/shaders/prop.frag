#version 450
#extension GL_GOOGLE_include_directive : require

#include "prop.glsl"
#include "sunlight.glsl"

layout(set = 2, binding = 0) uniform sampler2D albedo_texture;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 color;

layout(location = 0) out vec4 result;

void main() {
  // Both sides of a triangle show, whichever way it is wound.
  vec3 face = direction_or(cross(dFdy(position), dFdx(position)), to_camera(position));
  vec3 facing = direction_or(dot(normal, face) < 0.0 ? -normal : normal, face);

  // A prop is solid, so a texture's alpha is divided out.
  vec4 texel = texture(albedo_texture, uv);
  vec3 albedo = color * texel.rgb / max(texel.a, 1e-3);

  vec3 light = shade_solid(albedo, part.gloss, position, facing, sunlight_on(position, facing));
  result = vec4(fogged(light + part.emission, position), 1);
}
