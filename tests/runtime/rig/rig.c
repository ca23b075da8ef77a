/* Rigs made straight from their bones, as a packed file gives them, and their masks. */
#include "runtime/rig/rig.h"

#include "support/rigs.h"

enum { BONES = 4 };

static osn_error error;
static osn_bone_desc bones[BONES];

/* In depth-first order, with handles that differ from it. The hip is rotated by a quarter. */
static void describe(void) {
    bones[0] = (osn_bone_desc){"hip", 2, OSN_NO_BONE, true, true, test_rotation_z(90)};
    bones[1] = (osn_bone_desc){"knee", 0, 0, true, true, test_shift(1, 0, 0)};
    bones[2] = (osn_bone_desc){"foot", 3, 1, true, true, test_shift(2, 0, 0)};
    bones[3] = (osn_bone_desc){"tail", 1, 0, true, true, test_shift(0, 0, 1)};
}

static osn_rig *create(void) {
    osn_env env = osn_env_make(NULL);
    return osn_rig_create(&env, bones, BONES, &error);
}

START_TEST(bones_are_named_by_handle_and_placed_in_model_space) {
    osn_rig *rig = create();
    ASSERT_OK(rig);
    ck_assert(osn_rig_bone_count(rig) == BONES && osn_rig_find_bone(rig, "foot") == 3);
    ck_assert(osn_rig_bone_parent(rig, 3) == 0 && osn_rig_bone_parent(rig, 2) == OSN_NO_BONE);
    ck_assert(osn_rig_find_bone(rig, "Foot") == OSN_NO_BONE && !osn_rig_bone_name(rig, BONES));
    ck_assert_str_eq(osn_rig_bone_name(rig, 1), "tail");
    ASSERT_VEC3(osn_rig_binding(rig, 3).position, 2, 0, 0, 0);
    ASSERT_VEC3(osn_rig_find(rig, 3)->model.position, 0, 3, 0, 1e-6);
    osn_rig_release(rig);
}
END_TEST

START_TEST(wrong_bones_are_named) {
    bones[3].handle = 0;
    ASSERT_FAILS(create(), OSN_ERROR_FORMAT, "bone 'tail': its handle is out of range, or taken");
    describe();
    bones[2].parent = 3;
    ASSERT_FAILS(create(), OSN_ERROR_FORMAT, "bone 'foot': it does not follow its parent");
    describe();
    bones[3].name = "knee";
    ASSERT_FAILS(create(), OSN_ERROR_FORMAT, "bone 'knee': its name is taken");
    describe();
    bones[1].local.scale.y = NAN;
    ASSERT_FAILS(create(), OSN_ERROR_FORMAT, "bone 'knee': its bind pose is not finite");
}
END_TEST

START_TEST(names_change_the_layout_and_the_bind_pose_the_binding) {
    osn_rig *first = create();
    bones[3].name = "sword";
    osn_rig *renamed = create();
    describe();
    bones[3].local.position.z = 2;
    osn_rig *moved = create();
    ASSERT_OK(first && renamed && moved);
    ck_assert(renamed->layout_hash != first->layout_hash);
    ck_assert(renamed->binding_hash == first->binding_hash);
    ck_assert(moved->layout_hash == first->layout_hash);
    ck_assert(moved->binding_hash != first->binding_hash);
    osn_rig_release(first);
    osn_rig_release(renamed);
    osn_rig_release(moved);
}
END_TEST

START_TEST(a_mask_covers_a_subtree_and_keeps_its_rig) {
    osn_rig *rig = create();
    osn_mask *mask = rig ? osn_mask_create(rig, 1, &error) : NULL;
    osn_rig_release(rig);
    ASSERT_OK(mask && osn_mask_set(mask, "knee", true, 0.5f, &error) &&
              osn_mask_set(mask, "hip", false, 0, &error));
    ASSERT_FAILS(osn_mask_set(mask, "kne", true, 1, &error), OSN_ERROR_NOT_FOUND, "'knee'");
    static const float by_handle[BONES] = {0.5f, 1, 0, 0.5f};
    for (int bone = 0; bone < BONES; bone++)
        ck_assert_float_eq(osn_mask_weight(mask, bone), by_handle[bone]);
    osn_mask_release(mask);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rig");
    TCase *tests = test_case(suite, "rig");
    tcase_add_checked_fixture(tests, describe, NULL);
    tcase_add_test(tests, bones_are_named_by_handle_and_placed_in_model_space);
    tcase_add_test(tests, wrong_bones_are_named);
    tcase_add_test(tests, names_change_the_layout_and_the_bind_pose_the_binding);
    tcase_add_test(tests, a_mask_covers_a_subtree_and_keeps_its_rig);
    return suite;
}
