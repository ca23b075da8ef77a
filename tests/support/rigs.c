#include "support/rigs.h"

osn_transform test_shift(float x, float y, float z) {
    return (osn_transform){{x, y, z}, {1, 0, 0, 0}, {1, 1, 1}};
}

osn_transform test_rotation_z(float degrees) {
    float half = degrees * TEST_PI / 360;
    return (osn_transform){{0, 0, 0}, {cosf(half), 0, 0, sinf(half)}, {1, 1, 1}};
}

osn_transform test_scaling(float x, float y, float z) {
    return (osn_transform){{0, 0, 0}, {1, 0, 0, 0}, {x, y, z}};
}

static osn_skeleton *empty_skeleton(const char *name, const osn_options *options) {
    osn_error error;
    osn_skeleton *skeleton = osn_skeleton_create(name, options, &error);
    ASSERT_OK(skeleton);
    return skeleton;
}

static void add_bone(osn_skeleton *skeleton, int parent, osn_transform binding) {
    osn_error error;
    char name[16];
    snprintf(name, sizeof name, "b%d", osn_skeleton_bone_count(skeleton));
    if (osn_skeleton_add_bone(skeleton, name, parent, &binding, &error) == OSN_NO_BONE)
        ck_abort_msg("%s", error.message);
}

osn_skeleton *test_chain(int bones, const osn_options *options) {
    osn_skeleton *skeleton = empty_skeleton("chain", options);
    for (int i = 0; i < bones; i++)
        add_bone(skeleton, i - 1, test_shift(i ? 1 : 0, 0, 0));
    return skeleton;
}

osn_track *test_ramp(osn_skeleton *skeleton, const char *animation, int bone, osn_transform end) {
    osn_error error;
    osn_animation *clip = osn_skeleton_find_animation(skeleton, animation);
    if (!clip)
        clip = osn_skeleton_add_animation(skeleton, animation, 1, &error);
    ASSERT_OK(clip);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error);
    osn_transform_key keys[] = {{0, osn_transform_identity()}, {1, end}};
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, 2, &error));
    return track;
}

osn_instance *test_instance(osn_skeleton *skeleton) {
    osn_error error;
    osn_instance *instance = osn_instance_create(skeleton, &error);
    ASSERT_OK(instance);
    return instance;
}

osn_state *test_play(osn_instance *instance, const char *name, float time, float weight) {
    osn_state *state = osn_instance_find_state(instance, name);
    ck_assert_msg(osn_state_set_enabled(state, true), "no state '%s'", name);
    osn_state_set_loop(state, false);
    ck_assert(osn_state_set_time(state, time) && osn_state_set_weight(state, weight));
    return state;
}

osn_transform test_bone(osn_instance *instance, int bone) {
    osn_transform transforms[64];
    size_t count = osn_instance_transforms(instance, OSN_SPACE_WORLD, transforms, 64);
    ck_assert(count <= 64 && (size_t)bone < count);
    return transforms[bone];
}

static osn_transform random_transform(test_random *random, test_scale kind, float reach) {
    osn_transform t;
    t.position = test_random_vec3(random, -reach, reach);
    t.orientation = test_random_quat(random);
    t.scale = test_random_vec3(random, 0.8f, 1.25f);
    if (kind == TEST_UNIFORM_SCALE)
        t.scale.y = t.scale.z = t.scale.x;
    if (kind == TEST_NO_SCALE || test_below(random, 3) == 0)
        t.scale = osn_vec3_make(1, 1, 1);
    return t;
}

static void add_random_bones(test_random *random, const test_rig *rig, osn_skeleton *skeleton) {
    int *order = calloc((size_t)rig->bones + 1, sizeof *order);
    ck_assert_ptr_nonnull(order);
    for (int i = 0; i < rig->bones; i++) {
        add_bone(skeleton, OSN_NO_BONE, random_transform(random, rig->binding_scale, 1));
        uint32_t other = test_below(random, (uint32_t)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 1; i < rig->bones; i++) {
        int parent = test_below(random, 3) ? (int)test_below(random, (uint32_t)i) : i - 1;
        if (test_below(random, 16))
            ck_assert(osn_skeleton_set_parent(skeleton, order[i], order[parent], NULL));
        osn_node *bone = osn_skeleton_bone(skeleton, order[i]);
        if (rig->odd_bones) {
            osn_node_set_inherits_orientation(bone, test_below(random, 4) != 0);
            osn_node_set_inherits_scale(bone, test_below(random, 4) != 0);
        }
    }
    free(order);
}

/* Squad is chaotic between far-apart keys, so each key turns a limited way from the one before. */
static void add_random_keys(test_random *random, const test_rig *rig, osn_track *track, bool leaf,
                            test_random times) {
    osn_transform_key keys[12];
    size_t count = 1 + test_below(&times, 12);
    bool still = test_below(random, 5) == 0, slides = test_below(random, 2);
    bool linear = rig->modes.interpolation == OSN_INTERPOLATION_LINEAR;
    float time = rig->odd_keys && linear && !rig->modes.after_last ? -0.2f : 0;
    for (size_t i = 0; i < count; i++) {
        if (!rig->odd_keys || test_below(&times, 5))
            time += (float)(1 + test_below(&times, 8)) / 16;
        osn_transform offset = random_transform(random, rig->key_scale, 0.3f);
        if (rig->flat_keys && test_below(random, 3) == 0)
            offset.scale.x = -(float)test_below(random, 2);
        if (rig->uniform_parents && !leaf)
            offset.scale.y = offset.scale.z = offset.scale.x;
        if (i) {
            const osn_transform *last = &keys[i - 1].offset;
            float share = rig->close_keys ? test_uniform(random, 0, 0.3f) : 0.5f;
            offset.orientation = osn_quat_nlerp(last->orientation, offset.orientation, share, true);
            offset.position = slides ? offset.position : last->position;
            offset = still ? *last : offset;
        }
        osn_quat q = offset.orientation;
        if (rig->odd_keys && linear && osn_track_shortest_arc(track) && test_below(random, 4) == 0)
            offset.orientation = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
        keys[i] = (osn_transform_key){time, offset};
    }
    ck_assert(osn_track_add_transform_keys(track, keys, count, NULL));
}

static void add_random_clip(test_random *random, const test_rig *rig, osn_skeleton *skeleton,
                            int number) {
    char name[32];
    snprintf(name, sizeof name, "%s%d", rig->prefix ? rig->prefix : "clip", number);
    osn_animation *clip = osn_skeleton_add_animation(skeleton, name, 2, NULL);
    ck_assert(clip && osn_animation_set_modes(clip, &rig->modes));
    uint32_t share = 1 + test_below(random, 8);
    bool long_arcs = rig->odd_keys && test_below(random, 4) == 0;
    test_random times = {test_below(random, UINT32_MAX)};
    for (int bone = 0; bone < rig->bones; bone++) {
        if (test_below(random, 6) >= share)
            continue;
        osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, NULL);
        ck_assert_ptr_nonnull(track);
        osn_track_set_shortest_arc(track, !long_arcs || test_below(random, 2));
        times.state += !rig->shared_times;
        if (!rig->odd_keys || test_below(random, 12))
            add_random_keys(random, rig, track,
                            !osn_node_child_count(osn_skeleton_bone(skeleton, bone)), times);
    }
    if (rig->odd_keys && test_below(random, 4) == 0) {
        const char *base =
            test_below(random, 2) ? "" : osn_animation_name(osn_skeleton_animation(skeleton, 0));
        ck_assert(osn_animation_set_base(clip, base, test_uniform(random, 0, 2), NULL));
    }
}

osn_skeleton *test_random_rig(test_random *random, const test_rig *rig,
                              const osn_options *options) {
    osn_skeleton *skeleton = empty_skeleton("random", options);
    add_random_bones(random, rig, skeleton);
    for (int i = 0; i < rig->clips; i++)
        add_random_clip(random, rig, skeleton, i);
    return skeleton;
}

float test_palette_gap(const osn_matrix *got, const osn_matrix *want, size_t count) {
    float size = 1, worst = 0;
    for (size_t i = 0; i < count; i++)
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 4; column++)
                size = fmaxf(size, fabsf(want[i].m[row][column]));
    for (size_t i = 0; i < count; i++) {
        float stretch = 1;
        for (int row = 0; row < 3; row++)
            stretch = fmaxf(stretch, test_gap(want[i].m[row], (float[3]){0}, 3));
        for (int row = 0; row < 3; row++) {
            worst = fmaxf(worst, test_gap(got[i].m[row], want[i].m[row], 3) / stretch);
            worst = fmaxf(worst, test_gap(&got[i].m[row][3], &want[i].m[row][3], 1) / size);
        }
    }
    return worst;
}
