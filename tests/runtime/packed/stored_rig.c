/* What v1.osn was packed from, so it may never change. */
#include "runtime/packed/common.h"

static void add_keys(osn_animation *clip, int bone, const osn_transform_key *keys, size_t count) {
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error);
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, count, &error));
}

static void add_long_clip(osn_skeleton *skeleton) {
    enum { KEYS = 300 };
    static osn_transform_key keys[KEYS];
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "long", (KEYS - 1) / 32.0f, &error);
    for (int bone = 1; bone < 130; bone += 64) {
        for (int i = 0; i < KEYS; i++) {
            keys[i] =
                (osn_transform_key){(float)i / 32, test_rotation_z((float)(i * i % 97 + bone))};
            keys[i].offset.position = osn_vec3_make((float)(i % 7) / 8, 0, (float)i / 64);
        }
        add_keys(clip, bone, keys, KEYS);
    }
}

osn_skeleton *stored_rig(void) {
    osn_skeleton *skeleton = osn_skeleton_create("stored", NULL, &error);
    for (int bone = 0; bone < 130; bone++) {
        char name[8];
        snprintf(name, sizeof name, "%d", bone);
        osn_transform binding = {{(float)(bone % 3) / 4, 0.5f, 0},
                                 bone % 2 ? osn_quat_make(0.5f, 0.5f, 0.5f, 0.5f)
                                          : osn_quat_make(1, 0, 0, 0),
                                 {1, bone == 100 ? 2 : 1, 1}};
        ck_assert_int_eq(osn_skeleton_add_bone(skeleton, name, bone ? (bone - 1) / 4 : OSN_NO_BONE,
                                               &binding, &error),
                         bone);
    }
    add_long_clip(skeleton);
    const osn_transform_key steps[] = {{0, test_shift(0, 0, 0)},
                                       {0.25f, test_scaling(1, 2, 0.5f)},
                                       {0.25f, test_rotation_z(170)},
                                       {0.875f, test_shift(1, 2, 3)}},
                            held = {0, {{1, 0, -1}, {0.8f, 0, 0.6f, 0}, {2, 2, 2}}};
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "steps", 1, &error);
    add_keys(clip, 2, steps, sizeof steps / sizeof *steps);
    add_keys(clip, 20, &held, 1);
    ASSERT_OK(osn_skeleton_add_animation(skeleton, "empty", 2, &error));
    osn_skeleton_set_blend_mode(skeleton, OSN_BLEND_CUMULATIVE);
    osn_animset *animset = osn_skeleton_animset(skeleton, &error);
    ASSERT_OK(animset && osn_animset_add_event(animset, "steps", 0.25f, "step", &error) &&
              osn_animset_set_sync(animset, "steps", 2, 0.5f, &error));
    return skeleton;
}
