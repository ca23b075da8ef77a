#include "edit/rigging/fixtures.h"

/* A limb of two points, NAME and NAME', that leaves `hub`. `place` is its y and z. */
#define LIMB(hub, name, x, place)                                                          \
    "point " name " " x " " place " 1 limb\npoint " name "' " x "0 " place " 1\nlink " hub \
    " " name " " name "'\n"
#define TRUNK "point a 0 0 0 1\npoint b 0 0 4 1\nlink a b\n"
#define CHAIN(b, c, d)                                                                       \
    "point a 0 0 0 1\npoint b 0 0 1 1 " b "\npoint c 0 0 2 1 " c "\npoint d 0 0 3 1 " d "\n" \
    "point e 0 0 9 1\nlink a b c d e\n"

/* Each bone as NAME<PARENT:FROM-TO. */
static const char *const BODIES[][2] = {
    /* Free-form: a fork divides, a joint at a tip does not, and a link may repeat. */
    {CHAIN("joint", "", "") "point f 1 0 3 1 joint\nlink d f d c",
     "root:a-a bone1<root:a-b bone2<bone1:b-d bone3<bone2:d-e bone4<bone2:d-f"},
    /* The first point is the root, even inside a chain. */
    {"point m 0 0 0 1 joint\npoint a 1 0 0 1\npoint b 2 0 0 1\nlink b m a",
     "root:m-m bone1<root:m-a bone2<root:m-b"},
    /* A snake. */
    {CHAIN("tail", "", "neck"),
     "root:c-c tail0<root:c-b tail1<tail0:b-a spine1<root:c-d neck1<spine1:d-e"},
    /* A lone branch is the lighter side, by length and then by thickness. */
    {CHAIN("", "neck", "joint"), "root:e-e spine1<root:e-d spine2<spine1:d-c neck1<spine2:c-a"},
    {"point a 0 0 0 9\npoint b 0 0 1 1 tail\npoint c 0 0 5 1\nlink a b c",
     "root:a-a tail0<root:a-b tail1<tail0:b-c"},
    /* Two tails. */
    {CHAIN("tail", "", "tail"),
     "root:c-c tail0<root:c-b tail1<tail0:b-a tail2_0<root:c-d tail2_1<tail2_0:d-e"},
    /* Two limbs with no fork between them hang from the middle. */
    {"point a 0 0 0 1\npoint b 1 0 0 1\nlink a b\n" LIMB("b", "l", "2", "0 0")
         LIMB("a", "r", "-2", "0 0"),
     "root:a-a limb1_0.L<root:a-l limb1_1.L<limb1_0.L:l-l' limb1_0.R<root:a-r "
     "limb1_1.R<limb1_0.R:r-r'"},
    /* Upright, with the arms listed last and a forked neck. */
    {"point a 0 0 0 1\npoint b 0 4 0 1\npoint n 0 5 0 1 neck\npoint h 0 6 0 1\n"
     "point e 1 7 0 1\npoint f -1 7 0 1\nlink a b n h e\nlink h f\n" LIMB("a", "p", "1", "0 1")
         LIMB("a", "q", "-1", "0 1") LIMB("b", "r", "-1", "4 0") LIMB("b", "s", "1", "4 0"),
     "root:a-a spine1<root:a-b spine2<spine1:b-n neck1<spine2:n-h neck2<neck1:h-e neck3<neck1:h-f "
     "limb1_0.R<spine1:b-r limb1_1.R<limb1_0.R:r-r' limb1_0.L<spine1:b-s limb1_1.L<limb1_0.L:s-s' "
     "limb2_0.L<root:a-p limb2_1.L<limb2_0.L:p-p' limb2_0.R<root:a-q limb2_1.R<limb2_0.R:q-q'"},
    /* The tail at +z makes -z the front. */
    {TRUNK "point t 0 0 5 1 tail\npoint u 0 0 6 1\nlink b t u\n" LIMB("b", "p", "1", "0 4")
         LIMB("a", "q", "-1", "0 0") LIMB("b", "r", "-1", "0 3") LIMB("a", "s", "1", "0 1"),
     "root:b-b spine1<root:b-a limb1_0.R<spine1:a-q limb1_1.R<limb1_0.R:q-q' limb1_0.L<spine1:a-s "
     "limb1_1.L<limb1_0.L:s-s' tail0<root:b-t tail1<tail0:t-u limb2_0.L<root:b-p "
     "limb2_1.L<limb2_0.L:p-p' limb2_0.R<root:b-r limb2_1.R<limb2_0.R:r-r'"},
};

START_TEST(bodies_get_their_bones) {
    osn_error error;
    osn_armature *armature = armature_of(BODIES[_i][0], strlen(BODIES[_i][0]), NULL, &error);
    ASSERT_OK(armature);
    char text[1024] = "";
    for (int i = 0; i < osn_armature_bone_count(armature); i++) {
        const osn_armature_bone *bone = osn_armature_get_bone(armature, i);
        const osn_armature_bone *parent = osn_armature_get_bone(armature, bone->parent);
        snprintf(text + strlen(text), sizeof text - strlen(text), " %s%s%s:%s-%s", bone->name,
                 parent ? "<" : "", parent ? parent->name : "",
                 osn_armature_find_attribute(armature, i, "from"),
                 osn_armature_find_attribute(armature, i, "to"));
    }
    ck_assert_str_eq(text + 1, BODIES[_i][1]);
    osn_armature_destroy(armature);
}
END_TEST

static const char *const BAD[][2] = {
    {"# nothing", "m: there are no points"},
    {TRUNK, "m: no point is marked"},
    {TRUNK "point c 0 0 0 1 joint", "m:4: point 'c' is not joined by links to 'a'"},
    {CHAIN("joint", "", "") "link c e", "m:6: the link from point 'd' to 'e' is part of a ring"},
    {CHAIN("", "limb", "") "point f 0 0 0 1\nlink f c", "m:3: point 'c' has a limb mark at a fork"},
    {CHAIN("", "joint", "") "point f 0 0 0 1\nlink f c", "point 'c' has a joint mark at a fork"},
    {TRUNK "point c 0 0 0 1 neck\nlink b c", "m:4: point 'c' has a neck mark at a tip"},
    {CHAIN("tail", "neck", ""), "m:2: point 'b' starts a tail inside the neck of 'c'"},
    {TRUNK "point t 0 0 5 1 tail\nlink b t\n" LIMB("t", "x", "1", "0 6") LIMB("a", "l", "1", "0 0")
         LIMB("a", "r", "-1", "0 0"),
     "m:6: point 'x' starts a limb inside the tail of 't'"},
    {CHAIN("limb", "", "neck"), "m:2: point 'b' starts a limb at x = 0"},
    {TRUNK LIMB("a", "r", "-1", "0 0"),
     "m:4: point 'r' starts a limb without a partner: 0 on the left (x > 0), but 1 on the right"},
    {TRUNK LIMB("a", "p", "1", "0 0") LIMB("b", "q", "1", "0 4") LIMB("a", "r", "-1", "0 0.5"),
     "point 'q' starts a limb without a partner"},
    {TRUNK LIMB("a", "p", "1", "0 0") LIMB("b", "q", "1", "0 4") LIMB("b", "r", "-1", "0 3.5"),
     "point 'p' starts a limb without a partner"},
    {TRUNK LIMB("a", "p", "-1", "0 0") LIMB("a", "q", "-1", "0 2") LIMB("b", "r", "-1", "0 4")
         LIMB("a", "s", "1", "0 0") LIMB("b", "t", "1", "0 4"),
     "point 'q' starts a limb without a partner"},
};

START_TEST(faults_name_the_point) {
    osn_error error;
    ASSERT_FAILS(armature_of(BAD[_i][0], strlen(BAD[_i][0]), NULL, &error), OSN_ERROR_FORMAT,
                 BAD[_i][1]);
    ck_assert_ptr_null(armature_of(BAD[_i][0], strlen(BAD[_i][0]), NULL, NULL));
}
END_TEST

START_TEST(the_hound_has_its_shapes_and_parts) {
    osn_error error;
    osn_bytes text = load_hound_marks();
    osn_armature *armature = armature_of((char *)text.data, text.size, NULL, &error);
    ASSERT_OK(armature);
    int shin = osn_armature_find_bone(armature, "limb2_2.R");
    const osn_armature_bone *bone = osn_armature_get_bone(armature, shin);
    ASSERT_VEC3(bone->head, -0.15f, 0.39f, -0.29f, 0);
    ASSERT_VEC3(bone->tail, -0.15f, 0.22f, -0.46f, 0);
    ck_assert(bone->head_radius == 0.07f && bone->tail_radius == 0.05f && !bone->weightless);
    ck_assert(bone->colour[0] > bone->colour[2] && bone->colour[3] == 1);
    ck_assert_str_eq(osn_armature_find_attribute(armature, shin, "part"), "limb");
    ck_assert_str_eq(osn_armature_find_attribute(armature, shin, "side"), "right");
    ck_assert(osn_armature_get_bone(armature, 0)->weightless);
    ck_assert_ptr_null(osn_armature_find_attribute(armature, 0, "side"));
    osn_options small = {.limits = {.bones = 2}};
    ASSERT_FAILS(armature_of((char *)text.data, text.size, &small, &error), OSN_ERROR_LIMIT,
                 "m:7: point 'chest': more bones than the limit of 2");
    osn_armature_destroy(armature);
    osn_bytes_release(&text);
}
END_TEST

/* Too deep for recursion, and too long for quadratic time. */
START_TEST(the_longest_chain_is_rigged_exactly) {
    enum { POINTS = OSN_MAX_BONES };
    osn_error error;
    osn_marks *marks = osn_marks_create(NULL, NULL, &error);
    char names[2][16];
    bool ok = true;
    for (int i = 0; ok && i < POINTS; i++) {
        snprintf(names[i % 2], sizeof *names, "%d", i);
        osn_marks_point point = {.name = names[i % 2],
                                 .position = {100 * sinf((float)i), 0, 0},
                                 .radius = 1,
                                 .mark = i == 1 ? OSN_MARK_NECK : OSN_MARK_JOINT};
        ok = osn_marks_add_point(marks, &point, &error) &&
             (!i || osn_marks_add_link(marks, names[0], names[1], &error));
    }
    osn_armature *armature = ok ? osn_marks_create_armature(marks, &error) : NULL;
    osn_skeleton *skeleton = armature ? osn_armature_create_skeleton(armature, &error) : NULL;
    ASSERT_OK(skeleton);
    ck_assert_str_eq(osn_skeleton_bone_name(skeleton, POINTS - 1), "neck1");
    osn_transform *bindings = malloc(POINTS * sizeof *bindings);
    osn_skeleton_model_bindings(skeleton, bindings);
    float worst = 0;
    for (int i = 0; i < POINTS; i++)
        worst = fmaxf(
            worst, test_vec3_gap(bindings[i].position, osn_armature_get_bone(armature, i)->head));
    ck_assert_float_le(worst, 2e-5);
    free(bindings);
    osn_skeleton_release(skeleton);
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
}
END_TEST

START_TEST(thousands_of_limbs_on_one_point_pair_up) {
    enum { PAIRS = 3000, LINE = 128 };
    char *text = malloc(2 * PAIRS * LINE);
    size_t size = (size_t)sprintf(text, "point hub 0 0 0 1\n");
    for (int i = 0; i < 2 * PAIRS; i++) {
        int x = i % 2 ? 1 : -1, z = i % 2 ? i / 2 : i / 2 * 7 % PAIRS;
        size += (size_t)sprintf(text + size,
                                "point a%d %d 0 %d 1 limb\npoint b%d %d 9 %d 1\nlink hub a%d b%d\n",
                                i, x, z, i, x, z, i, i);
    }
    osn_error error;
    osn_armature *armature = armature_of(text, size, NULL, &error);
    ASSERT_OK(armature);
    for (int pair = 1; pair <= PAIRS; pair += 97) {
        char name[32];
        snprintf(name, sizeof name, "limb%d_1.%c", pair, pair % 2 ? 'L' : 'R');
        ASSERT_VEC3(osn_armature_get_bone(armature, osn_armature_find_bone(armature, name))->head,
                    pair % 2 ? 1 : -1, 0, (float)(PAIRS - pair), 0);
    }
    osn_armature_destroy(armature);
    free(text);
}
END_TEST

void add_anatomy_tests(TCase *tests) {
    tcase_add_loop_test(tests, bodies_get_their_bones, 0, COUNT_OF(BODIES));
    tcase_add_loop_test(tests, faults_name_the_point, 0, COUNT_OF(BAD));
    tcase_add_test(tests, the_hound_has_its_shapes_and_parts);
    tcase_add_test(tests, the_longest_chain_is_rigged_exactly);
    tcase_add_test(tests, thousands_of_limbs_on_one_point_pair_up);
}
