#include "assets/fga.h"

#include "assets/scratch_folder.h"

namespace mote::assets {
namespace {

TEST(Fga, GivesItsGridItsBoxAndItsVectorsInOrderHoweverItIsLaidOut) {
  const VectorField expected{{2, 1, 1}, {-1, -2, -3}, {1, 2, 3}, {{0.5F, 0, 0}, {0, -25, 4}}};
  for (const char* text : {
           "2,1,1,\n-1,-2,-3,\n1,2,3,\n0.5,0,0,\n0,-25,4,\n",
           "2.000000, 1.000000, 1.000000, -1,-2,-3, +1,2,3, .5,0,1e-60, 0,-2.5E+01,4",
           "2;1;1\r\n-1;-2;-3\r\n\r\n\"1\"\t2\t3\r\n0.5 0 0\r\n0,-25,4,,\r\n",
       }) {
    const Result<VectorField> field = parse_fga(text);
    ASSERT_TRUE(field) << field.error().message;
    EXPECT_EQ(*field, expected) << text;
  }
}

TEST(Fga, SaysWhatIsWrongWithADamagedFile) {
  EXPECT_TRUE(fails_with(parse_fga(""), "too short"));
  EXPECT_TRUE(fails_with(parse_fga("1,1,1,\n0,0,0,\n1,1,1,\n0,nan,0"), "line 4 has 'nan'"));
  EXPECT_TRUE(fails_with(parse_fga("1,1,1,0,0,0,1,1,1,0,1e7,0"), "has '1e7'"));
  EXPECT_TRUE(fails_with(parse_fga("1,0,1,0,0,0,1,1,1"), "size in y"));
  EXPECT_TRUE(fails_with(parse_fga("1,1,1.5,0,0,0,1,1,1"), "size in z"));
  EXPECT_TRUE(fails_with(parse_fga("2,1,1,0,0,0,1,1,1,5,5,5"), "needs 6 numbers"));
  EXPECT_TRUE(fails_with(parse_fga("1;1;1;0;0;0;1;1;1;0,5;0;0"), "decimal commas"));
  EXPECT_TRUE(fails_with(parse_fga("1,1,1,0,0,0,1,0,1,5,5,5"), "no volume"));
  EXPECT_TRUE(fails_with(parse_fga("1024,1024,1024,0,0,0,1,1,1"), "more than 2097152 vectors"));
}

}  // namespace
}  // namespace mote::assets
