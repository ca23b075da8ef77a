/* The bind pose, from the stored bind matrices. */
#include "exchange/scene/convert.h"

#include "math/checks.h"

#define AGREEMENT 1e-4f /* a share of the mesh's size */

enum { VERTEX_BYTES = 64 }; /* about what a vertex takes in the mesh that is made */

/* A skinned part that is being bound. */
typedef struct binding {
    osn_conversion *job;
    osn_convert_part *part;
    osn_box box; /* of its vertices */
    bool *used;  /* by joint: whether it moves any */
} binding;

bool osn_convert_weight_counts(const osn_convert_part *part, osn_scene_weight weight) {
    return weight.joint < part->skin->joint_count && weight.weight > 0 && isfinite(weight.weight);
}

static void survey_vertices(binding *bind) {
    osn_convert_part *part = bind->part;
    const osn_scene_vertices *vertices = part->vertices;
    for (size_t i = 0; i < vertices->count; i++) {
        bool weighted = false;
        for (size_t k = vertices->weight_starts[i]; k < vertices->weight_starts[i + 1]; k++)
            if (osn_convert_weight_counts(part, vertices->weights[k]))
                weighted = bind->used[vertices->weights[k].joint] = true;
        part->has_loose_vertices |= !weighted;
        osn_box_add_point(&bind->box, vertices->positions[i]);
    }
}

static bool agree(const osn_matrix *a, const osn_matrix *b, const osn_box *box) {
    osn_box placed = osn_box_transform(box, a);
    return osn_matrices_gap(a, b, box) <= AGREEMENT * osn_box_size(&placed);
}

static bool is_regular(const osn_matrix *matrix) {
    osn_matrix inverse;
    return osn_matrix_is_finite(matrix) && osn_matrix_invert(matrix, &inverse);
}

static bool roughly_alike(const osn_matrix *a, const osn_matrix *b) {
    osn_transform first = osn_matrix_decompose(a), second = osn_matrix_decompose(b);
    osn_vec3 ratio = osn_vec3_div(first.scale, second.scale);
    return osn_quat_angle(first.orientation, second.orientation) < 0.75f &&
           osn_vec3_length(osn_vec3_sub(ratio, osn_vec3_make(1, 1, 1))) < 0.02f;
}

/* Where the file says that a mesh lay when it was bound. */
static osn_matrix stated_placement(const osn_conversion *job, const osn_convert_part *part) {
    return part->skin->bind_shape ? osn_matrix_mul(&job->nodes[0].world, part->skin->bind_shape)
                                  : job->nodes[part->instance->node].world;
}

/* Any placement plays the same; this one only decides how the model stands with no clip. It is what
 * an earlier mesh implies; or else where the tree's topmost joint puts the mesh. If the tree is not
 * in the bind pose, the stated one is the better guide, unless it is far off. */
static osn_matrix choose_placement(const binding *bind) {
    const osn_scene_skin *skin = bind->part->skin;
    osn_matrix top = osn_matrix_identity();
    int top_node = INT32_MAX;
    bool found = false, posed = false;
    for (size_t i = 0; i < skin->joint_count; i++) {
        const osn_scene_joint *joint = &skin->joints[i];
        if (joint->node == OSN_NO_NODE || !bind->used[i])
            continue;
        const osn_convert_node *node = &bind->job->nodes[joint->node];
        osn_matrix placed =
            osn_matrix_mul(node->bound ? &node->binding : &node->world, &joint->inverse_bind);
        if (!is_regular(&placed))
            continue;
        if (node->bound)
            return placed;
        posed |= found && !agree(&top, &placed, &bind->box);
        found = true;
        if (joint->node < top_node) {
            top_node = joint->node;
            top = placed;
        }
    }
    osn_matrix stated = stated_placement(bind->job, bind->part);
    return posed && roughly_alike(&stated, &top) ? stated : top;
}

/* Binds the joint, or if it is bound elsewhere finds or adds a twin that suits this mesh. */
static bool bind_joint(const binding *bind, size_t index) {
    osn_conversion *job = bind->job;
    osn_convert_part *part = bind->part;
    const osn_scene_joint *joint = &part->skin->joints[index];
    int at = part->joints[index] = joint->node;
    osn_matrix bind_matrix;
    if (at == OSN_NO_NODE || !osn_matrix_is_finite(&joint->inverse_bind) ||
        !osn_matrix_invert(&joint->inverse_bind, &bind_matrix))
        return !bind->used[index] ||
               osn_fail(job->error, OSN_ERROR_FORMAT, "bone \"%s\" has no %s", joint->name,
                        at == OSN_NO_NODE ? "node in the scene" : "usable bind matrix");
    while (job->nodes[at].bound) {
        osn_matrix placed = osn_matrix_mul(&job->nodes[at].binding, &joint->inverse_bind);
        if (!bind->used[index] || agree(&part->placement, &placed, &bind->box)) {
            part->joints[index] = at;
            return true;
        }
        if (job->nodes[at].next_twin == OSN_NO_NODE) {
            int twin = osn_convert_add_node(job, NULL, joint->node);
            if (twin == OSN_NO_NODE)
                return false;
            job->nodes[at].next_twin = twin;
            job->scene->warnings[OSN_WARN_TWINS]++;
        }
        at = job->nodes[at].next_twin;
    }
    job->nodes[at].binding = osn_matrix_mul(&part->placement, &bind_matrix);
    job->nodes[at].bound = job->nodes[at].joint = true;
    part->joints[index] = at;
    return true;
}

static bool bind_part(osn_conversion *job, osn_convert_part *part) {
    size_t count = part->skin->joint_count;
    binding bind = {job, part, osn_box_empty(), NULL};
    bool ok = osn_scene_charge(job->scene, count, sizeof *part->joints, job->error) &&
              (part->joints = osn_alloc(job->env, count, sizeof *part->joints, job->error)) &&
              (bind.used = osn_alloc_zero(job->env, count, sizeof *bind.used, job->error));
    if (ok) {
        survey_vertices(&bind);
        part->placement = choose_placement(&bind);
    }
    for (size_t i = 0; ok && i < count; i++)
        ok = bind_joint(&bind, i);
    osn_free(job->env, bind.used);
    return ok;
}

static bool add_part(osn_conversion *job, size_t index) {
    osn_scene *scene = job->scene;
    const osn_scene_instance *instance = &scene->instances.items[index];
    const osn_scene_primitive *primitive = &scene->primitives.items[instance->primitive];
    const osn_scene_vertices *vertices = &scene->vertices.items[primitive->vertices];
    if (!osn_scene_charge(scene, vertices->count, VERTEX_BYTES, job->error))
        return false;
    for (size_t i = 0; i < vertices->count; i++)
        if (!osn_vec3_is_finite(vertices->positions[i]))
            return osn_fail(job->error, OSN_ERROR_FORMAT, "vertex %zu of mesh \"%s\" is not finite",
                            i, primitive->name);
    osn_convert_node *node = &job->nodes[instance->node];
    if (vertices->morph_count > node->morph_count)
        node->morph_count = vertices->morph_count;
    bool skinned = instance->skin != OSN_SCENE_NONE && vertices->weights;
    osn_convert_part *part = &job->parts[job->part_count++];
    *part = (osn_convert_part){.instance = instance,
                               .vertices = vertices,
                               .skin = skinned ? &scene->skins.items[instance->skin] : NULL,
                               .target = (int)index + 1,
                               .has_loose_vertices = !skinned};
    return !skinned || bind_part(job, part);
}

/* Only one set of vertices is still drawn by several primitives: see osn_scene_separate_vertices.
 */
bool osn_convert_bind_parts(osn_conversion *job) {
    const osn_scene *scene = job->scene;
    size_t count = scene->instances.count;
    if (count > OSN_MAX_SUBMESHES)
        return osn_fail(job->error, OSN_ERROR_LIMIT, "its %zu meshes pass the limit of %d", count,
                        OSN_MAX_SUBMESHES);
    osn_convert_part **set_parts = NULL;
    bool ok =
        (job->parts = osn_alloc(job->env, count, sizeof *job->parts, job->error)) &&
        (job->instance_parts = osn_alloc(job->env, count, sizeof(size_t), job->error)) &&
        (set_parts = osn_alloc_zero(job->env, scene->vertices.count, sizeof(void *), job->error));
    for (size_t i = 0; ok && i < count; i++) {
        const osn_scene_instance *instance = &scene->instances.items[i];
        osn_convert_part **part = &set_parts[scene->primitives.items[instance->primitive].vertices];
        if (*part && (*part)->instance->primitive != instance->primitive) {
            (*part)->target = 0;
        } else {
            *part = &job->parts[job->part_count];
            ok = add_part(job, i);
        }
        job->instance_parts[i] = (size_t)(*part - job->parts);
    }
    osn_free(job->env, set_parts);
    return ok;
}
