/* Reads skinning.vert's output back by transform feedback, and holds it to CPU skinning. */
#include "viewer/workshop.h"

#include "viewer/app/crowd.h"
#include "viewer/gl/offscreen.h"

#define TOLERANCE 2e-5f

enum { VERTICES = 1500, POSES = 70 };

typedef struct vertex {
    osn_vec3 position, normal;
} vertex;

static offscreen canvas;
static GLuint program;

static void start(void) {
    ck_assert(offscreen_open(&canvas, 8, 8));
    program = gl_mesh_program();
    glUseProgram(program);
}

static void stop(void) {
    ck_assert(gl_check("testing"));
    offscreen_close(&canvas);
}

static vertex *skin_on_gpu(gpu_skin *skin, const posed_copies *copies, size_t each) {
    GLsizeiptr bytes = (GLsizeiptr)(copies->count * each * sizeof(vertex));
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, NULL, GL_STREAM_READ);
    gpu_skin_bind(skin, program);
    for (size_t first = 0, sent; first < copies->count; first += sent) {
        sent = gpu_skin_send_palettes(skin, copies, first);
        glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer,
                          (GLintptr)(first * each * sizeof(vertex)),
                          (GLsizeiptr)(sent * each * sizeof(vertex)));
        glBeginTransformFeedback(GL_POINTS);
        glDrawArraysInstanced(GL_POINTS, 0, (GLsizei)each, (GLsizei)sent);
        glEndTransformFeedback();
    }
    vertex *result = malloc((size_t)bytes);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, result);
    glDeleteBuffers(1, &buffer);
    return result;
}

/* The places must not rotate, so that they leave normals as they are. */
static void compare(gpu_skin *skin, osn_entity *entity, int target, const posed_copies *copies) {
    size_t each = osn_entity_target(entity, target).vertex_count;
    osn_error error;
    ASSERT_OK(osn_entity_update(entity, copies->matrices, copies->bone_count, &error));
    vertex *got = skin_on_gpu(skin, copies, each), *wanted = calloc(each, sizeof(vertex));
    osn_skin_job job = {.target = target,
                        .count = each,
                        .positions = {&wanted->position, sizeof(vertex)},
                        .normals = {&wanted->normal, sizeof(vertex)}};
    float worst = 0;
    for (size_t copy = 0; copy < copies->count; copy++) {
        ASSERT_OK(osn_entity_update(entity, copies->matrices + copy * copies->bone_count,
                                    copies->bone_count, &error));
        ASSERT_OK(osn_entity_skin(entity, &job, &error));
        for (size_t i = 0; i < each; i++) {
            const vertex *drawn = &got[copy * each + i];
            osn_vec3 placed = osn_matrix_point(&copies->places[copy], wanted[i].position);
            worst = fmaxf(worst, test_vec3_gap(drawn->position, placed));
            worst = fmaxf(worst, test_vec3_gap(drawn->normal, wanted[i].normal));
        }
    }
    ck_assert_float_le(worst, TOLERANCE);
    free(got);
    free(wanted);
}

static void play(osn_instance *instance, const char *name, float time, float weight) {
    osn_state *state = osn_instance_find_state(instance, name);
    ck_assert(osn_state_set_enabled(state, weight > 0));
    osn_state_set_time(state, time);
    osn_state_set_weight(state, weight);
}

START_TEST(the_walker_walks_smiles_and_breathes) {
    scene *shown = scene_open("walker.mesh.xml");
    ck_assert_ptr_nonnull(shown);
    posed_copies alone = scene_copies(shown);
    for (int target = 1; target <= 3; target++) {
        gpu_skin *skin = gpu_skin_create(shown->pieces[0].entity, target);
        for (int frame = 0; frame < 9; frame++) {
            float time = 0.37f * (float)frame, weight = frame % 4 ? 0.8f : 0;
            play(shown->instance, "walk", time, 1);
            play(shown->instance, "smile", time, weight);
            play(shown->instance, "breathe", time, weight);
            scene_pose(shown);
            compare(skin, shown->pieces[0].entity, target, &alone);
        }
        gpu_skin_destroy(skin);
    }
    scene_close(shown);
}
END_TEST

START_TEST(each_of_a_crowd_is_at_its_own_time) {
    scene *shown = scene_open("walker.mesh.xml");
    play(shown->instance, "walk", 0.25f, 1);
    play(shown->instance, "smile", 1, 1);
    player playback;
    player_open(&playback, osn_instance_states(shown->instance));
    crowd *people = crowd_create(shown, 5, &(stage){.size = 2, .width = 1});
    posed_copies copies = crowd_pose(people, &playback);
    gpu_skin *skin = gpu_skin_create(shown->pieces[0].entity, 1);
    compare(skin, shown->pieces[0].entity, 1, &copies);

    play(shown->instance, "walk", 0.25f + 3 * 0.618034f, 1);
    scene_pose(shown);
    for (size_t bone = 0; bone < copies.bone_count; bone++)
        ck_assert_float_le(
            test_matrix_gap(copies.matrices[3 * copies.bone_count + bone], shown->matrices[bone]),
            TOLERANCE);
    gpu_skin_destroy(skin);
    crowd_destroy(people);
    player_close(&playback);
    scene_close(shown);
}
END_TEST

/* Near +y, so that no blend of them is short enough to magnify rounding. */
static osn_vec3 random_normal(test_random *random) {
    return osn_vec3_normalise(osn_vec3_add(test_random_vec3(random, -1, 1), (osn_vec3){0, 2, 0}));
}

static void add_vertices(osn_geometry *geometry, int bones, test_random *random) {
    static osn_vec3 positions[VERTICES], normals[VERTICES];
    static osn_bone_assignment weights[6 * VERTICES];
    size_t count = 0;
    for (uint32_t i = 0; i < VERTICES; i++) {
        positions[i] = test_random_vec3(random, -1, 1);
        normals[i] = random_normal(random);
        for (uint32_t k = 0; k < i % 7; k++) /* from none to more than are kept */
            weights[count++] = (osn_bone_assignment){i, (int)test_below(random, (uint32_t)bones),
                                                     test_uniform(random, 0.1f, 1)};
    }
    osn_error error;
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, &positions->x, 3, &error));
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0, &normals->x, 3, &error));
    ASSERT_OK(osn_geometry_set_assignments(geometry, weights, count, &error));
}

static void add_poses(osn_mesh *mesh, test_random *random) {
    static uint32_t vertices[VERTICES];
    static osn_vec3 offsets[VERTICES], normals[VERTICES];
    for (uint32_t i = 0; i < POSES; i++) {
        osn_pose pose = {"", 1, 0, vertices, offsets, i % 3 ? normals : NULL};
        for (uint32_t at = i; at < VERTICES; at += 1 + test_below(random, 20), pose.count++) {
            vertices[pose.count] = at;
            offsets[pose.count] = test_random_vec3(random, -0.1f, 0.1f);
            normals[pose.count] = random_normal(random);
        }
        ck_assert_int_eq(osn_mesh_add_pose(mesh, &pose, NULL), i);
    }
}

static osn_entity *random_entity(int bones, test_random *random) {
    osn_skeleton *skeleton = osn_skeleton_create("many", NULL, NULL);
    for (int i = 0; i < bones; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        osn_skeleton_add_bone(skeleton, name, OSN_NO_BONE, NULL, NULL);
    }
    osn_mesh *mesh = osn_mesh_create("cloud", NULL, NULL);
    add_vertices(osn_submesh_geometry(osn_mesh_add_submesh(mesh, "", VERTICES, NULL)), bones,
                 random);
    add_poses(mesh, random);
    osn_error error;
    ASSERT_OK(osn_mesh_set_skeleton(mesh, NULL, skeleton, &error));
    osn_entity *entity = osn_entity_create(mesh, NULL, NULL, &error);
    ASSERT_OK(entity);
    osn_mesh_release(mesh);
    osn_skeleton_release(skeleton);
    return entity;
}

static osn_matrix *random_matrices(size_t count, test_random *random, bool rotated) {
    osn_matrix *matrices = calloc(count, sizeof *matrices);
    for (size_t i = 0; i < count; i++) {
        osn_transform moved = osn_transform_identity();
        moved.position = test_random_vec3(random, -1, 1);
        if (rotated) {
            moved.orientation = osn_quat_from_axis_angle(test_random_vec3(random, -1, 1), 0.8f);
            moved.scale = test_random_vec3(random, 0.7f, 1.4f);
        }
        matrices[i] = osn_matrix_from_transform(&moved);
    }
    return matrices;
}

/* The last case has more palettes than one texture holds. */
START_TEST(bones_and_poses_have_no_cap) {
    static const size_t cases[][2] = {{3, 1}, {OSN_MAX_BONES, 2}, {5000, 150}};
    size_t bones = cases[_i][0], count = cases[_i][1];
    test_random random = {(uint64_t)_i + 1};
    osn_entity *entity = random_entity((int)bones, &random);
    osn_matrix *matrices = random_matrices(bones * count, &random, true);
    osn_matrix *places = random_matrices(count, &random, false);
    gpu_skin *skin = gpu_skin_create(entity, 1);
    posed_copies copies = {count, bones, matrices, places};
    compare(skin, entity, 1, &copies);
    copies.count = 1;
    for (int round = 0; round < 3; round++) { /* all poses, all at new weights, then half */
        for (int pose = 0; pose < POSES; pose++)
            osn_entity_set_pose_weight(
                entity, pose, round == 2 && pose % 2 ? 0 : test_uniform(&random, 0.01f, 0.4f));
        compare(skin, entity, 1, &copies);
    }
    gpu_skin_destroy(skin);
    osn_entity_destroy(entity);
    free(matrices);
    free(places);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer shader");
    TCase *cases = workshop_case(suite, "feedback");
    tcase_add_checked_fixture(cases, start, stop);
    tcase_add_test(cases, the_walker_walks_smiles_and_breathes);
    tcase_add_test(cases, each_of_a_crowd_is_at_its_own_time);
    tcase_add_loop_test(cases, bones_and_poses_have_no_cap, 0, 3);
    return suite;
}
