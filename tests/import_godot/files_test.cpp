#include "import_godot/sketch.h"

namespace mote::testing::godot {
namespace {

class GodotFiles : public ::testing::Test {
 protected:
  GodotFiles() {
    trial.write("project.godot", "");
    trial.write("art/fx/round.png", plain_png(8, 8));
  }

  ::testing::AssertionResult is_refused(std::string_view bytes, std::string_view cause) const {
    const std::string message = trial.refusal("scene.tscn", bytes);
    return ::testing::AssertionResult(message.find(cause) != std::string::npos) << message;
  }

  Trial trial;
  const std::string clean = replaced(Sketch(kGpu2d4).text(), "dot.png", "art/fx/round.png");
};

TEST_F(GodotFiles, AFileSavedAnotherWayImportsAsTheCleanOneDoes) {
  const std::string expected = trial.import("scene.tscn", clean).yaml;
  ASSERT_EQ(trial.imported.assets.size(), 1U);
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"),
        replaced(clean, "art/fx/round.png", "ART/Fx/Round.PNG"),
        replaced(clean, "art/fx/", R"(art\\fx\\)"), replaced(clean, "art/fx/", R"(art\fx\)"),
        replaced(clean, "res://", "")}) {
    EXPECT_EQ(trial.import("scene.tscn", saved).yaml, expected) << saved;
  }
}

TEST_F(GodotFiles, AFaultIsNamed) {
  EXPECT_TRUE(is_refused(clean.substr(0, clean.find("[node")), "cut short"));
  EXPECT_TRUE(is_refused(clean.substr(0, clean.rfind(')')), "cut short"));
  EXPECT_TRUE(is_refused(replaced(clean, "format=3", "format=9"), "format 9"));
  EXPECT_TRUE(is_refused("RSRC and so on", "binary"));
  EXPECT_TRUE(is_refused(replaced(clean, "id=3", "id=4"), "SubResource '3'"));
}

TEST_F(GodotFiles, PropertiesThatAreEachSoughtAmongAllTheOthersAreRefused) {
  std::string properties;
  for (int number = 0; number < 4000; ++number) {
    properties += "shine_" + std::to_string(number) + " = 1\n";
  }
  EXPECT_FALSE(trial.is_too_much("scene.tscn", clean));
  const std::string node = R"([node name="twice" type="GPUParticles2D" parent="."])";
  EXPECT_TRUE(trial.is_too_much("scene.tscn", clean + node + "\n" + properties + node + "\n"));
}

TEST_F(GodotFiles, AMissingTextureIsNamed) {
  trial.import("scene.tscn", replaced(clean, "round.png", "gone.png"));
  ASSERT_EQ(trial.imported.warnings.size(), 1U);
  EXPECT_NE(trial.imported.warnings[0].find("gone.png"), std::string::npos);
  EXPECT_EQ(trial.setting("GPUParticles2D.texture").fidelity, Fidelity::Unsupported);
}

TEST_F(GodotFiles, APropertyThatIsNotKnownIsReported) {
  trial.import("scene.tscn", clean + "sparkliness = 3\n");
  EXPECT_EQ(trial.setting("GPUParticles2D.sparkliness").fidelity, Fidelity::Unsupported);
}

TEST_F(GodotFiles, ASpriteBesideTheParticlesIsReported) {
  trial.import("scene.tscn", clean + R"([node name="Glow" type="Sprite2D" parent="."])");
  EXPECT_EQ(trial.setting("Sprite2D").fidelity, Fidelity::Unsupported);
}

TEST_F(GodotFiles, ANodeThatWasSavedFadedOutIsShown) {
  EXPECT_EQ(trial.start("scene.tscn", clean + "modulate = Color(1, 1, 1, 0)\n", 0).at(0).alpha, 1);
  EXPECT_EQ(trial.setting("GPUParticles2D.modulate").fidelity, Fidelity::Approximated);
}

TEST_F(GodotFiles, AMaterialMayBeAFileOfItsOwn) {
  trial.write("art/add.tres",
              "[gd_resource type=\"CanvasItemMaterial\" format=3]\n[resource]\nblend_mode = 1\n");
  const std::string outer = "[ext_resource type=\"Material\" path=\"res://art/add.tres\" id=2]\n";
  trial.import("scene.tscn", replaced(replaced(clean, "[ext_resource", outer + "[ext_resource"),
                                      "SubResource(1)", "ExtResource(2)"));
  EXPECT_EQ(trial.key("dots", "blend"), "additive");
}

TEST_F(GodotFiles, AnyNumberInAnyPropertyGivesAnEffectThatLoads) {
  constexpr std::string_view kKeys[] = {"amount",
                                        "lifetime",
                                        "speed_scale",
                                        "preprocess",
                                        "explosiveness",
                                        "spread",
                                        "emission_shape",
                                        "initial_velocity_max",
                                        "radial_accel_min",
                                        "damping_max",
                                        "angle_max",
                                        "scale_amount_min",
                                        "rotation",
                                        "lifetime_randomness",
                                        "hue_variation_max",
                                        "orbit_velocity_max"};
  for (const std::string_view key : kKeys) {
    for (const std::string_view number : {"0", "-1", "1e-30", "1e30", "inf", "nan"}) {
      Sketch sketch(kCpu2d4);
      sketch.on_node("texture =\nexplosiveness = 0.5\ninitial_velocity_min = 1");
      sketch.on_node(std::string(key) + " = " + std::string(number));
      EXPECT_EQ(trial.refusal("scene.tscn", sketch.text()), "") << key << " = " << number;
    }
  }
}

}  // namespace
}  // namespace mote::testing::godot
