/* A blend tree of your own, on pose buffers and with no instance: a walk and a run in phase, a wave
 * on the upper body, and a glance added on top. usage: blend_tree FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BONES = 64 };

typedef struct tree {
    const osn_clip *walk, *run, *wave;
    osn_mask *upper_body;
    osn_pose_buffer *pose, *glance;
} tree;

/* The caller keeps the time. Giving both loops one phase, from 0 to 1, keeps their feet in step. */
static bool blend(const tree *t, float phase, float haste, float wave_time) {
    osn_blend_input legs[] = {
        {.clip = t->walk, .time = phase * osn_clip_length(t->walk), .weight = 1 - haste},
        {.clip = t->run, .time = phase * osn_clip_length(t->run), .weight = haste}};
    osn_blend_input arms = {.clip = t->wave, .mask = t->upper_body, .time = wave_time, .weight = 1};
    osn_blend_input glance = {.pose = t->glance, .weight = 0.5f};
    osn_pose_buffer_reset(t->pose);
    return osn_pose_buffer_blend(t->pose, legs, 2) && osn_pose_buffer_blend(t->pose, &arms, 1) &&
           osn_pose_buffer_add(t->pose, &glance);
}

static bool play(const tree *t, const osn_rig *rig, const osn_clip *look) {
    /* An additive pose is a difference: looking left, less looking ahead. */
    if (!osn_pose_buffer_sample(t->glance, look, 0.1f) ||
        !osn_pose_buffer_sample(t->pose, look, 0) || !osn_pose_buffer_subtract(t->glance, t->pose))
        return false;

    const float haste = 0.25f;
    float rate = (1 - haste) / osn_clip_length(t->walk) + haste / osn_clip_length(t->run);
    float phase = 0;
    osn_matrix matrices[MOST_BONES];
    for (int frame = 1; frame <= 60; frame++) {
        phase += rate / 60;
        phase -= phase >= 1 ? 1.0f : 0; /* pose buffers do not wrap the time */
        if (!blend(t, phase, haste, (float)frame / 60) ||
            osn_pose_buffer_matrices(t->pose, false, matrices, MOST_BONES) > MOST_BONES)
            return false;
    }
    int foot = osn_rig_find_bone(rig, "foot.L");
    osn_vec3 at = osn_pose_buffer_get(t->pose, foot, OSN_SPACE_MODEL).position;
    printf("at phase %.2f the left foot is at (%.2f, %.2f, %.2f)\n", phase, at.x, at.y, at.z);
    return true;
}

static bool set_up_and_play(const osn_animset *clips, osn_error *error) {
    const osn_rig *rig = osn_animset_rig(clips);
    size_t bytes = osn_pose_buffer_size(rig);
    char *memory = malloc(2 * bytes);
    tree t = {.walk = osn_animset_find_clip(clips, "walk"),
              .run = osn_animset_find_clip(clips, "run"),
              .wave = osn_animset_find_clip(clips, "wave"),
              .upper_body = osn_mask_create(rig, 0, error)};
    bool ok = memory && t.upper_body && osn_mask_set(t.upper_body, "spine", true, 1, error);
    if (ok) {
        t.pose = osn_pose_buffer_init(memory, bytes, rig);
        t.glance = osn_pose_buffer_init(memory + bytes, bytes, rig);
        ok = play(&t, rig, osn_animset_find_clip(clips, "look"));
    }
    osn_mask_release(t.upper_body);
    free(memory);
    return ok;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: blend_tree FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *moves = ok ? osn_manager_load_skeleton(manager, "moves.skeleton", &error) : NULL;
    const osn_animset *clips = moves ? osn_skeleton_animset(moves, &error) : NULL;
    ok = clips && set_up_and_play(clips, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_skeleton_release(moves);
    osn_manager_destroy(manager);
    return !ok;
}
