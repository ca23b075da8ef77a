/* Small files whose results are easy to work out. */
#ifndef TEST_CLI_FIXTURES_H
#define TEST_CLI_FIXTURES_H

#include "cli/harness.h"

#define NO_ROTATION "<rotation angle='0'><axis x='1' y='0' z='0'/></rotation>"
#define UPPER_BONE "<bone id='0' name='upper'><position x='0' y='1' z='0'/>" NO_ROTATION "</bone>\n"
#define LOWER_BONE "<bone id='1' name='lower'><position x='2' y='0' z='0'/>" NO_ROTATION "</bone>\n"
#define ARM_PARENTS "<bonehierarchy><boneparent bone='lower' parent='upper'/></bonehierarchy>\n"
#define ARM_BONES "<bones>\n" UPPER_BONE LOWER_BONE "</bones>\n" ARM_PARENTS

#define FIRST_KEY "<keyframe time='0'><translate x='0' y='0' z='0'/></keyframe>\n"
#define LAST_KEY "<keyframe time='2'><translate x='0' y='0' z='8'/></keyframe>\n"
#define TRACK(bone, keys) "<track bone='" bone "'><keyframes>\n" keys "</keyframes></track>\n"
#define REACH_TRACK TRACK("lower", FIRST_KEY LAST_KEY)
#define CLIP(name, tracks) \
    "<animation name='" name "' length='2'><tracks>\n" tracks "</tracks></animation>\n"
#define LINK(name, scale)                                                          \
    "<animationlinks><animationlink skeletonName='" name "' scale='" scale "'/></" \
    "animationlinks>\n"

/* `lower` rests at (2, 1, 0). Over 2 s, "reach" moves it 8 along z, and "lift" 8 along y. */
#define LIFT_TRACK \
    TRACK("upper", FIRST_KEY "<keyframe time='2.0'><translate x='0' y='8' z='0'/></keyframe>\n")
#define ARM_CLIPS \
    "<animations>\n" CLIP("reach", REACH_TRACK) CLIP("lift", LIFT_TRACK) "</animations>\n"
#define ARM "<skeleton>\n" ARM_BONES ARM_CLIPS "</skeleton>\n"
#define BARE_ARM(links) "<skeleton>\n" ARM_BONES links "</skeleton>\n"

/* Where a clip of this file has put `lower`. */
#define ASSERT_LOWER_AT(file, clip, time, x, y, z)                                                \
    ASSERT_VEC3(test_json_position(CLEAN(OSSEIN("pose", file, "--json", "--anim", clip, "--time", \
                                                time, "--no-loop")),                              \
                                   "lower"),                                                      \
                x, y, z, 1e-4)

#define CORNER(x, y, u)                                                           \
    "<vertex><position x='" x "' y='" y "' z='0'/><texcoord u='" u "' v='0.25'/>" \
    "<texcoord u='0.5' v='" u "'/></vertex>\n"
#define WEIGHT(vertex, bone, weight) \
    "<vertexboneassignment vertexindex='" vertex "' boneindex='" bone "' weight='" weight "'/>\n"

/* A triangle on the arm, with a fourth vertex that is neither drawn nor weighted. */
#define SLEEVE                                                                               \
    "<mesh><submeshes><submesh material='cloth' usesharedvertices='false'>\n"                \
    "<faces count='1'><face v1='0' v2='1' v3='2'/></faces>\n"                                \
    "<geometry vertexcount='4'><vertexbuffer positions='true' texture_coords='2'>\n" CORNER( \
        "0", "0", "0") CORNER("9", "0", "1") CORNER("0", "2", "2")                           \
        CORNER("20", "3", "3") "</vertexbuffer></geometry><boneassignments>\n" WEIGHT(       \
            "0", "0", "1") WEIGHT("1", "1", "1") WEIGHT("2", "0", "0.5")                     \
            WEIGHT("2", "1",                                                                 \
                   "0.5") "</boneassignments></submesh></submeshes><skeletonlink "           \
                          "name='arm.skeleton'/>\n"                                          \
                          "<poses><pose target='submesh' index='0' name='crease'>\n"         \
                          "<poseoffset index='1' x='0' y='0' z='1'/></pose></poses></mesh>\n"

#endif
