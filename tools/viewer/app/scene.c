#include "viewer/app/scene.h"

#include "common/cli.h"
#include "viewer/app/settings.h"
#include "viewer/app/upright.h"

#include <stdlib.h>
#include <string.h>

static bool create_entity(piece *part, osn_instance *instance) {
    osn_mesh *mesh = part->source.input.mesh;
    osn_error error;
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        cli_play_set_modes(osn_mesh_animation(mesh, i));
    part->entity = osn_entity_create(mesh, instance, NULL, &error);
    return cli_check(part->entity != NULL, &error) &&
           (part->model = model_create(&part->source, part->entity)) != NULL;
}

static piece *open_piece(scene *shown, const char *path) {
    piece *part = &shown->pieces[shown->piece_count++];
    part->bone = OSN_NO_BONE;
    return source_open(&part->source, path, &shown->files) ? part : NULL;
}

static bool open_first(scene *shown, const char *path) {
    piece *part = open_piece(shown, path);
    if (!part)
        return false;
    const cli_input *input = &part->source.input;
    if (input->skeleton)
        cli_play_prepare(input->skeleton);
    if (input->mesh && !create_entity(part, NULL))
        return false;
    osn_error error;
    shown->instance = input->mesh ? osn_entity_instance(part->entity)
                                  : osn_instance_create(input->skeleton, &error);
    return cli_check(shown->instance != NULL, &error);
}

/* Weights name bones by handle, so on other bones a mesh tears apart, here as in the game. */
static void warn_of_other_bones(const scene *shown, const cli_input *input) {
    int own = input->skeleton ? osn_skeleton_bone_count(input->skeleton) : 0;
    for (int bone = 0; bone < own && bone < osn_instance_bone_count(shown->instance); bone++) {
        const char *expected = osn_skeleton_bone_name(input->skeleton, bone);
        const char *given = osn_instance_bone_name(shown->instance, bone);
        if (strcmp(expected, given) != 0) {
            cli_warning("%s was made for another skeleton: its bone %d is \"%s\", but \"%s\" in %s",
                        input->path, bone, expected, given, scene_path(shown));
            return;
        }
    }
}

static bool open_further(scene *shown, const mesh_setting *wanted) {
    piece *part = open_piece(shown, wanted->path);
    if (!part)
        return false;
    if (!part->source.input.mesh) {
        cli_error("%s holds no mesh", wanted->path);
        return false;
    }
    if (!wanted->bone) {
        warn_of_other_bones(shown, &part->source.input);
        return create_entity(part, shown->instance);
    }
    part->bone = osn_instance_find_bone(shown->instance, wanted->bone);
    if (part->bone == OSN_NO_BONE)
        cli_no_such_bone(osn_instance_skeleton(shown->instance), wanted->bone);
    return part->bone != OSN_NO_BONE && create_entity(part, NULL);
}

static bool enter_binding_pose(scene *shown) {
    shown->bone_count = (size_t)osn_instance_bone_count(shown->instance);
    shown->bindings = cli_allocate(shown->bone_count, sizeof *shown->bindings);
    shown->matrices = cli_allocate(shown->bone_count, sizeof *shown->matrices);
    osn_skeleton_model_bindings(osn_instance_skeleton(shown->instance), shown->bindings);
    upright_find(shown);
    size_t count;
    free(scene_points(shown, SCENE_EVERYTHING, &count));
    if (count == 0)
        cli_error("%s has neither bones nor vertices to show", scene_path(shown));
    return count > 0;
}

scene *scene_open(const char *path) {
    scene *shown = cli_allocate(1, sizeof *shown);
    shown->pieces = cli_allocate(settings.mesh_count + 1, sizeof *shown->pieces);
    bool ok = open_first(shown, path);
    for (size_t i = 0; ok && i < settings.mesh_count; i++)
        ok = open_further(shown, &settings.meshes[i]);
    if (ok && enter_binding_pose(shown))
        return shown;
    scene_close(shown);
    return NULL;
}

void scene_close(scene *shown) {
    if (!shown)
        return;
    cli_graph_stop(shown->instance);
    /* The first entity owns the instance, which the others borrow. */
    for (size_t i = shown->piece_count; i-- > 0;) {
        piece *part = &shown->pieces[i];
        model_destroy(part->model);
        osn_entity_destroy(part->entity);
        if (i == 0 && !part->entity)
            osn_instance_destroy(shown->instance);
        source_close(&part->source);
    }
    watch_clear(&shown->files);
    free(shown->pieces);
    free(shown->bindings);
    free(shown->matrices);
    free(shown);
}

static bool apply_pose(scene *shown, const pose_setting *wanted) {
    osn_nearest nearest = {.wanted = wanted->name};
    bool found = false;
    for (const piece *part = shown->pieces; part < shown->pieces + shown->piece_count; part++) {
        const osn_mesh *mesh = part->source.input.mesh;
        /* Exporters give one expression a pose of the same name on each submesh that it moves. */
        for (int i = 0; mesh && i < osn_mesh_pose_count(mesh); i++) {
            const char *name = osn_mesh_pose(mesh, i)->name;
            if (strcmp(name, wanted->name) == 0)
                found |= osn_entity_set_pose_weight(part->entity, i, wanted->weight);
            else
                osn_nearest_offer(&nearest, name);
        }
    }
    if (!found)
        cli_no_such(&nearest, scene_path(shown), "pose");
    return found;
}

bool scene_apply_options(scene *shown) {
    if (cli_graph_path())
        watch_add(&shown->files, cli_graph_path());
    bool ok = cli_play_instance(shown->instance, scene_path(shown));
    for (size_t i = 0; ok && i < settings.pose_count; i++)
        ok = apply_pose(shown, &settings.poses[i]);
    return ok;
}

void scene_pose(scene *shown) {
    osn_error error;
    osn_instance_evaluate(shown->instance, shown->matrices, shown->bone_count);
    for (const piece *part = shown->pieces; part < shown->pieces + shown->piece_count; part++) {
        bool skinned = part->bone == OSN_NO_BONE;
        if (part->entity && !osn_entity_update(part->entity, skinned ? shown->matrices : NULL,
                                               skinned ? shown->bone_count : 0, &error))
            exit(cli_fail(&error)); /* out of memory, which ends any command */
    }
}

bool scene_has_mesh(const scene *shown, bool skinned) {
    for (size_t i = 0; i < shown->piece_count; i++)
        if (shown->pieces[i].entity && (!skinned || shown->pieces[i].bone == OSN_NO_BONE))
            return true;
    return false;
}

posed_copies scene_copies(const scene *shown) {
    return (posed_copies){1, shown->bone_count, shown->matrices, &shown->upright};
}

osn_vec3 scene_joint(const scene *shown, const posed_copies *copies, size_t copy, int bone) {
    const osn_matrix *matrix = &copies->matrices[copy * copies->bone_count + (size_t)bone];
    return osn_matrix_point(&copies->places[copy],
                            osn_matrix_point(matrix, shown->bindings[bone].position));
}

osn_matrix scene_place(const scene *shown, const piece *part, const posed_copies *copies,
                       size_t copy) {
    if (part->bone == OSN_NO_BONE)
        return copies->places[copy];
    osn_matrix binding = osn_matrix_from_transform(&shown->bindings[part->bone]);
    osn_matrix bone =
        osn_matrix_mul(&copies->matrices[copy * copies->bone_count + (size_t)part->bone], &binding);
    return osn_matrix_mul(&copies->places[copy], &bone);
}

osn_box scene_bounds(const scene *shown) {
    posed_copies alone = scene_copies(shown);
    osn_box whole = osn_box_empty();
    for (const piece *part = shown->pieces; part < shown->pieces + shown->piece_count; part++) {
        osn_box box = part->entity ? osn_entity_bounds(part->entity) : osn_box_empty();
        if (osn_box_is_empty(&box))
            continue;
        osn_matrix place = scene_place(shown, part, &alone, 0);
        box = osn_box_transform(&box, &place);
        osn_box_add_point(&whole, box.min);
        osn_box_add_point(&whole, box.max);
    }
    if (osn_box_is_empty(&whole))
        for (size_t i = 0; i < shown->bone_count; i++)
            osn_box_add_point(&whole, scene_joint(shown, &alone, 0, (int)i));
    return whole;
}

/* Returns their count. With NULL `points` it only counts. */
static size_t skin_piece(const scene *shown, const piece *part, osn_vec3 *points) {
    size_t count = 0;
    for (int i = 0; part->entity && i < osn_entity_target_count(part->entity); i++) {
        osn_skin_job job = {.target = i,
                            .count = osn_entity_target(part->entity, i).vertex_count,
                            .positions = {points ? points + count : NULL, 0}};
        if (!points || (job.count > 0 && osn_entity_skin(part->entity, &job, NULL)))
            count += job.count;
    }
    posed_copies alone = scene_copies(shown);
    osn_matrix place = scene_place(shown, part, &alone, 0);
    for (size_t i = 0; points && i < count; i++)
        points[i] = osn_matrix_point(&place, points[i]);
    return count;
}

osn_vec3 *scene_points(const scene *shown, scene_reach reach, size_t *count) {
    size_t room = shown->bone_count, skinned = 0;
    for (size_t i = 0; i < shown->piece_count; i++)
        room += skin_piece(shown, &shown->pieces[i], NULL);
    osn_vec3 *points = cli_allocate(room, sizeof *points);
    *count = 0;
    for (const piece *part = shown->pieces; part < shown->pieces + shown->piece_count; part++) {
        bool carried = part->bone != OSN_NO_BONE;
        size_t added =
            carried && reach == SCENE_BODY ? 0 : skin_piece(shown, part, points + *count);
        *count += added;
        skinned += carried ? 0 : added;
    }
    posed_copies alone = scene_copies(shown);
    for (size_t i = 0; (reach == SCENE_EVERYTHING || !skinned) && i < shown->bone_count; i++)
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
    const cli_input *input = &shown->pieces[0].source.input;
    osn_playable playable;
    memset(marks, 0, count * sizeof *marks);
    if (input->skeleton && osn_skeleton_find_playable(input->skeleton, clip, &playable))
        add_key_times(playable.animation, span, marks, count);
    if (input->mesh)
        add_key_times(osn_mesh_find_animation(input->mesh, clip), span, marks, count);
}
