// Tells a fragment shader where it is on its particle, whatever the geometry.
#ifndef SITE_GLSL
#define SITE_GLSL

#include "scene_surface.glsl"

#define VARYING in
#include "varyings.glsl"

// A mote::Geometry. Strips are drawn with quads.
layout(constant_id = 0) const uint kGeometry = 0;
const bool kDrawsMeshes = kGeometry == 2;
const bool kDrawsDecals = kGeometry == 3;

// A decal is whole within this share of its box's height, and fades from there to each end.
const float kDecalWholeHeight = 0.6;

// It fades in over this share of the way from `decal_cosine` to 1.
const float kDecalSlopeFade = 0.3;

// Places and directions are in view space.
struct Site {
  vec3 position;
  mat3 axes;       // the paint's right and up, and the normal on the camera's side
  vec3 normal_dx;  // on a mesh, the normal's change to the next pixel
  vec3 normal_dy;

  // A shape lies within -1 to 1, with +y up. On a strip it is (across, 0).
  vec2 uv;
  vec2 uv_dx;  // its change to the next pixel
  vec2 uv_dy;

  // A texture lies within 0 to 1, from its top left.
  vec2 st;
  vec2 st_dx;
  vec2 st_dy;

  vec2 grain;  // for noise: as uv, but it runs on along a strip, with +y toward lower u
  vec3 local;  // on a mesh, in radii, before it is turned. On the others, the grain

  vec4 color;
  float cover;  // multiplies alpha
  float radius;
  float elongation;  // its length over its width
  float form;
  float heat;
  float age;
  float dissolve;
  float frame;
  float random;  // 0 to 1
  float lift;    // metres by which it may lie behind the scene and still show
  vec2 motion;   // shares of the picture a second, with +y down
  uint material;
  bool strip;
  bool inside;  // it is on the back of a mesh's face
};

// Two triangles would put a kink in the paint of any piece but a parallelogram. So a corner (x, y)
// is handed over as (x (1 + taper y), y (1 + fan x)), which this solves at each pixel.
vec2 unwarped(vec2 place, vec2 warp) {
  float skew = warp.x * place.y - warp.y * place.x;
  float root = sqrt(max(square(1.0 + skew) + 4.0 * warp.y * place.x, 0.0));
  return 2.0 * place / max(vec2(1.0 + skew, 1.0 - skew) + root, 1e-4);
}

// Its right and up are as near to those given as the normal allows.
mat3 axes_round(vec3 normal, vec3 right, vec3 up) {
  right = direction_or(right - normal * dot(right, normal), vec3(0));
  vec3 across = cross(normal, right);
  return mat3(right, dot(across, up) < 0.0 ? -across : across, normal);
}

void place_on_sprite(inout Site site) {
  vec2 place = unwarped(fragment.place.xy, fragment.whole.xy);
  vec3 widths = max(fragment.body.xyz, vec3(0, 1e-12, 1e-12));
  site.uv = place;
  site.st = 0.5 + vec2(0.5, -0.5) * place;
  site.grain = place;
  if (site.strip) {
    float u = mix(fragment.whole.z, fragment.whole.w, 0.5 + 0.5 * place.y);
    site.uv = vec2(place.x * widths.z / widths.y, 0);
    site.st = vec2(u, 0.5 + 0.5 * site.uv.x);
    site.grain = vec2(site.uv.x, 1.0 - 2.0 * u);
  }
  vec3 normal = direction_or(cross(fragment.right, fragment.up), vec3(0, 0, 1));
  normal = dot(normal, to_camera(site.position)) < 0.0 ? -normal : normal;
  site.axes = mat3(fragment.right, fragment.up, normal);
  site.cover = min(widths.x / widths.y, 1.0);
  site.lift = fragment.body.w;
}

void place_on_mesh(inout Site site) {
  site.st = fragment.place.xy;
  site.uv = (site.st - 0.5) * vec2(2, -2);
  site.grain = site.uv;
  float front = site.inside ? -1.0 : 1.0;
  vec3 normal = direction_or(fragment.body.xyz * front, to_camera(site.position));
  site.axes = axes_round(normal, fragment.right, vec3(0));
  site.cover = 1.0;
  site.lift = 0.0;
}

// Its derivatives follow the surface, since the next pixel may show another that lies far behind.
void place_on_decal(inout Site site) {
  SceneSurface surface = scene_surface(ivec2(gl_FragCoord.xy));
  mat2x3 to_uv = mat2x3(fragment.right, fragment.up);
  vec3 offset = surface.position - fragment.whole.xyz;
  site.position = surface.position;
  site.axes = axes_round(surface.normal, normalize(fragment.right), fragment.up);
  site.uv = clamp(offset * to_uv, -8.0, 8.0);
  site.uv_dx = clamp(surface.step_x * to_uv, -8.0, 8.0);
  site.uv_dy = clamp(surface.step_y * to_uv, -8.0, 8.0);
  site.st = 0.5 + vec2(0.5, -0.5) * site.uv;
  site.st_dx = vec2(0.5, -0.5) * site.uv_dx;
  site.st_dy = vec2(0.5, -0.5) * site.uv_dy;
  site.grain = site.uv;

  vec2 limit = 1.0 + fragment.body.w * min(abs(site.uv_dx) + abs(site.uv_dy), 1.0);
  float height = abs(dot(offset, fragment.body.xyz));
  float least = min(fragment.whole.w, 0.999);
  float cosine = dot(surface.normal, normalize(fragment.body.xyz));
  site.cover = float(all(lessThanEqual(abs(site.uv), limit))) *
               (1.0 - smoothstep(kDecalWholeHeight, 1.0, height)) *
               smoothstep(least, mix(least, 1.0, kDecalSlopeFade), cosine);
  site.lift = 0.01 + 0.01 * abs(surface.position.z);
}

// It takes derivatives, so call it before any branch or discard.
Site find_site() {
  Site site;
  site.position = fragment.position;
  // With several samples, a pixel's centre can lie outside its triangle.
  site.color = max(fragment.color, 0.0);
  site.radius = fragment.shape.x;
  site.elongation = fragment.shape.y;
  site.form = fragment.shape.z;
  site.heat = fragment.shape.w;
  site.age = fragment.life.x;
  site.dissolve = fragment.life.y;
  site.frame = fragment.life.z;
  site.random = fragment.life.w;
  site.motion = fragment.place.zw;
  site.material = fragment.kind.x;
  site.strip = fragment.kind.y != 0;
  site.inside = kDrawsMeshes && !gl_FrontFacing;

  if (kDrawsDecals) {
    place_on_decal(site);
  } else {
    if (kDrawsMeshes) {
      place_on_mesh(site);
    } else {
      place_on_sprite(site);
    }
    site.uv_dx = dFdx(site.uv);
    site.uv_dy = dFdy(site.uv);
    site.st_dx = dFdx(site.st);
    site.st_dy = dFdy(site.st);
  }
  site.normal_dx = kDrawsMeshes ? dFdx(site.axes[2]) : vec3(0);
  site.normal_dy = kDrawsMeshes ? dFdy(site.axes[2]) : vec3(0);
  site.local = kDrawsMeshes ? fragment.up : vec3(site.grain, 0);
  return site;
}

#endif
