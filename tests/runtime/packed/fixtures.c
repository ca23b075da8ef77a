#include "runtime/packed/common.h"

osn_error error;

osn_bytes pack_or_fail(osn_skeleton *skeleton, float tolerance, const osn_pack_options *options) {
    osn_bytes bytes;
    ASSERT_OK(osn_skeleton_pack(skeleton, tolerance, options, &bytes, &error));
    return bytes;
}

osn_animset *open_bytes(const osn_bytes *bytes, const osn_options *options) {
    osn_animset *animset = osn_animset_open(
        &(osn_packed_file){.data = bytes->data, .size = bytes->size}, options, &error);
    ASSERT_OK(animset);
    return animset;
}

osn_skeleton *small_rig(float height, const osn_options *options) {
    osn_skeleton *skeleton = test_chain(3, options);
    test_ramp(skeleton, "lift", 0, test_shift(0, height, 0));
    test_ramp(skeleton, "bend", 1, test_rotation_z(90));
    osn_animset *animset = osn_skeleton_animset(skeleton, &error);
    ASSERT_OK(animset && osn_animset_add_event(animset, "lift", 1, "top", &error) &&
              osn_animset_set_sync(animset, "bend", 3, 0.25f, &error));
    return skeleton;
}

static float skin_gap(const osn_transform *a, const osn_transform *b, float skin) {
    osn_matrix first = osn_matrix_from_transform(a), second = osn_matrix_from_transform(b);
    const osn_vec3 points[] = {{0, 0, 0}, {skin, 0, 0}, {0, skin, 0}, {0, 0, skin}};
    float worst = 0;
    for (size_t i = 0; i < 4; i++) {
        float gap = osn_vec3_length(osn_vec3_sub(osn_matrix_point(&first, points[i]),
                                                 osn_matrix_point(&second, points[i])));
        worst = isnan(gap) ? INFINITY : fmaxf(worst, gap);
    }
    return worst;
}

float played_gap(osn_animset *a, osn_animset *b, const char *clip, float skin, int count) {
    enum { MOST_BONES = 200 };
    static osn_transform poses[2][MOST_BONES];
    osn_instance *both[] = {osn_instance_create_from(a, NULL, &error),
                            osn_instance_create_from(b, NULL, &error)};
    ASSERT_OK(both[0] && both[1]);
    osn_state *states[] = {test_play(both[0], clip, 0, 1), test_play(both[1], clip, 0, 1)};
    float length = osn_state_length(states[0]), worst = 0;
    int sixteenths = (int)(length * 16) + 1;
    for (int i = -2 * sixteenths; i <= count; i++) {
        int sixteenth = (-i - 1) / 2;
        float time = i < 0 ? (float)sixteenth / 16 : length * (float)i / (float)count;
        size_t bones = 0;
        for (size_t side = 0; side < 2; side++) {
            osn_state_set_loop(states[side], false);
            osn_state_set_time(states[side], i < 0 && i % 2 ? nextafterf(time, INFINITY) : time);
            bones = osn_instance_transforms(both[side], OSN_SPACE_MODEL, poses[side], MOST_BONES);
        }
        for (size_t bone = 0; bone < bones; bone++)
            worst = fmaxf(worst, skin_gap(&poses[0][bone], &poses[1][bone], skin));
    }
    osn_instance_destroy(both[0]);
    osn_instance_destroy(both[1]);
    return worst;
}

bool is_packed(const osn_animset *animset, const char *clip) {
    return osn_clip_packing(osn_animset_find_clip(animset, clip), NULL, NULL);
}
