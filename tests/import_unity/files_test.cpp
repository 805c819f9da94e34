// Old versions, nested prefabs, approximations, and files that are saved oddly or broken.
#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "import/encoders.h"
#include "import_unity/prefab_text.h"

namespace mote::testing::unity {
namespace {

bool says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

std::string textured(Trial& t, const std::string& texture) {
  return add_material(t, "Puff", built_in(203),
                      "m_TexEnvs: [{_MainTex: {m_Texture: " + texture + "}}]");
}

TEST(UnityVersions, Unity5FieldsMeanWhatTheirSuccessorsDo) {
  Trial t;
  const std::string level = "{m_Curve: [{time: 0, value: 0.5}]}";
  const Fx fx{.main = "speed: 2, looping: 0, moveWithTransform: 0",
              .initial =
                  "startColor: {maxColor: {rgba: 4278190335}}, startLifetime: {minMaxState: 3, "
                  "scalar: 8, maxCurve: " +
                  level + ", minCurve: " + level + "}",
              .emission =
                  "m_Type: 0, rate: 0, cnt0: 12, cntmax0: 12, time0: 0, cnt1: 30, time1: 0, "
                  "m_BurstCount: 1",
              .shape = "type: 1, radius: 3, boxX: 9, boxY: 9, boxZ: 9",
              .version = 2};
  const std::vector<ParticleState> all = started(t, fx, 0);
  ASSERT_EQ(all.size(), 12U);
  EXPECT_NEAR(length(place_of(all[0])), 3, 1e-3);
  EXPECT_NEAR(all[0].life, 2, 1e-4);
  EXPECT_EQ(all[0].color, (Rgb{1, 0, 0}));
  EXPECT_EQ(t.key("", "space"), "");
}

std::string instance_of(const std::string& source, const std::string& changes, int parent = 0) {
  return fmt::format(
      "--- !u!1001 &900\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: "
      "{}}}\n"
      "    m_Modifications: [{}]\n  m_SourcePrefab: {}\n",
      parent, changes, source);
}

std::string change(int target, std::string_view path, std::string_view value) {
  return fmt::format("{{target: {{fileID: {}, guid: a}}, propertyPath: '{}', value: {}}}", target,
                     path, value);
}

TEST(UnityPrefabs, ANestedPrefabIsPlacedAndOverridden) {
  Trial t;
  const std::string inner = add_asset(t, "inner.prefab", prefab({{.name = "Inner"}}), "100100000");
  const std::string changes = change(13, "EmissionModule.m_Bursts.Array.data[0].countCurve", "4") +
                              ", " + change(12, "m_LocalPosition.x", "2");
  const Fx outer{.emission = "rateOverTime: 0", .transform = "m_LocalScale: {x: 3, y: 3, z: 3}"};
  const std::vector<ParticleState> all =
      t.start(kFile, prefab({outer}) + instance_of(inner, changes, 12), 0.1);
  ASSERT_EQ(all.size(), 4U);
  EXPECT_TRUE(is_near(all[0].position, {6, 0, 0}));
  EXPECT_EQ(t.start(kFile, instance_of(inner, changes), 0.1).size(), 4U) << "a variant";
}

TEST(UnityPrefabs, OneThatNestsItselfIsRefused) {
  Trial t;
  const std::string self = add_asset(t, "self.prefab", "", "100100000");
  const std::string text = instance_of(self, change(1, "m_Name", "a"));
  add_asset(t, "self.prefab", text);
  EXPECT_TRUE(says(t.refusal(kFile, text), "nest each other"));
}

TEST(UnityPrefabs, OverridesThatMultiplyAListAtEachDepthAreRefused) {
  Trial t;
  const std::string inner = add_asset(t, "inner.prefab", prefab({{}}), "100100000");
  std::string changes;
  for (std::size_t depth = 1; depth <= 8; ++depth) {
    changes += change(13, repeated("a.Array.data[0].", depth - 1) + "a.Array.size", "1") + ", ";
  }
  EXPECT_FALSE(t.is_too_much(kFile, instance_of(inner, changes)));
  for (std::size_t depth = 8; depth >= 1; --depth) {
    changes += change(13, repeated("a.Array.data[0].", depth - 1) + "a.Array.size", "256") + ", ";
  }
  EXPECT_TRUE(t.is_too_much(kFile, instance_of(inner, changes)));
}

TEST(UnityPrefabs, AnInactiveChildDoesNotPlay) {
  Trial t;
  EXPECT_EQ(
      t.start(kFile, prefab({{}, {.parent = 1, .is_active = false}, {.parent = 2}}), 0.1).size(),
      1U);
}

TEST(UnityPrefabs, AUiEffectIsDrawnThoughItsRendererIsOff) {
  Trial t;
  const std::string text =
      replaced(prefab({{.renderer = "m_Enabled: 0"}}), "\nTransform:", "\nRectTransform:");
  EXPECT_EQ(t.start(kFile, text, 0.1).size(), 1U);
  EXPECT_EQ(t.key("", "visible"), "");
}

TEST(UnityPrefabs, TwoSystemsMayShareASubEmitter) {
  Trial t;
  Fx rocket{.initial = "startLifetime: 1",
            .modules = {module("Sub", "subEmitters: [{emitter: {fileID: 33}, type: 2}]")}};
  Fx second = rocket;
  second.parent = 1;
  EXPECT_EQ(t.start(kFile, prefab({rocket, second, {.emission = burst(5), .parent = 1}}), 2).size(),
            10U);
}

TEST(UnityReport, AFieldThatIsNotKnownIsUnsupported) {
  Trial t;
  t.import(
      kFile,
      prefab({{.initial = "sparkle: 3",
               .modules = {module("Trigger", ""), "NoiseModule: {enabled: 0, frequency: 2}"}}}));
  EXPECT_EQ(t.setting("InitialModule.sparkle").fidelity, Fidelity::Unsupported);
  EXPECT_EQ(t.setting("TriggerModule.enabled").fidelity, Fidelity::Unsupported);
  EXPECT_EQ(t.setting("NoiseModule.frequency").fidelity, Fidelity::Idle);
}

TEST(UnityMotion, AnOrbitTurnsAsATransformDoes) {
  Trial t;
  const Fx fx{.shape = "type: 0, radius: 0, m_Position: {x: 1, y: 0, z: 0}",
              .modules = {module("Velocity", "orbitalY: 1.5707963")}};
  EXPECT_TRUE(is_near(only(t, fx, 1).position, {0, 0, 1}, 0.01));
}

TEST(UnityMotion, DampenTakesItsShareOfTheExcessThirtyTimesASecond) {
  Trial t;
  const Fx fx{.initial = "startSpeed: 5",
              .modules = {module("ClampVelocity", "magnitude: 1, dampen: 0.1")}};
  EXPECT_NEAR(length(only(t, fx, 0.5).velocity), 1 + 4 * std::pow(0.9, 15), 0.03);
}

TEST(UnityMotion, AHardLimitIsNotExactBesideAVelocityOverLifetime) {
  Trial t;
  Fx fx{.modules = {module("ClampVelocity", "magnitude: 2, dampen: 1")}};
  t.import(kFile, prefab({fx}));
  EXPECT_EQ(t.setting("ClampVelocityModule.dampen").fidelity, Fidelity::Exact);
  fx.modules.push_back(module("Velocity", "x: 5"));
  t.import(kFile, prefab({fx}));
  EXPECT_EQ(t.setting("ClampVelocityModule.dampen").fidelity, Fidelity::Approximated);
}

TEST(UnityMotion, DragIsADecelerationTimesTheAreaAndTheSpeedSquared) {
  Trial t;
  const auto speed = [&](int by_size, int by_speed, int render_mode) {
    const std::string members = fmt::format(
        "dampen: 0, drag: 0.5, multiplyDragByParticleSize: {}, multiplyDragByParticleVelocity: {}",
        by_size, by_speed);
    return length(only(t,
                       {.initial = "startSpeed: 4, startSize: 2",
                        .modules = {module("ClampVelocity", members)},
                        .renderer = fmt::format("m_RenderMode: {}", render_mode)},
                       1)
                      .velocity);
  };
  EXPECT_NEAR(speed(0, 0, 0), 4 - 0.5, 0.01);
  EXPECT_NEAR(speed(0, 1, 0), 1 / (0.25 + 0.5), 0.03);
  for (const int render_mode : {0, 1, 2, 3}) {
    EXPECT_NEAR(speed(1, 0, render_mode), 4 - 0.5 * kPi, 0.01) << render_mode;
  }
}

TEST(UnityMotion, ASubEmitterOfBirthGoesAlongWithItsParent) {
  Trial t;
  const Fx rocket{.initial = "startLifetime: 1, startSpeed: 3, gravityModifier: 1",
                  .modules = {module("Sub", "subEmitters: [{emitter: {fileID: 23}, type: 0}]")}};
  const std::vector<ParticleState> all = t.start(
      kFile, prefab({rocket, {.main = "looping: 1", .emission = "rateOverTime: 40", .parent = 1}}),
      2);
  ASSERT_EQ(all.size(), 40U);
  EXPECT_TRUE(is_near(all[20].position, {0, -9.81 / 8, -1.5}));
}

TEST(UnityLook, AHigherSortingOrderIsDrawnLast) {
  Trial t;
  const Fx behind{.initial = "startSpeed: 1, startSize: 4", .renderer = "m_SortingOrder: 1"};
  t.start(kFile, prefab({behind, {.parent = 1}}), 0.5);
  DrawList list;
  ASSERT_EQ(t.stage->world.collect({.position = {0, 0, 9}}, list), Status::Ok);
  EXPECT_EQ(to_float(list.data().records.back().radius), 2);
}

TEST(UnityLook, SpritesAreCutFromTheBottomLeftAndCentredInTheirCells) {
  Trial t;
  // Its upper half is red and its lower half green.
  std::vector<std::uint8_t> samples(std::size_t{4} * 4 * 8);
  for (std::size_t pixel = 0; pixel < 32; ++pixel) {
    samples[4 * pixel + pixel / 16] = samples[4 * pixel + 3] = 255;
  }
  const std::string low =
      add_asset(t, "atlas.png", importer::encode_png({4, 8, samples}), "71",
                "spriteMode: 2, spriteSheet: {sprites: ["
                "{name: low, internalID: 71, rect: {x: 0, y: 0, width: 4, height: 4}}, "
                "{name: high, internalID: 72, rect: {x: 1, y: 6, width: 2, height: 2}}]}");
  const std::string sprites = fmt::format("mode: 1, sprites: [{{sprite: {}}}, {{sprite: {}}}]", low,
                                          replaced(low, "fileID: 71", "fileID: 72"));
  EXPECT_EQ(only(t, {.initial = "startLifetime: 2", .modules = {module("UV", sprites)}}, 0.9).frame,
            0);
  EXPECT_EQ(t.at(1.1).at(0).frame, 1);
  EXPECT_EQ(t.key("", "flipbook"), "[2, 1]");

  DrawList list;
  ASSERT_EQ(t.stage->world.collect({.position = {0, 0, 9}}, list), Status::Ok);
  const DrawData data = list.data();
  ASSERT_EQ(data.records.size(), 1U);
  const Texture* sheet = data.materials[data.records[0].material].texture;
  ASSERT_TRUE(sheet != nullptr && sheet->width == 8 && sheet->height == 4);
  std::string picture;
  for (std::size_t pixel = 0; pixel < 32; ++pixel) {
    const auto is_full = [&](std::size_t channel) {
      return sheet->texels[4 * pixel + channel] == std::byte{255};
    };
    picture += !is_full(3) ? '.' : is_full(0) ? 'r' : is_full(1) ? 'g' : '?';
  }
  EXPECT_EQ(picture, "gggg....gggg.rr.gggg.rr.gggg....");
}

TEST(UnityLook, ALightIsItsTemplateTimesItsMultipliersAndItsParticle) {
  Trial t;
  const auto lights = [&](const std::string& members) {
    const Fx fx{.initial = "startSpeed: 0, startSize: 2, startColor: {maxColor: " +
                           rgba(1, 0, 1, 0.5) + "}",
                .emission = burst(12),
                .modules = {module("Lights", "light: {fileID: 99}, " + members)}};
    t.start(kFile,
            prefab({fx}) +
                "--- !u!108 &99\nLight: {m_GameObject: {fileID: 11}, m_Range: 3, m_Intensity: 4}\n",
            1);
    DrawList list;
    EXPECT_EQ(t.stage->world.collect({.position = {0, 0, 9}}, list), Status::Ok);
    return std::vector<Light>(list.data().lights.begin(), list.data().lights.end());
  };
  const std::vector<Light> all = lights("ratio: 1, rangeCurve: 1.5, intensityCurve: 2");
  ASSERT_EQ(all.size(), 12U);
  EXPECT_NEAR(all[0].range, 3 * 1.5 * 2, 1e-3);
  EXPECT_NEAR(all[0].color.r, 4 * 2 * 0.5, 0.02);
  EXPECT_NEAR(all[0].color.g, 0, 1e-3);
  const std::vector<Light> some = lights("ratio: 0.25, range: 0");
  EXPECT_NEAR(static_cast<double>(some.size()), 3, 1);
  EXPECT_NEAR(some.at(0).range, 3, 1e-3);
}

TEST(UnityLook, ACustomShadersSourceGivesItsBlend) {
  Trial t;
  const std::string shader = add_asset(
      t, "own.shader", "Shader \"Own\" { /* Blend Zero SrcColor */ Pass { Blend SrcAlpha [_To] } }",
      "4800000");
  t.import(kFile, prefab({{.material = add_material(t, "Own", shader,
                                                    "m_Floats: [{_To: 1}, {_DstBlend: 10}]")}}));
  EXPECT_EQ(t.key("", "blend"), "additive");
}

TEST(UnityLook, AMeshAssetIsReadFromItsBytes) {
  Trial t;
  std::string channels = "{stream: 0, offset: 0, format: 0, dimension: 3}";
  for (int unused = 0; unused < 13; ++unused) {
    channels += ", {dimension: 0}";
  }
  // Each corner is 1, which is 0000803f, along one axis.
  const std::string one = "0000803f";
  const std::string none(24, '0');
  const std::string text =
      "--- !u!43 &4300000\nMesh:\n  m_Name: Tri\n  m_IndexBuffer: 000001000200\n  m_VertexData: "
      "{m_VertexCount: 3, m_Channels: [" +
      channels + "], _typelessdata: " + one + none + one + none + one + "}\n";
  only(t, {.renderer = "m_RenderMode: 4, m_Mesh: " + add_asset(t, "tri.asset", text, "4300000")},
       0.1);
  DrawList list;
  ASSERT_EQ(t.stage->world.collect({.position = {0, 0, 9}}, list), Status::Ok);
  const auto vertices = list.data().materials[list.data().records[0].material].mesh->vertices;
  EXPECT_TRUE(std::ranges::any_of(vertices, [](const MeshVertex& v) {
    return v.position == Vec3{0, 0, -1};
  }));
}

TEST(UnityFiles, OneSavedAnotherWayImportsAsTheCleanOneDoes) {
  Trial t;
  const std::string material = textured(t, add_asset(t, "Fumée 1.PNG", plain_png(4, 4)));
  const std::string clean = prefab({{.material = material}});
  const std::string yaml = t.import(kFile, clean).yaml;
  ASSERT_FALSE(t.key("", "texture").empty());
  EXPECT_EQ(t.import(kFile, "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n")).yaml, yaml);
  EXPECT_EQ(t.import(kFile, replaced(clean, "ffffffff, type", "FFFFFFFF, type")).yaml, yaml);
  EXPECT_EQ(replaced(t.import("Assets/Effects/fx.PREFAB", clean).yaml, "PREFAB", "prefab"), yaml);
}

TEST(UnityFiles, EachFaultIsNamed) {
  Trial t;
  const std::string clean = prefab({{}});
  EXPECT_TRUE(says(t.refusal(kFile, clean.substr(0, clean.find("--- !u!199"))), "cut short"));
  EXPECT_TRUE(says(t.refusal(kFile, prefab({{.version = 9}})), "version 9"));
  EXPECT_TRUE(
      says(t.refusal(kFile, std::string(11, '\0') + '\x16' + std::string(40, '\0')), "Force Text"));
  for (std::size_t length = 1; length + 1 < clean.size(); length += 7) {
    EXPECT_FALSE(t.refusal(kFile, clean.substr(0, length)).empty()) << length;
  }
}

TEST(UnityFiles, AMissingTextureIsNamedAndTheRestIsImported) {
  Trial t;
  const std::string material = textured(t, add_asset(t, "gone.png", ""));
  std::filesystem::remove(t.write("Assets/Art/gone.png", ""));
  EXPECT_EQ(started(t, {.material = material}, 0.1).size(), 1U);
  EXPECT_EQ(t.setting("Material.texture").fidelity, Fidelity::Unsupported);
  EXPECT_TRUE(says(t.imported.warnings.at(0), "gone.png"));
}

// Whatever the modules and modes, what is written must load.
TEST(UnityFiles, AnyMixOfSettingsImports) {
  Trial t;
  std::mt19937 dice(5);
  const auto roll = [&](int sides) {
    return static_cast<int>(dice() % static_cast<unsigned>(sides));
  };
  const auto fill = [&](std::string text) {
    const std::string two =
        "{minMaxState: 2, scalar: 2, maxCurve: {m_Curve: [{time: 0, value: 1}, {time: 1, value: "
        "0}]}, "
        "minCurve: {m_Curve: [{time: 0, value: 0}, {time: 0.4, value: 0.5}, {time: 1, value: "
        "0.1}]}}";
    for (std::size_t at = 0; (at = text.find_first_of("@?#$")) != std::string::npos;) {
      const std::array<std::string, 6> curves{"0", "1", "0.4", between(-1, 2), line(0.5, 3), two};
      const std::string ramp = gradient(rgba(1, 0.5, 0, 1), rgba(0, 0.2, 1, 0));
      const std::string keys =
          ramp.substr(ramp.find("{key0"), ramp.size() - ramp.find("{key0") - 1);
      text.replace(at, 1,
                   text[at] == '@'   ? curves[static_cast<std::size_t>(roll(6))]
                   : text[at] == '$' ? fmt::format("{{minMaxState: {}, maxColor: {}, minColor: {}, "
                                                   "maxGradient: {}, minGradient: {}}}",
                                                   roll(5), rgba(1, 0, 0, 0.5), rgba(0, 1, 0), keys,
                                                   replaced(keys, "a: 0", "a: 0.5"))
                                     : std::to_string(roll(text[at] == '?' ? 2 : 5)));
    }
    return text;
  };
  const std::string material = textured(t, add_asset(t, "puff.png", plain_png(8, 8)));
  for (int round = 0; round < 40; ++round) {
    Fx fx{.main = fill(
              "looping: ?, prewarm: ?, startDelay: ?, moveWithTransform: ?, ringBufferMode: ?"),
          .initial = fill("startSpeed: @, startSize: @, startSizeY: @, size3D: ?, rotation3D: ?, "
                          "startRotation: @, startRotationX: @, "
                          "startColor: $, gravityModifier: @, randomizeRotationDirection: 0.#"),
          .emission = fill("rateOverTime: @, rateOverDistance: @, m_Bursts: [{time: #, countCurve: "
                           "5, cycleCount: #, repeatInterval: 0.#}]"),
          .shape = fmt::format("type: {}, ", round % 20) +
                   fill("radius: {value: ?, mode: #}, arc: {value: #60, mode: #}, radiusThickness: "
                        "0.#, randomDirectionAmount: 0.?, "
                        "sphericalDirectionAmount: 0.?, m_Rotation: {x: #0, y: 0, z: 0}, m_Scale: "
                        "{x: 1, y: ?, z: 2}"),
          .renderer = fill("m_RenderMode: #, m_RenderAlignment: #, m_VelocityScale: ?, m_Flip: {x: "
                           "0.#}, m_MinParticleSize: 0.0?, "
                           "m_Mesh: {fileID: 10210, guid: 0000000000000000e000000000000000}"),
          .material = fmt::format("{0}, {0}", material)};
    for (const auto& [name, members] :
         {std::pair{"Velocity",
                    "x: @, y: @, orbitalY: @, radial: @, speedModifier: @, inWorldSpace: ?"},
          {"ClampVelocity",
           "magnitude: @, dampen: 0.#, drag: @, separateAxis: ?, multiplyDragByParticleVelocity: "
           "?"},
          {"Force", "x: @, z: @"},
          {"Noise", "strength: @"},
          {"Color", "gradient: $"},
          {"ColorBySpeed", "gradient: $"},
          {"Size", "curve: @, y: @, separateAxes: ?"},
          {"SizeBySpeed", "curve: @"},
          {"Rotation", "curve: @, x: @, separateAxes: ?"},
          {"Collision", "m_Bounce: @, m_Dampen: @"},
          {"UV", "tilesX: 2, tilesY: 2, animationType: ?, frameOverTime: @, timeMode: ?"},
          {"Trail", "mode: ?, widthOverTrail: @, colorOverTrail: $, textureMode: ?"},
          {"Sub", "subEmitters: [{emitter: {fileID: 23}, type: #}]"}}) {
      if (roll(3) == 0) {
        fx.modules.push_back(module(name, fill(members)));
      }
    }
    const std::string text = prefab({fx, {.parent = 1}});
    EXPECT_EQ(t.refusal(kFile, text), "") << round;
  }
}

}  // namespace
}  // namespace mote::testing::unity
