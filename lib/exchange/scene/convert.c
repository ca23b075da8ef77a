/* The steps of the conversion in order, and the node tree that they work on. */
#include "exchange/scene/convert.h"

int osn_convert_add_node(osn_conversion *job, const osn_scene_node *source, int parent) {
    if (!osn_scene_charge(job->scene, 1, sizeof *job->nodes, job->error) ||
        !OSN_RESERVE(job->env, job->nodes, job->node_capacity, job->node_count + 1, job->error))
        return OSN_NO_NODE;
    osn_convert_node node = {.source = source, .parent = parent, .next_twin = OSN_NO_NODE};
    node.rest = node.world = source ? source->rest : osn_matrix_identity();
    node.parts = source ? source->parts : osn_transform_identity();
    if (parent != OSN_NO_NODE) {
        node.world = osn_matrix_mul(&job->nodes[parent].world, &node.rest);
        job->nodes[parent].has_children = true;
    }
    if (source && !osn_matrix_is_finite(&node.world)) {
        osn_error_set(job->error, OSN_ERROR_FORMAT, "the transform of node \"%s\" is not finite",
                      source->name);
        return OSN_NO_NODE;
    }
    job->nodes[job->node_count] = node;
    return (int)job->node_count++;
}

static bool list_nodes(osn_conversion *job) {
    const osn_scene *scene = job->scene;
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const osn_scene_node *source = &scene->nodes.items[i];
        if (osn_convert_add_node(job, source, source->parent) == OSN_NO_NODE)
            return false;
    }
    for (size_t i = 0; job->nodes && i < scene->channels.count; i++)
        job->nodes[scene->channels.items[i].node].animated |=
            scene->channels.items[i].path != OSN_PATH_WEIGHT;
    /* A helper's motion is its child's. */
    for (size_t i = 1; i < job->node_count; i++) {
        const osn_convert_node *above = &job->nodes[job->nodes[i].parent];
        job->nodes[i].animated |= above->source->helper && above->animated;
    }
    return true;
}

bool osn_convert_scene(osn_import *import, const char *file, osn_error *error) {
    const osn_env *env = &import->env;
    osn_conversion job = {.env = env,
                          .error = error,
                          .file = file,
                          .scene = &import->scene,
                          .import = import,
                          .corners = {.env = env}};
    bool ok = osn_scene_separate_vertices(job.scene, error) && list_nodes(&job) &&
              osn_convert_bind_parts(&job) && osn_convert_skeleton(&job) &&
              osn_convert_mesh(&job) && osn_convert_clips(&job);
    for (size_t i = 0; i < job.part_count; i++)
        osn_free(env, job.parts[i].joints);
    osn_free(env, job.parts);
    osn_free(env, job.instance_parts);
    osn_free(env, job.nodes);
    osn_free(env, job.bones);
    osn_free(env, job.corners.items);
    osn_curve_free(&job.curve, env);
    return ok;
}
