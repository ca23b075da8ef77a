#include "cli/play/deform.h"

#include <stdlib.h>
#include <string.h>

static cli_list poses;
static unsigned influences;
static int method;

static const char *add_pose(const cli_option *option, const char *text) {
    const char *equals = strrchr(text, '=');
    float weight;
    if (!equals || !osn_float_from_text(equals + 1, &weight))
        return "needs a pose's name, an equals sign and a weight";
    return cli_set_list(option, text);
}

static const char *set_influences(const cli_option *option, const char *text) {
    bool valid = !cli_set_count(option, text) && influences <= OSN_MAX_INFLUENCES;
    return valid ? NULL : "needs a whole number from 1 to 8";
}

const cli_option cli_deform_options[] = {
    {"--pose", "NAME=WEIGHT", add_pose, &poses, "add a mesh's poses of that name; may repeat"},
    {"--influences", "N", set_influences, &influences, "weights kept for a vertex, up to 8 (4)"},
    {"--method", "linear|dual-quaternion", cli_set_choice, &method,
     "how a vertex's bones are blended (linear)"},
    {0},
};

void cli_deform_prepare(const cli_input *input) {
    if (input->skeleton)
        cli_play_prepare(input->skeleton);
    for (size_t i = 0; input->mesh && i < osn_mesh_animation_count(input->mesh); i++)
        cli_play_set_modes(osn_mesh_animation(input->mesh, i));
}

/* Exporters split one expression into a pose for each submesh, all with its name. */
static bool set_pose(osn_entity *entity, const cli_input *input, const char *text) {
    const char *equals = strrchr(text, '=');
    char *name = cli_format("%.*s", (int)(equals - text), text);
    float weight = 0;
    osn_float_from_text(equals + 1, &weight);
    bool found = osn_entity_find_pose(entity, name) != OSN_NO_POSE;
    osn_nearest nearest = {.wanted = name};
    for (int pose = 0; pose < osn_mesh_pose_count(input->mesh); pose++) {
        const char *other = osn_mesh_pose(input->mesh, pose)->name;
        if (!found)
            osn_nearest_offer(&nearest, other);
        else if (strcmp(other, name) == 0)
            osn_entity_set_pose_weight(entity, pose, weight);
    }
    if (!found)
        cli_no_such(&nearest, input->path, "pose");
    free(name);
    return found;
}

osn_entity *cli_deform_create(const cli_input *input) {
    osn_entity_options options = {.influences = influences, .method = (osn_skin_method)method};
    osn_error error;
    osn_entity *entity = osn_entity_create(input->mesh, NULL, &options, &error);
    bool ok = cli_check(entity != NULL, &error);
    for (size_t i = 0; ok && i < poses.count; i++)
        ok = set_pose(entity, input, poses.items[i]);
    if (ok)
        return entity;
    osn_entity_destroy(entity);
    return NULL;
}

size_t cli_deform_count(const osn_entity *entity) {
    size_t count = 0;
    for (int target = 0; target < osn_entity_target_count(entity); target++)
        count += osn_entity_target(entity, target).vertex_count;
    return count;
}

bool cli_deform(osn_entity *entity, cli_vertex *vertices, osn_error *error) {
    if (!osn_entity_update(entity, NULL, 0, error))
        return false;
    for (int target = 0; target < osn_entity_target_count(entity); target++) {
        osn_target_info info = osn_entity_target(entity, target);
        if (info.vertex_count == 0)
            continue;
        osn_skin_job job = {.target = target,
                            .count = info.vertex_count,
                            .positions = {&vertices->position, sizeof *vertices},
                            .normals = {info.normals ? &vertices->normal : NULL, sizeof *vertices}};
        if (!osn_entity_skin(entity, &job, error))
            return false;
        vertices += info.vertex_count;
    }
    return true;
}
