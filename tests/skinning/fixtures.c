#include "skinning/fixtures.h"

static void set_attribute(osn_mesh *mesh, osn_semantic semantic, const osn_vec3 *values) {
    osn_error error;
    ASSERT_OK(osn_geometry_set(osn_mesh_geometry(mesh, TARGET), semantic, 0, (const float *)values,
                               3, &error));
}

osn_mesh *test_row_mesh(size_t count, const osn_options *options) {
    osn_error error;
    osn_mesh *mesh = osn_mesh_create("row", options, &error);
    ASSERT_OK(mesh && osn_mesh_add_submesh(mesh, "skin", count, &error));
    osn_vec3 *values = calloc(count + 1, sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = osn_vec3_make((float)i, 1, 0);
    set_attribute(mesh, OSN_SEMANTIC_POSITION, values);
    for (size_t i = 0; i < count; i++)
        values[i] = osn_vec3_make(0, 0, 1);
    set_attribute(mesh, OSN_SEMANTIC_NORMAL, values);
    free(values);
    return mesh;
}

void test_assign(osn_mesh *mesh, const osn_bone_assignment *assignments, size_t count) {
    osn_error error;
    ASSERT_OK(
        osn_geometry_set_assignments(osn_mesh_geometry(mesh, TARGET), assignments, count, &error));
}

void test_add_pose(osn_mesh *mesh, const char *name, uint32_t vertex, osn_vec3 offset,
                   const osn_vec3 *normal) {
    osn_error error;
    osn_pose pose = {name, TARGET, 1, &vertex, &offset, normal};
    ASSERT_OK(osn_mesh_add_pose(mesh, &pose, &error) != OSN_NO_POSE);
}

static osn_track *add_clip(osn_mesh *mesh, const char *name, float length, osn_track_kind kind) {
    osn_error error;
    osn_animation *animation = osn_mesh_add_animation(mesh, name, length, &error);
    osn_track *track = animation ? osn_animation_add_track(animation, kind, TARGET, &error) : NULL;
    ASSERT_OK(track);
    return track;
}

osn_animation *test_add_pose_clip(osn_mesh *mesh, const char *name, float length,
                                  const osn_pose_key *keys, size_t count) {
    osn_error error;
    osn_track *track = add_clip(mesh, name, length, OSN_TRACK_POSE);
    ASSERT_OK(osn_track_add_pose_keys(track, keys, count, &error));
    return osn_mesh_find_animation(mesh, name);
}

osn_animation *test_add_morph_clip(osn_mesh *mesh, const char *name, float length,
                                   const osn_morph_key *keys, size_t count) {
    osn_error error;
    osn_track *track = add_clip(mesh, name, length, OSN_TRACK_MORPH);
    ASSERT_OK(osn_track_add_morph_keys(track, keys, count, &error));
    return osn_mesh_find_animation(mesh, name);
}

void test_add_bone_keys(osn_animation *animation, int bone, const osn_transform_key *keys,
                        size_t count) {
    osn_error error;
    osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, &error);
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, count, &error));
}

osn_skeleton *test_letter_skeleton(const char *names, const osn_options *options) {
    osn_error error;
    osn_skeleton *skeleton = osn_skeleton_create("letters", options, &error);
    osn_animation *move = skeleton ? osn_skeleton_add_animation(skeleton, "move", 2, &error) : NULL;
    ASSERT_OK(move);
    for (int bone = 0; names[bone]; bone++) {
        const char name[] = {names[bone], '\0'};
        ASSERT_OK(osn_skeleton_add_bone(skeleton, name, OSN_NO_BONE, NULL, &error) == bone);
        osn_transform_key keys[] = {{0, osn_transform_identity()}, {2, osn_transform_identity()}};
        keys[1].offset.position.z = 2 * (float)(bone + 1);
        test_add_bone_keys(move, bone, keys, 2);
    }
    return skeleton;
}

osn_skeleton *test_link_letters(osn_mesh *mesh, const char *names, const osn_options *options) {
    osn_error error;
    osn_skeleton *skeleton = test_letter_skeleton(names, options);
    ASSERT_OK(osn_mesh_set_skeleton(mesh, NULL, skeleton, &error));
    osn_skeleton_release(skeleton);
    return skeleton;
}

static void assign_randomly(osn_mesh *mesh, test_random *random) {
    enum { MOST = 11, STYLES = 7 };
    static osn_bone_assignment list[RANDOM_VERTICES * MOST];
    size_t count = 0;
    for (uint32_t vertex = 0, run = 0; vertex < RANDOM_VERTICES; run++) {
        uint32_t style = run % STYLES, base = test_below(random, RANDOM_BONES - 3);
        uint32_t end = vertex + (style == 0 ? 45 : 10) + test_below(random, 9);
        for (; vertex < end && vertex < RANDOM_VERTICES; vertex++) {
            static const uint32_t most[STYLES] = {1, 3, 1, MOST, 1, 6, 2};
            static const uint32_t reach[STYLES] = {1, 3, RANDOM_BONES, RANDOM_BONES, 1, 9, 2};
            uint32_t weights = test_below(random, most[style]) + (style != 6);
            for (uint32_t i = 0; i < weights; i++) {
                int bone = (int)((base + test_below(random, reach[style])) % RANDOM_BONES);
                float weight = style == 5 ? 0.25f * (float)test_below(random, 3)
                                          : test_uniform(random, 0.02f, 1);
                list[count++] = (osn_bone_assignment){vertex, bone, weight};
            }
        }
    }
    test_assign(mesh, list, count);
}

static void fill(test_random *random, osn_vec3 *values, bool unit) {
    for (size_t i = 0; i < RANDOM_VERTICES; i++) {
        values[i] = test_random_vec3(random, -1, 1);
        values[i] = unit ? osn_vec3_normalise(values[i]) : values[i];
    }
}

osn_mesh *test_random_mesh(test_random *random, const osn_options *options) {
    static osn_vec3 values[4][RANDOM_VERTICES];
    osn_mesh *mesh = test_row_mesh(RANDOM_VERTICES, options);
    const osn_semantic semantics[] = {OSN_SEMANTIC_POSITION, OSN_SEMANTIC_NORMAL,
                                      OSN_SEMANTIC_TANGENT};
    for (int i = 0; i < 3; i++) {
        fill(random, values[0], i > 0);
        set_attribute(mesh, semantics[i], values[0]);
    }
    assign_randomly(mesh, random);

    for (int i = 0; i < 4; i++)
        fill(random, values[i], i % 2);
    osn_morph_key keys[] = {{0, RANDOM_VERTICES, values[0], values[1]},
                            {1, RANDOM_VERTICES, values[2], values[3]}};
    test_add_morph_clip(mesh, "morph", 1, keys, 2);

    for (uint32_t p = 0; p < RANDOM_POSES; p++) {
        uint32_t vertices[RANDOM_VERTICES], count = 0;
        for (uint32_t vertex = p; vertex < RANDOM_VERTICES; vertex += 1 + test_below(random, 4))
            vertices[count++] = vertex;
        fill(random, values[0], false);
        fill(random, values[1], true);
        osn_pose pose = {"", TARGET, count, vertices, values[0], p < 2 ? values[1] : NULL};
        osn_error error;
        ASSERT_OK(osn_mesh_add_pose(mesh, &pose, &error) != OSN_NO_POSE);
    }
    return mesh;
}

void test_random_matrices(test_random *random, bool scaled, osn_matrix matrices[RANDOM_BONES]) {
    for (int bone = 0; bone < RANDOM_BONES; bone++) {
        osn_transform t = osn_transform_identity();
        t.position = test_random_vec3(random, -1, 1);
        t.orientation = test_random_quat(random);
        if (scaled)
            t.scale = test_random_vec3(random, 0.6f, 1.5f);
        matrices[bone] = osn_matrix_from_transform(&t);
    }
}

osn_entity *test_entity(osn_mesh *mesh, uint32_t influences, osn_skin_method method) {
    osn_error error;
    osn_entity_options options = {.influences = influences, .method = method};
    osn_entity *entity = osn_entity_create(mesh, NULL, &options, &error);
    ASSERT_OK(entity);
    return entity;
}

osn_state *test_play(osn_entity *entity, const char *name, float time, float weight) {
    osn_state *state = osn_instance_find_state(osn_entity_instance(entity), name);
    ck_assert_msg(osn_state_set_enabled(state, true), "no state %s", name);
    osn_state_set_loop(state, false);
    osn_state_set_time(state, time);
    osn_state_set_weight(state, weight);
    return state;
}

void test_update(osn_entity *entity, const osn_matrix *matrices, size_t count) {
    osn_error error;
    ASSERT_OK(osn_entity_update(entity, matrices, count, &error));
}

static osn_vec3 skin_one(const osn_entity *entity, size_t vertex, bool normal) {
    osn_vec3 *values = calloc(vertex + 1, sizeof *values);
    osn_skin_job job = {.target = TARGET, .first = vertex, .count = 1};
    (normal ? &job.normals : &job.positions)->data = values;
    osn_error error;
    bool ok = osn_entity_skin(entity, &job, &error);
    osn_vec3 value = values[vertex];
    free(values);
    ASSERT_OK(ok);
    return value;
}

osn_vec3 test_position(const osn_entity *entity, size_t vertex) {
    return skin_one(entity, vertex, false);
}

osn_vec3 test_normal(const osn_entity *entity, size_t vertex) {
    return skin_one(entity, vertex, true);
}

osn_matrix test_shift(float x, float y, float z) {
    return (osn_matrix){{{1, 0, 0, x}, {0, 1, 0, y}, {0, 0, 1, z}}};
}
