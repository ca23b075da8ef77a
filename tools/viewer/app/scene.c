#include "viewer/app/scene.h"

#include "common/cli.h"
#include "viewer/app/settings.h"

#include <stdlib.h>
#include <string.h>

static bool create_instance(scene *shown) {
    const cli_input *input = &shown->source.input;
    osn_error error;
    if (input->skeleton)
        cli_play_prepare(input->skeleton);
    if (input->mesh) {
        for (size_t i = 0; i < osn_mesh_animation_count(input->mesh); i++)
            cli_play_set_modes(osn_mesh_animation(input->mesh, i));
        shown->entity = osn_entity_create(input->mesh, NULL, NULL, &error);
        shown->instance = shown->entity ? osn_entity_instance(shown->entity) : NULL;
    } else {
        shown->instance = osn_instance_create(input->skeleton, &error);
    }
    if (!shown->instance)
        cli_fail(&error);
    return shown->instance != NULL;
}

static bool prepare(scene *shown) {
    static const osn_matrix uprights[] = {
        [UP_Y] = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
        [UP_Z] = {{{1, 0, 0, 0}, {0, 0, 1, 0}, {0, -1, 0, 0}}},
        [UP_X] = {{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}},
    };
    shown->upright = uprights[settings.up];
    shown->bone_count = (size_t)osn_instance_bone_count(shown->instance);
    shown->bindings = cli_allocate(shown->bone_count, sizeof *shown->bindings);
    shown->matrices = cli_allocate(shown->bone_count, sizeof *shown->matrices);
    osn_skeleton_model_bindings(osn_instance_skeleton(shown->instance), shown->bindings);
    scene_pose(shown);

    size_t count;
    free(scene_points(shown, true, &count));
    if (count == 0) {
        cli_error("%s has neither bones nor vertices to show", shown->source.input.path);
        return false;
    }
    if (shown->entity)
        shown->model = model_create(&shown->source, shown->entity);
    return shown->model || !shown->entity;
}

scene *scene_open(const char *path) {
    scene *shown = cli_allocate(1, sizeof *shown);
    if (source_open(&shown->source, path) && create_instance(shown) && prepare(shown))
        return shown;
    scene_close(shown);
    return NULL;
}

void scene_close(scene *shown) {
    if (!shown)
        return;
    model_destroy(shown->model);
    if (shown->entity)
        osn_entity_destroy(shown->entity);
    else
        osn_instance_destroy(shown->instance);
    source_close(&shown->source);
    free(shown->bindings);
    free(shown->matrices);
    free(shown);
}

static bool apply_pose(scene *shown, const pose_setting *wanted) {
    const osn_mesh *mesh = shown->source.input.mesh;
    osn_nearest nearest = {.wanted = wanted->name};
    bool found = false;
    /* Exporters give one expression a pose of the same name on each submesh that it moves. */
    for (int i = 0; mesh && i < osn_mesh_pose_count(mesh); i++) {
        const char *name = osn_mesh_pose(mesh, i)->name;
        if (strcmp(name, wanted->name) == 0)
            found |= osn_entity_set_pose_weight(shown->entity, i, wanted->weight);
        else
            osn_nearest_offer(&nearest, name);
    }
    if (!found)
        cli_no_such(&nearest, shown->source.input.path, "pose");
    return found;
}

bool scene_apply_options(scene *shown) {
    bool ok = cli_play_instance(shown->instance, shown->source.input.path);
    for (size_t i = 0; ok && i < settings.pose_count; i++)
        ok = apply_pose(shown, &settings.poses[i]);
    return ok;
}

void scene_pose(scene *shown) {
    osn_error error;
    osn_instance_evaluate(shown->instance, shown->matrices, shown->bone_count);
    if (shown->entity &&
        !osn_entity_update(shown->entity, shown->matrices, shown->bone_count, &error))
        exit(cli_fail(&error)); /* out of memory, which ends any command */
}

cast scene_cast(const scene *shown) {
    return (cast){1, shown->bone_count, shown->matrices, &shown->upright};
}

osn_vec3 scene_joint(const scene *shown, const cast *copies, size_t copy, int bone) {
    const osn_matrix *matrix = &copies->matrices[copy * copies->bone_count + (size_t)bone];
    return osn_matrix_point(&copies->places[copy],
                            osn_matrix_point(matrix, shown->bindings[bone].position));
}

osn_box scene_bounds(const scene *shown) {
    osn_box box = shown->entity ? osn_entity_bounds(shown->entity) : osn_box_empty();
    if (!osn_box_is_empty(&box))
        return osn_box_transform(&box, &shown->upright);
    cast alone = scene_cast(shown);
    for (size_t i = 0; i < shown->bone_count; i++)
        osn_box_add_point(&box, scene_joint(shown, &alone, 0, (int)i));
    return box;
}

osn_vec3 *scene_points(const scene *shown, bool joints, size_t *count) {
    int targets = shown->entity ? osn_entity_target_count(shown->entity) : 0;
    size_t vertices = 0;
    for (int i = 0; i < targets; i++)
        vertices += osn_entity_target(shown->entity, i).vertex_count;
    osn_vec3 *points = cli_allocate(vertices + shown->bone_count, sizeof *points);
    *count = 0;
    for (int i = 0; i < targets; i++) {
        osn_skin_job job = {.target = i,
                            .count = osn_entity_target(shown->entity, i).vertex_count,
                            .positions = {points + *count, 0}};
        if (job.count > 0 && osn_entity_skin(shown->entity, &job, NULL))
            *count += job.count;
    }
    for (size_t i = 0; i < *count; i++)
        points[i] = osn_matrix_point(&shown->upright, points[i]);
    cast alone = scene_cast(shown);
    for (size_t i = 0; (joints || vertices == 0) && i < shown->bone_count; i++)
        points[(*count)++] = scene_joint(shown, &alone, 0, (int)i);
    return points;
}

static void add_key_times(const osn_animation *animation, float span, bool *marks, size_t count) {
    for (size_t i = 0; animation && i < osn_animation_track_count(animation); i++) {
        const osn_track *track = osn_animation_track(animation, i);
        for (size_t k = 0; k < osn_track_key_count(track); k++) {
            float share = osn_track_key_time(track, k) / span;
            if (share >= 0 && share <= 1)
                marks[(size_t)(share * (float)(count - 1) + 0.5f)] = true;
        }
    }
}

void scene_mark_keys(const scene *shown, const char *clip, float span, bool *marks, size_t count) {
    const cli_input *input = &shown->source.input;
    osn_playable playable;
    memset(marks, 0, count * sizeof *marks);
    if (input->skeleton && osn_skeleton_find_playable(input->skeleton, clip, &playable))
        add_key_times(playable.animation, span, marks, count);
    if (input->mesh)
        add_key_times(osn_mesh_find_animation(input->mesh, clip), span, marks, count);
}
