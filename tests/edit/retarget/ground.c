/* Standing on the ground: a walk whose feet are planted exactly, from sources that are bound in
 * different ways, onto targets of other proportions. */
#include "edit/bodies.h"

enum { FRAMES = 90 };
static const float RATE = 30, SPEED = 0.8f, STANCE = 0.6f, ROLL_FROM = 0.4f;

static osn_quat about(float x, float y, float z, float degrees) {
    return osn_quat_from_axis_angle(osn_vec3_make(x, y, z), degrees * 0.017453293f);
}

static float phase_of(float time, bool right) {
    return fmodf(time + (right ? 0.5f : 0), 1);
}

/* A step takes a second: flat, then rolling over the ball, then through the air. */
static osn_transform foot_at(float time, bool right) {
    float phase = phase_of(time, right), swing = fmaxf(phase - STANCE, 0) / (1 - STANCE);
    float eased = swing * swing * (3 - 2 * swing);
    float pitch = 35 * fminf(fmaxf(phase - ROLL_FROM, 0) / (STANCE - ROLL_FROM), 1) * (1 - eased);
    osn_vec3 ball = {right ? -0.1f : 0.1f, 0.08f * sinf(3.14159265f * swing),
                     SPEED * (time - phase + eased) + 0.35f};
    osn_transform foot = {ball, about(1, 0, 0, pitch), {1, 1, 1}};
    foot.position = osn_transform_point(&foot, osn_vec3_make(0, 0.1f, -0.15f));
    return foot;
}

/* Model-space rotations from the T pose; returns the place of the hips. */
static osn_vec3 walk_at(float time, bool right, osn_quat rotations[PARTS]) {
    osn_vec3 hips = {0, 0.92f, SPEED * time};
    for (int p = 0; p < PARTS; p++)
        rotations[p] = osn_quat_identity();
    rotations[HIPS] = about(0, 1, 0, 8 * cosf(6.2831853f * time));
    osn_transform foot = foot_at(time, right);
    osn_vec3 hip = osn_quat_rotate(rotations[HIPS], osn_vec3_make(right ? -0.1f : 0.1f, 0, 0));
    osn_vec3 way = osn_vec3_sub(foot.position, osn_vec3_add(hips, hip)), down = {0, -1, 0};
    float length = osn_vec3_length(way), along = (length * length + 0.09f) / (2 * length);
    osn_vec3 unit = osn_vec3_normalise(way);
    osn_vec3 front = osn_vec3_normalise(osn_vec3_cross(unit, osn_vec3_make(1, 0, 0)));
    osn_vec3 knee = osn_vec3_add(osn_vec3_scale(unit, along),
                                 osn_vec3_scale(front, sqrtf(0.25f - along * along)));
    rotations[THIGH] = osn_quat_between(down, knee);
    rotations[SHIN] = osn_quat_between(down, osn_vec3_sub(way, knee));
    rotations[FOOT] = foot.orientation;
    return hips;
}

typedef enum binding { STANDING, AT_ORIGIN, SPLAYED, FOLDED, BINDINGS } binding;

/* The rotation, in model space, from the T pose to the source's bind pose. */
static osn_quat bound_rotation(binding how, part p, bool right) {
    bool leg = p >= THIGH && p <= TOE;
    if (how == SPLAYED && leg)
        return about(0, 0, 1, right ? -20 : 20);
    if (how == FOLDED && leg)
        return p < FOOT ? about(0, 0, 1, 90) : about(0, 1, 0, 90);
    if (how == FOLDED)
        return about(0, 0, 1, p < THIGH ? -90.0f : right ? 180.0f : 0.0f);
    return osn_quat_identity();
}

static int bone_of(const osn_skeleton *s, convention names, part which, bool right) {
    return osn_skeleton_find_bone(s, part_name(names, which, right));
}

static part parent_part(const osn_skeleton *s, part p, bool right) {
    int parent = osn_skeleton_bone_parent(s, bone_of(s, MIXAMO, p, right));
    part above = HIPS;
    while (bone_of(s, MIXAMO, above, right) != parent)
        above++;
    return above;
}

/* As in a BVH file, no bone has a rotation of its own in the bind pose. `room` rotates the whole
 * motion. */
static osn_skeleton *make_walker(binding how, osn_quat room) {
    osn_skeleton *s = make_body((build){.names = MIXAMO, .size = 1}, NULL);
    osn_animation *walk = add_clip(s, "walk", FRAMES / RATE);
    for (int right = 0; right < 2; right++)
        for (part p = right ? THIGH : HIPS; p < PARTS; p++) {
            int bone = bone_of(s, MIXAMO, p, right);
            part above = p == HIPS ? HIPS : parent_part(s, p, right);
            osn_transform bound = osn_skeleton_binding(s, bone);
            bound.position =
                p == HIPS && how != STANDING
                    ? osn_vec3_make(0, 0, 0)
                    : osn_quat_rotate(bound_rotation(how, above, right), bound.position);
            osn_skeleton_set_binding(s, bone, &bound);
            osn_transform_key keys[FRAMES + 1];
            for (int frame = 0; frame <= FRAMES; frame++) {
                osn_quat rotations[PARTS];
                keys[frame] = key_at((float)frame / RATE, 0, 0);
                osn_vec3 hips = walk_at(keys[frame].time, right, rotations);
                osn_quat own =
                    osn_quat_mul(rotations[p], osn_quat_conjugate(bound_rotation(how, p, right)));
                osn_quat into_parent = osn_quat_mul(bound_rotation(how, above, right),
                                                    osn_quat_conjugate(rotations[above]));
                keys[frame].offset.orientation = osn_quat_mul(p == HIPS ? room : into_parent, own);
                if (p == HIPS)
                    keys[frame].offset.position =
                        osn_vec3_sub(osn_quat_rotate(room, hips), bound.position);
            }
            add_keys(walk, bone, keys, FRAMES + 1);
        }
    return s;
}

static void set_offset(osn_skeleton *s, int bone, osn_vec3 offset) {
    osn_skeleton_set_binding(s, bone, &(osn_transform){offset, {1, 0, 0, 0}, {1, 1, 1}});
}

/* Wide hips, short thighs, bent and splayed legs and long feet. It is 1.7 tall. */
static osn_skeleton *make_ogre(test_warnings *warnings) {
    osn_skeleton *s = make_body((build){.names = BLENDER, .size = 1}, warnings);
    for (int right = 0; right < 2; right++) {
        float x = right ? -1 : 1;
        set_offset(s, bone_of(s, BLENDER, THIGH, right), osn_vec3_make(0.25f * x, -0.2f, 0.05f));
        set_offset(s, bone_of(s, BLENDER, SHIN, right), osn_vec3_make(0.08f * x, -0.2f, 0.05f));
        set_offset(s, bone_of(s, BLENDER, FOOT, right), osn_vec3_make(0.05f * x, -0.45f, -0.08f));
        set_offset(s, bone_of(s, BLENDER, TOE, right), osn_vec3_make(0, -0.12f, 0.3f));
    }
    return s;
}

/* The farthest that a planted ankle or toe is from the ground, or from where it was put down. */
static float worst_slip(osn_skeleton *target, const char *clip) {
    float worst = 0;
    for (int i = 0; i < 4; i++) {
        bool right = i % 2, toe = i / 2, was_planted = false;
        const char *name = part_name(BLENDER, toe ? TOE : FOOT, right);
        osn_vec3 put = {0, 0, 0};
        for (int step = 1; step < 2 * FRAMES; step++) {
            float time = (float)step / (2 * RATE), phase = phase_of(time, right);
            bool planted = phase > 0.01f && phase < (toe ? STANCE : ROLL_FROM) - 0.01f;
            osn_vec3 now = place_at(target, clip, time, name);
            if (planted && !was_planted)
                put = osn_vec3_make(now.x, toe ? 0.03f : 0.15f, now.z);
            if (planted)
                worst = fmaxf(worst, test_vec3_gap(now, put));
            was_planted = planted;
        }
    }
    return worst;
}

START_TEST(planted_feet_stay_however_the_source_is_bound) {
    const osn_quat rooms[] = {osn_quat_identity(), about(0, 1, 0, 90), about(1, 0, 0, 90)};
    osn_error error;
    test_warnings warnings = {0};
    binding how = (binding)(_i % BINDINGS);
    osn_skeleton *source = make_walker(how, rooms[how == STANDING ? 0 : _i / BINDINGS]);
    osn_skeleton *target = make_ogre(&warnings);
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_int_eq(warnings.count, 0);
    ck_assert_float_le(worst_slip(target, "walk"), 0.005);
    /* It walks toward its own front, at the pace of its legs of 0.68, upright and with lifted feet.
     */
    osn_vec3 hips = place_at(target, "walk", 3, "hips");
    ASSERT_VEC3(osn_vec3_sub(hips, place_at(target, "walk", 0, "hips")), 0, 0,
                3 * SPEED * 0.681f / 0.9f, 0.03);
    ASSERT_VEC3(osn_vec3_sub(place_at(target, "walk", 3, "head"), hips), 0, 0.6f, 0, 0.02);
    ck_assert_float_gt(place_at(target, "walk", 0.8f, "toe.L").y, 0.07f);
    play(target, "walk", 0.3f);
    osn_vec3 knee = bone_now(target, "shin.L").position;
    ck_assert_float_gt(2 * knee.z, bone_now(target, "thigh.L").position.z +
                                       bone_now(target, "foot.L").position.z);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(toes_that_the_source_holds_stiff_lie_on_the_ground) {
    osn_error error;
    osn_skeleton *source = make_walker(AT_ORIGIN, osn_quat_identity()), *target = make_ogre(NULL);
    osn_animation *walk = osn_skeleton_animation(source, 0);
    int toe = bone_of(source, MIXAMO, TOE, false);
    ck_assert(
        osn_animation_remove_track(walk, osn_animation_find_track(walk, OSN_TRACK_NODE, toe)));
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    play(target, "walk", 1.55f);
    osn_vec3 ahead = {0, 0, 1};
    ck_assert_float_lt(osn_quat_rotate(bone_now(target, "foot.L").orientation, ahead).y, -0.4f);
    ASSERT_VEC3(osn_quat_rotate(bone_now(target, "toe.L").orientation, ahead), 0, 0, 1, 0.02);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(a_foot_apart_from_its_leg_goes_with_it) {
    osn_error error;
    osn_skeleton *source = make_walker(AT_ORIGIN, osn_quat_identity()), *target = make_ogre(NULL);
    for (int right = 0; right < 2; right++) {
        int foot = bone_of(target, BLENDER, FOOT, right);
        osn_vec3 place = place_at(target, NULL, 0, part_name(BLENDER, FOOT, right));
        osn_skeleton_set_parent(target, foot, OSN_NO_BONE, NULL);
        set_offset(target, foot, place);
    }
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_float_le(worst_slip(target, "walk"), 0.005);
    play(target, "walk", 1.3f);
    ck_assert_float_eq_tol(osn_vec3_length(osn_vec3_sub(bone_now(target, "foot.R").position,
                                                        bone_now(target, "shin.R").position)),
                           0.46f, 2e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

/* The left shoe's heel and tip lie far outside its bones. The toes are left unpaired. */
START_TEST(a_long_shoe_stays_out_of_the_ground) {
    static const osn_vec3 shoe[] = {{0.1f, 0, -0.2f}, {0.1f, 0, 0.5f}, {0.1f, 0.2f, 0}};
    osn_error error;
    osn_skeleton *source = make_walker(AT_ORIGIN, osn_quat_identity());
    osn_skeleton *target = make_body((build){.names = BLENDER, .size = 1}, NULL);
    int foot = bone_of(target, BLENDER, FOOT, false);
    osn_bone_map *map = osn_bone_map_create(NULL, NULL, NULL);
    for (int right = 0; right < 2; right++)
        ASSERT_OK(osn_bone_map_add(map, part_name(MIXAMO, TOE, right), NULL, &error));
    osn_mesh *mesh = osn_mesh_create("shoe", NULL, NULL);
    osn_geometry *geometry = osn_submesh_geometry(osn_mesh_add_submesh(mesh, "", 3, NULL));
    const osn_bone_assignment weights[] = {{0, foot, 1}, {1, foot, 1}, {2, 999, 1}};
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, &shoe->x, 3, &error));
    ASSERT_OK(osn_geometry_set_assignments(geometry, weights, 3, &error));
    osn_retarget_options options = {.map = map};
    ASSERT_OK(osn_skeleton_retarget_for_mesh(target, _i ? mesh : NULL, source, &options, &error));
    float lowest = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        play(target, "walk", (float)frame / RATE);
        osn_transform now = bone_now(target, "foot.L");
        lowest = fminf(lowest, osn_transform_point(&now, osn_vec3_make(0, -0.1f, 0.5f)).y);
    }
    ck_assert(_i ? lowest > -0.02f : lowest < -0.15f);
    ck_assert_float_eq_tol(place_at(target, "walk", 1.2f, "foot.L").y, 0.1f, 1e-3);
    osn_bone_map_destroy(map);
    osn_mesh_release(mesh);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

/* Beside a walk, whose ground it shares; and alone, on a rig that stands at zero. */
START_TEST(a_clip_in_the_air_stays_there) {
    osn_error error;
    osn_skeleton *source = _i ? make_body((build){.names = MIXAMO, .size = 1}, NULL)
                              : make_walker(AT_ORIGIN, osn_quat_identity());
    osn_skeleton *target = make_ogre(NULL);
    ADD_KEYS(add_clip(source, "hover", 1), bone_of(source, MIXAMO, HIPS, false),
             {0, {{0, _i ? 0.9f : 1.9f, 0}, {1, 0, 0, 0}, {1, 1, 1}}});
    osn_retarget_options options = {.clips.only = "hover"};
    ASSERT_OK(osn_skeleton_retarget(target, source, &options, &error));
    ck_assert_float_eq_tol(place_at(target, "hover", 0.5f, "foot.L").y, 0.15f + 0.681f, 0.01);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(a_source_that_never_stands_is_warned_of) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_walker(FOLDED, osn_quat_identity()), *target = make_ogre(&warnings);
    osn_skeleton_remove_animation(source, "walk");
    ADD_KEYS(add_clip(source, "lie", 1), bone_of(source, MIXAMO, HIPS, false), key_at(0, 1, 0));
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "height and facing are a guess"));
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(standing_survives_failed_allocations) {
    osn_skeleton *source = make_walker(FOLDED, osn_quat_identity());
    ck_assert(osn_animation_trim(osn_skeleton_animation(source, 0), 0, 0.04f, NULL));
    sweep_retarget(source, make_body((build){.names = NUMBERS, .size = 1}, NULL));
}
END_TEST

void add_ground_tests(TCase *tests) {
    tcase_add_loop_test(tests, planted_feet_stay_however_the_source_is_bound, 0, 3 * BINDINGS);
    tcase_add_test(tests, toes_that_the_source_holds_stiff_lie_on_the_ground);
    tcase_add_test(tests, a_foot_apart_from_its_leg_goes_with_it);
    tcase_add_loop_test(tests, a_long_shoe_stays_out_of_the_ground, 0, 2);
    tcase_add_loop_test(tests, a_clip_in_the_air_stays_there, 0, 2);
    tcase_add_test(tests, a_source_that_never_stands_is_warned_of);
    tcase_add_test(tests, standing_survives_failed_allocations);
}
