#include "description/keys/rows.h"

namespace mote::description {
namespace {

constexpr std::string_view kFacesWords[] = {"camera", "velocity", "normal", "axis", "volume"};

constexpr Key kFacingKeys[] = {
    {.name = "mode",
     .field = kField<&Stance::mode>,
     .words = kFacesWords,
     .required = true,
     .help = "`velocity` points it the way it goes. `normal` lays it across the spot's normal. "
             "`axis` stands it along an axis, about which it turns to the camera. `volume` also "
             "keeps it round when seen end-on."},
    {.name = "axis",
     .field = kField<&Stance::axis>,
     .reads = kSized,
     .through_life = "orientation",
     .help = "A direction in the spot's frame, in place of its normal."},
};

constexpr Key kDisplaceKeys[] = {
    {.name = "offset",
     .field = kField<&Displace::offset>,
     .unit = "m",
     .required = true,
     .reads = kSurface | Variable::Vertex,
     .help = "How far each vertex is moved, along the world's axes."},
    {.name = "reach",
     .field = kField<&Displace::reach>,
     .unit = "m",
     .bounds = kPositive,
     .defaults = {.all = 1.0},
     .help = "Culling allows for this much, and a longer offset is cut to it."},
};

constexpr Key kEnlargeKeys[] = {
    {.name = "beyond",
     .field = kField<&Enlarge::beyond>,
     .unit = "m",
     .bounds = kPositive,
     .required = true,
     .reads = kAlive,
     .help = "With the camera further than this from the spot, it keeps its size on screen."},
    {.name = "max",
     .field = kField<&Enlarge::max>,
     .bounds = {.min = 1},
     .defaults = {.all = 8.0},
     .reads = kAlive,
     .help = "The most that its size is multiplied by."},
    {.name = "aim",
     .field = kField<&Enlarge::aim>,
     .unit = "degrees",
     .bounds = {.min = 0, .max = 180, .above_min = true},
     .reads = kAlive,
     .help = "Grow fully only when the spot's normal points at the camera, and not at all past "
             "this angle."},
    {.name = "spacing",
     .field = kField<&Enlarge::spacing>,
     .defaults = {.all = false},
     .help = "Its distance from the spot grows too, so the whole layer keeps its shape."},
};

constexpr Key kDecalKeys[] = {
    {.name = "depth",
     .field = kField<&Decal::depth>,
     .unit = "radii",
     .bounds = kPositive,
     .defaults = {.all = 0.5},
     .reads = kAlive,
     .help = "How far it reaches above and below itself."},
    {.name = "angle",
     .field = kField<&Decal::angle>,
     .unit = "degrees",
     .bounds = {.min = 0, .max = 180, .above_min = true},
     .defaults = {.all = 75.0},
     .help = "It is gone from a surface that slopes away by this much."},
};

constexpr CurvePoint kWhole[] = {{0, 1}};
constexpr CurvePoint kTapering[] = {{0, 1}, {1, 0}};

constexpr Key width_key(std::span<const CurvePoint> preset) {
  return {.name = "width",
          .field = kField<&Strip::width>,
          .bounds = kNotNegative,
          .plain = true,
          .defaults = {.all = preset},
          .help = "Multiplies the radius, from its head to its tail."};
}

constexpr Key opacity_key(std::span<const CurvePoint> preset) {
  return {.name = "opacity",
          .field = kField<&Strip::opacity>,
          .bounds = kShare,
          .plain = true,
          .defaults = {.all = preset},
          .help = "Multiplies the alpha, from its head to its tail."};
}

constexpr Key kColorAlong = {.name = "color",
                             .field = kField<&Strip::color>,
                             .bounds = kNotNegative,
                             .plain = true,
                             .help = "Multiplies the colour, from its head to its tail."};

constexpr Key kTile = {.name = "tile",
                       .field = kField<&Strip::tile>,
                       .unit = "m",
                       .bounds = kPositive,
                       .help =
                           "Its texture repeats at this length. Without it, one is stretched "
                           "from head to tail."};

constexpr Key kRibbonKeys[] = {
    {.name = "tip",
     .field = kField<&Strip::tip>,
     .unit = "m",
     .reads = kAlive,
     .help = "It spans from each particle to a point this far from it, in the spot's frame: a "
             "blade from hilt to tip. The radius then has no part in its width. It is fixed at "
             "birth, unless it reads `age` or `t`."},
    {.name = "strands",
     .field = kField<&Strip::strands>,
     .bounds = {.min = 1, .max = ir::kMaxStrands, .whole = true},
     .defaults = {.all = 1.0},
     .help = "So many ribbons, which take the births in turn."},
    width_key(kWhole),
    kColorAlong,
    opacity_key(kWhole),
    kTile,
};

constexpr Key kBeamKeys[] = {
    {.name = "to",
     .field = kField<&Strip::to>,
     .unit = "m",
     .reads = kAlive,
     .help = "Where it ends, in the spot's frame. Without it, that is 1 m along the normal."},
    {.name = "jag",
     .field = kField<&Strip::jag>,
     .bounds = kShare,
     .defaults = {.all = 0.0},
     .help = "How far lightning strays from the line, as a share of its length."},
    {.name = "flicker",
     .field = kField<&Strip::flicker>,
     .unit = "1/s",
     .bounds = {.min = 0, .max = 1000},
     .defaults = {.all = 0.0},
     .help = "How often lightning takes a new path."},
    {.name = "branches",
     .field = kField<&Strip::branches>,
     .bounds = {.min = 0, .max = ir::kMaxBranches, .whole = true},
     .defaults = {.all = 0.0},
     .help = "Thinner forks that lead off it."},
    {.name = "arc",
     .field = kField<&Strip::arc>,
     .bounds = {.min = -4, .max = 4},
     .defaults = {.all = 0.0},
     .help = "How far its middle is raised, as a share of its length. Below 0 it hangs."},
    {.name = "segments",
     .field = kField<&Strip::segments>,
     .bounds = {.min = 1, .max = ir::kMaxBeamSegments, .whole = true},
     .defaults = {.all = 32.0},
     .help = "The straight pieces that it is made of."},
    width_key(kWhole),
    kColorAlong,
    opacity_key(kWhole),
    kTile,
};

constexpr Key kTrailKeys[] = {
    {.name = "length",
     .field = kField<&Strip::length>,
     .unit = "s",
     .bounds = {.min = 0, .max = ir::kMaxTrailSeconds, .above_min = true},
     .defaults = {.all = 0.3},
     .help = "It reaches back to where the particle was this long ago."},
    {.name = "segments",
     .field = kField<&Strip::segments>,
     .bounds = {.min = 1, .max = ir::kMaxTrailSegments, .whole = true},
     .defaults = {.all = 10.0},
     .help = "The steps of its path that each particle keeps."},
    width_key(kTapering),
    kColorAlong,
    opacity_key(kTapering),
    {.name = "texture", .field = kField<&Strip::texture>, .help = "Its own texture."},
    kTile,
    {.name = "shape",
     .field = kField<&Strip::shape>,
     .words = kShapeWords,
     .help = "Its own shape: `soft`, or with a texture, `none`."},
    {.name = "blend",
     .field = kField<&Strip::blend>,
     .words = kBlendWords,
     .help = "Its own blend mode: the layer's, or for a solid layer, `alpha`."},
};

constexpr Key kFormKeys[] = {
    {.name = "facing",
     .field = kField<&Layer::facing>,
     .keys = table(kFacingKeys),
     .short_form = ShortForm::FirstKey,
     .help = "How it is turned. Without it, a mesh or a decal goes by the spot's `normal`, and the "
             "rest face the `camera`."},
    {.name = "orientation",
     .field = kField<&Layer::orientation>,
     .unit = "radians",
     .reads = kAlive,
     .help = "Turns it about its own X, then Y, then Z. Not for a quad that faces the camera."},
    {.name = "turn",
     .field = kField<&Layer::turn>,
     .unit = "radians",
     .reads = kAlive,
     .help = "Then turns it about this axis, by the vector's length. A quad that faces the camera "
             "takes only its Z, which adds to `rotation`."},
    {.name = "proportions",
     .field = kField<&Layer::proportions>,
     .bounds = {.min = -1000, .max = 1000},
     .reads = kAlive,
     .help = "Multiplies the radius along its X (right), Y (up) and, for a mesh or a decal, Z. "
             "Below 0 it is mirrored."},
    {.name = "pivot",
     .field = kField<&Layer::pivot>,
     .unit = "radii",
     .bounds = {.min = -1000, .max = 1000},
     .plain = true,
     .help = "The point of it that sits at the particle. `[0, -1, 0]` stands it on its base."},
    {.name = "towardCamera",
     .field = kField<&Layer::toward_camera>,
     .unit = "radii",
     .bounds = {.min = -1000, .max = 1000},
     .help = "Draws it this much nearer, in front of what it is inside."},
    {.name = "enlarge",
     .field = kField<&Layer::enlarge>,
     .keys = table(kEnlargeKeys),
     .short_form = ShortForm::FirstKey,
     .help = "Draws it larger from far away, so that a shot or a hit is still seen."},
    {.name = "minPixels",
     .field = kField<&Layer::min_pixels>,
     .unit = "pixels",
     .bounds = {.min = 0, .max = 256},
     .defaults = {.all = 3.0},
     .help = "It is drawn at least this wide, and fainter so that its light is the same."},
    {.name = "sag",
     .field = kField<&Layer::sag>,
     .unit = "m/s²",
     .reads = kAlive,
     .help = "Its lower edge falls this much faster than its top, as spray does."},
    {.name = "displace",
     .field = kField<&Layer::displace>,
     .keys = table(kDisplaceKeys),
     .short_form = ShortForm::FirstKey,
     .help = "Moves each vertex by an expression, where no other key will do."},
    {.name = "mesh",
     .field = kField<&Layer::mesh>,
     .defaults = {.mesh = "box"},
     .help = "Draws this in place of a quad. A radius of 1 draws it at its own size."},
    {.name = "decal",
     .field = kField<&Layer::decal>,
     .keys = table(kDecalKeys),
     .short_form = ShortForm::SwitchOrFirstKey,
     .defaults = {.all = false, .decal = true},
     .help = "Paints it on the scene's surfaces."},
    {.name = "ribbon",
     .field = kField<&Layer::ribbon>,
     .keys = table(kRibbonKeys),
     .short_form = ShortForm::SwitchOrFirstKey,
     .defaults = {.all = false, .ribbon = true},
     .help = "Joins an instance's particles into a strip, with the youngest at its head."},
    {.name = "beam",
     .field = kField<&Layer::beam>,
     .keys = table(kBeamKeys),
     .short_form = ShortForm::SwitchOrFirstKey,
     .defaults = {.all = false, .beam = true},
     .help = "Draws each particle as a strip from itself, at the head, to another point."},
    {.name = "trail",
     .field = kField<&Layer::trail>,
     .keys = table(kTrailKeys),
     .short_form = ShortForm::SwitchOrFirstKey,
     .defaults = {.all = false},
     .help = "Each particle draws a strip along its path, in its own colour."},
};

}  // namespace

KeyTable form_keys() {
  return table(kFormKeys);
}

}  // namespace mote::description
