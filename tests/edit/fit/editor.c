#include "edit/fit/editor.h"

osn_error error;
test_warnings warnings;
osn_fit_model original, edited, fitted;
char changes[1024];

enum { MOST_BONES = 32 };

static void release(osn_fit_model *model) {
    osn_mesh_release(model->mesh);
    osn_skeleton_release(model->skeleton);
    *model = (osn_fit_model){0};
}

osn_fit_model load_walker(void) {
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_fit_model model = {
        osn_skeleton_load(TEST_SOURCE_DIR "/data/walker.skeleton.xml", &options, &error),
        osn_mesh_load(TEST_SOURCE_DIR "/data/walker.mesh.xml", &options, &error)};
    ASSERT_OK(model.skeleton && model.mesh);
    return model;
}

static osn_transform with_axes(osn_skeleton *skeleton, int bone, const osn_quat *axes) {
    if (bone == OSN_NO_BONE)
        return osn_transform_identity();
    osn_transform model = osn_node_derived(osn_skeleton_bone(skeleton, bone));
    model.orientation = osn_quat_mul(model.orientation, axes[bone]);
    return model;
}

static osn_transform local_now(osn_skeleton *skeleton, int bone, const osn_quat *axes) {
    osn_transform parent = with_axes(skeleton, osn_skeleton_bone_parent(skeleton, bone), axes);
    osn_transform own = with_axes(skeleton, bone, axes);
    return osn_transform_relative(&parent, &own);
}

static void sample_clip(osn_skeleton *from, const osn_animation *clip, const osn_quat *axes,
                        float rate) {
    char name[64];
    snprintf(name, sizeof name, "Armature|%s_Armature", osn_animation_name(clip));
    int frames = (int)(osn_animation_length(clip) * rate), count = osn_skeleton_bone_count(from);
    osn_animation *made = add_clip(edited.skeleton, name, (float)frames / rate);
    osn_track *tracks[MOST_BONES];
    for (int bone = 0; bone < count; bone++)
        tracks[bone] = osn_animation_add_track(made, OSN_TRACK_NODE, count - bone, &error);
    for (int frame = 0; frame <= frames; frame++) {
        play(from, osn_animation_name(clip), (float)frame / rate);
        for (int bone = 0; bone < count; bone++) {
            osn_transform now = local_now(from, bone, axes);
            osn_transform rest = osn_skeleton_binding(edited.skeleton, count - bone);
            osn_transform_key key = {
                (float)frame / rate,
                {osn_vec3_sub(now.position, rest.position),
                 osn_quat_mul(osn_quat_conjugate(rest.orientation), now.orientation), now.scale}};
            if (!osn_track_add_transform_keys(tracks[bone], &key, 1, &error))
                ck_abort_msg("%s", error.message);
        }
    }
}

static void renumber_weights(osn_mesh *mesh, int count) {
    for (int target = 1; (size_t)target <= osn_mesh_submesh_count(mesh); target++) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        size_t size = osn_geometry_assignment_count(geometry);
        osn_bone_assignment *all = calloc(size + 1, sizeof *all);
        for (size_t i = 0; i < size; i++) {
            all[i] = osn_geometry_assignments(geometry)[i];
            all[i].bone = count - all[i].bone;
        }
        bool ok = osn_geometry_set_assignments(geometry, all, size, &error);
        free(all);
        ASSERT_OK(ok);
    }
}

void edit(osn_fit_model model, uint64_t seed, float frame_rate) {
    osn_skeleton *from = model.skeleton;
    int count = osn_skeleton_bone_count(from);
    test_random random = {seed + 1};
    osn_quat axes[MOST_BONES];
    for (int bone = 0; bone < MOST_BONES; bone++)
        axes[bone] = test_random_quat(&random);
    release(&edited);
    edited = (osn_fit_model){osn_skeleton_create("edited", NULL, &error), model.mesh};
    osn_skeleton_add_bone(edited.skeleton, "Armature", OSN_NO_BONE, NULL, &error);
    play(from, NULL, 0);
    for (int bone = count - 1; bone >= 0; bone--) {
        osn_transform local = local_now(from, bone, axes);
        osn_skeleton_add_bone(edited.skeleton, osn_skeleton_bone_name(from, bone), 0, &local,
                              &error);
    }
    for (int bone = 0; bone < count; bone++)
        if (osn_skeleton_bone_parent(from, bone) != OSN_NO_BONE)
            osn_skeleton_set_parent(edited.skeleton, count - bone,
                                    count - osn_skeleton_bone_parent(from, bone), &error);
    osn_skeleton_add_bone(edited.skeleton, "head_end",
                          osn_skeleton_find_bone(edited.skeleton, "head"),
                          &(osn_transform){{0, 0.2f, 0}, {1, 0, 0, 0}, {1, 1, 1}}, &error);
    osn_skeleton_add_bone(edited.skeleton, "Empty", 0, NULL, &error);
    for (size_t i = 0; i < osn_skeleton_animation_count(from); i++)
        sample_clip(from, osn_skeleton_animation(from, i), axes, frame_rate);
    /* Other formats have morph keys only as poses. */
    osn_mesh_remove_animation(edited.mesh, "breathe");
    osn_mesh_remove_animation(edited.mesh, "smile");
    renumber_weights(edited.mesh, count);
    osn_quat z_up = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), TEST_PI / 2);
    ASSERT_OK(seed % 2 == 0 || (osn_skeleton_transform(edited.skeleton, 100, z_up, &error) &&
                                osn_mesh_transform(edited.mesh, 100, z_up, &error)));
    osn_skeleton_release(from);
}

static void record(void *user, osn_fit_part part, osn_fit_outcome outcome, const char *name) {
    static const char *const outcomes[] = {"", "new", "changed", "gone"};
    (void)user;
    (void)part;
    size_t used = strlen(changes);
    if (outcome != OSN_FIT_KEPT)
        snprintf(changes + used, sizeof changes - used, "%s %s;", outcomes[outcome], name);
}

bool fit(const osn_fit_options *options) {
    osn_fit_options chosen = options ? *options : (osn_fit_options){0};
    chosen.report = record;
    changes[0] = 0;
    release(&fitted);
    return osn_fit_to_original(&edited, &original, &chosen, &fitted, &error);
}

static osn_vec3 skin(osn_skeleton *skeleton, const char *clip, float time, const char *bone,
                     osn_vec3 point) {
    play(skeleton, NULL, 0);
    osn_transform rest = bone_now(skeleton, bone), at = osn_transform_identity();
    at.position = point;
    at = osn_transform_relative(&rest, &at);
    play(skeleton, clip, time);
    osn_transform now = bone_now(skeleton, bone);
    return osn_transform_point(&now, at.position);
}

float skinning_gap(osn_skeleton *a, const char *clip_a, osn_skeleton *b, const char *clip_b,
                   float time) {
    float worst = 0;
    for (int i = 0; i < 2 * osn_skeleton_bone_count(a); i++) {
        const char *bone = osn_skeleton_bone_name(a, i / 2);
        osn_vec3 point = osn_vec3_make((float)(i % 2), 1, 0.5f);
        worst = fmaxf(worst, test_vec3_gap(skin(a, clip_a, time, bone, point),
                                           skin(b, clip_b, time, bone, point)));
    }
    return worst;
}

static osn_bytes bytes_of(osn_fit_model model) {
    osn_bytes bytes;
    ASSERT_OK(model.mesh ? osn_mesh_write(model.mesh, NULL, &bytes, &error)
                         : osn_skeleton_write(model.skeleton, NULL, &bytes, &error));
    return bytes;
}

/* It compares the meshes if there are any, and else the skeletons. */
bool same_file(osn_fit_model a, osn_fit_model b) {
    osn_bytes first = bytes_of(a), second = bytes_of(b);
    bool same = first.size == second.size && test_same_bytes(first.data, second.data, first.size);
    osn_bytes_release(&first);
    osn_bytes_release(&second);
    return same;
}

static void begin(void) {
    warnings = (test_warnings){0};
    original = load_walker();
}

static void end(void) {
    release(&original);
    release(&edited);
    release(&fitted);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("fit");
    TCase *cases[] = {test_case(suite, "bones and clips"), test_case(suite, "meshes")};
    for (size_t i = 0; i < 2; i++)
        tcase_add_checked_fixture(cases[i], begin, end);
    add_fit_clip_tests(cases[0]);
    add_fit_mesh_tests(cases[1]);
    add_fit_shape_tests(cases[1]);
    return suite;
}
