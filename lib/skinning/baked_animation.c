/* The baked copy's poses and vertex animations. */
#include "model/animation/base_key.h"
#include "model/animation/sample.h"
#include "skinning/baked_mesh.h"

/* Ogre drops these as it loads a pose, whatever the size of the model. */
static bool is_negligible(const osn_vec3 *values, size_t index) {
    return !values || osn_vec3_dot(values[index], values[index]) < 1e-6f;
}

static bool copy_pose(osn_baked_mesh *baked, size_t index, const osn_pose *source,
                      osn_error *error) {
    osn_arena *arena = &baked->arena;
    osn_baked_pose *copy = &baked->poses[index];
    uint32_t *vertices;
    osn_vec3 *offsets, *normals = NULL;
    const char *name = osn_arena_string(arena, source->name, error);
    if (!name || !OSN_TAKE(arena, vertices, source->count, error) ||
        !OSN_TAKE(arena, offsets, source->count, error) ||
        (source->normals && !OSN_TAKE(arena, normals, source->count, error)))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < source->count; i++) {
        if (is_negligible(source->offsets, i) && is_negligible(source->normals, i))
            continue;
        osn_box_add_point(&copy->reach, source->offsets[i]);
        if (normals)
            normals[count] = source->normals[i];
        offsets[count] = source->offsets[i];
        vertices[count++] = source->vertices[i];
    }
    copy->pose = (osn_pose){name, source->target, count, vertices, offsets, normals};
    baked->targets[source->target].pose_count++;
    return osn_names_find(&baked->pose_names, source->name) != OSN_ABSENT ||
           osn_names_put(&baked->pose_names, &baked->env, copy->pose.name, index, error);
}

static bool bake_poses(osn_baked_mesh *baked, const osn_mesh *source, osn_error *error) {
    size_t count = baked->pose_count = (size_t)osn_mesh_pose_count(source);
    if (!OSN_TAKE(&baked->arena, baked->poses, count, error) ||
        !OSN_TAKE(&baked->arena, baked->pose_order, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!copy_pose(baked, i, osn_mesh_pose(source, (int)i), error))
            return false;
    size_t end = 0;
    for (size_t i = 0; i < baked->target_count; i++)
        baked->targets[i].first_pose = end += baked->targets[i].pose_count;
    for (size_t i = count; i-- > 0;) {
        osn_baked_target *target = &baked->targets[baked->poses[i].pose.target];
        baked->pose_order[--target->first_pose] = (uint32_t)i;
    }
    return true;
}

void osn_add_pose_weights(const osn_track *track, float time, float scale, float *weights) {
    osn_key_span span;
    if (!osn_track_find_keys(track, time, &span))
        return;
    const osn_pose_key *keys = osn_track_pose_keys(track);
    const osn_pose_key *ends[2] = {&keys[span.from], &keys[span.to]};
    float shares[2] = {scale * (1 - span.u), scale * span.u};
    for (int end = 0; end < 2; end++)
        for (uint32_t i = 0; i < ends[end]->ref_count; i++)
            weights[ends[end]->refs[i].pose] += shares[end] * ends[end]->refs[i].influence;
}

/* Many clips may share one base, so its keys are searched and not read through for each. `sorted`
 * keeps such a copy for each of the mesh's animations, made on first use. */
static const osn_animation *sorted_copy(const osn_animation *base, osn_animation **sorted,
                                        osn_error *error) {
    osn_animation **copy = &sorted[osn_animation_list_index(base->list, base->name)];
    if (*copy)
        return *copy;
    *copy = osn_animation_clone(base, NULL, error);
    for (size_t i = 0; *copy && i < (*copy)->track_count; i++) {
        const osn_track *track = (*copy)->tracks[i];
        for (size_t key = 0; track->kind == OSN_TRACK_POSE && key < track->key_count; key++)
            if (!osn_pose_key_sort((osn_pose_key *)track->keys + key, base->env, error))
                return NULL;
    }
    return *copy;
}

static bool subtract_base(osn_track *track, const osn_animation *source, osn_animation **sorted,
                          osn_error *error) {
    const osn_animation *base = osn_animation_base(source);
    if (!base)
        return true;
    base = sorted_copy(base, sorted, error);
    if (!base)
        return false;
    const osn_track *from = osn_animation_find_track(base, OSN_TRACK_POSE, track->handle);
    float time = osn_animation_wrap_time(base, osn_animation_base_time(source));
    osn_key_span span;
    if (from && osn_track_find_keys(from, time, &span))
        osn_rebase_poses(track, &osn_track_pose_keys(from)[span.from],
                         &osn_track_pose_keys(from)[span.to], span.u);
    return true;
}

static osn_box *empty_boxes(osn_arena *arena, size_t count, osn_error *error) {
    osn_box *boxes = osn_arena_take(arena, count, sizeof *boxes, error);
    for (size_t i = 0; boxes && i < count; i++)
        boxes[i] = osn_box_empty();
    return boxes;
}

/* Returns a box for each key. */
static osn_box *measure_morph(osn_baked_mesh *baked, const osn_track *track, osn_error *error) {
    osn_baked_target *target = &baked->targets[track->handle];
    if (!target->morph_reach)
        target->morph_reach = empty_boxes(&baked->arena, target->vertex_count, error);
    osn_box *boxes = empty_boxes(&baked->arena, track->key_count, error);
    if (!target->morph_reach || !boxes)
        return NULL;
    const osn_morph_key *keys = osn_track_morph_keys(track);
    for (size_t key = 0; key < track->key_count; key++)
        for (size_t vertex = 0; vertex < target->vertex_count; vertex++) {
            osn_box_add_point(&boxes[key], keys[key].positions[vertex]);
            osn_box_add_point(&target->morph_reach[vertex], keys[key].positions[vertex]);
        }
    return boxes;
}

static bool copy_clip(osn_baked_mesh *baked, const osn_animation *source, osn_animation **sorted,
                      osn_error *error) {
    osn_vertex_clip *clip = &baked->clips[baked->clip_count];
    clip->animation = osn_animation_clone(source, NULL, error);
    if (!clip->animation)
        return false;
    if (!osn_names_put(&baked->clip_names, &baked->env, clip->animation->name, baked->clip_count++,
                       error) ||
        !OSN_TAKE(&baked->arena, clip->key_boxes, source->track_count, error))
        return false;
    for (size_t i = 0; i < source->track_count; i++) {
        osn_track *track = clip->animation->tracks[i];
        if (track->kind == OSN_TRACK_POSE && !subtract_base(track, source, sorted, error))
            return false;
        if (track->kind == OSN_TRACK_MORPH) {
            clip->key_boxes[i] = measure_morph(baked, track, error);
            if (!clip->key_boxes[i])
                return false;
        }
    }
    return true;
}

bool osn_bake_mesh_animation(osn_baked_mesh *baked, const osn_mesh *source, osn_error *error) {
    size_t count = osn_mesh_animation_count(source);
    if (!bake_poses(baked, source, error) || !OSN_TAKE(&baked->arena, baked->clips, count, error))
        return false;
    osn_animation **sorted = osn_alloc_zero(&baked->env, count, sizeof *sorted, error);
    bool ok = sorted != NULL;
    for (size_t i = 0; ok && i < count; i++)
        ok = copy_clip(baked, osn_mesh_animation(source, i), sorted, error);
    for (size_t i = 0; sorted && i < count; i++)
        osn_animation_destroy(sorted[i]);
    osn_free(&baked->env, sorted);
    return ok;
}
