/* Whether a mesh fits a skeleton. A bone may well lie far from its vertices, so distance alone says
 * nothing. It takes most bones lying far off, and a simple change that brings them near. */
#include "base/report.h"
#include "edit/clip/flat_rig.h"
#include "model/mesh/parts.h"

#include <ossein/fit.h>

#include <math.h>

enum { LEAST_BONES = 6, MOST_SAMPLES = 256 };

/* A bone is far from its vertices beyond this share of their whole extent, and near within that. */
#define FAR 0.12f
#define NEAR 0.05f

/* The vertices that a bone has most of the weight of. */
typedef struct flesh {
    osn_box box;
    osn_vec3 joint;
} flesh;

static float diagonal(const osn_box *box) {
    return osn_box_is_empty(box) ? 0 : osn_vec3_length(osn_vec3_sub(box->max, box->min));
}

static float distance_to(const osn_box *box, osn_vec3 p) {
    osn_vec3 below = osn_vec3_sub(box->min, p), above = osn_vec3_sub(p, box->max);
    return osn_vec3_length(osn_vec3_make(fmaxf(fmaxf(below.x, above.x), 0),
                                         fmaxf(fmaxf(below.y, above.y), 0),
                                         fmaxf(fmaxf(below.z, above.z), 0)));
}

static bool gather(const osn_mesh *mesh, const osn_flat_rig *rig, flesh *bones, osn_error *error) {
    for (int bone = 0; bone < rig->count; bone++)
        bones[bone] = (flesh){osn_box_empty(), rig->bones[bone].model.position};
    for (int target = 0; (size_t)target <= osn_mesh_submesh_count(mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        for (size_t i = 0; geometry && i < geometry->assignment_count; i++) {
            osn_bone_assignment given = geometry->assignments[i];
            if (given.bone >= rig->count)
                return osn_fail(error, OSN_ERROR_FORMAT,
                                "it has weights on bone %d, and the skeleton has %d bones",
                                given.bone, rig->count);
            if (given.weight >= 0.5f)
                osn_box_add_point(&bones[given.bone].box,
                                  osn_geometry_position(geometry, given.vertex));
        }
    }
    return true;
}

typedef struct checking {
    const osn_flat_rig *rig;
    flesh samples[MOST_SAMPLES];
    size_t count;
    float size; /* of the vertices */
} checking;

static size_t count_within(const checking *c, const osn_transform *change, float share) {
    size_t count = 0;
    for (const flesh *at = c->samples; at < c->samples + c->count; at++)
        count += distance_to(&at->box, osn_transform_point(change, at->joint)) <= share * c->size;
    return count;
}

/* Tries each scale and way up that a change of tools brings. */
static bool fits_transformed(const checking *c) {
    static const float scales[] = {1, 100, 0.01f, 10, 0.1f, 1000, 0.001f, 39.37f, 0.0254f, 0};
    const float h = 0.70710678f;
    const osn_quat rotations[] = {{1, 0, 0, 0}, {h, h, 0, 0}, {h, -h, 0, 0}, {0, 0, 1, 0}};
    for (size_t i = 0; i < OSN_COUNT_OF(scales) * OSN_COUNT_OF(rotations); i++) {
        float scale = scales[i / OSN_COUNT_OF(rotations)];
        scale = scale > 0 ? scale : 0.9f * c->size / c->rig->size;
        osn_transform change = {
            {0, 0, 0}, rotations[i % OSN_COUNT_OF(rotations)], {scale, scale, scale}};
        if (count_within(c, &change, NEAR) * 10 >= c->count * 8)
            return true;
    }
    return false;
}

static size_t count_near_others(const checking *c) {
    size_t count = 0;
    for (const flesh *at = c->samples; at < c->samples + c->count; at++) {
        float least = INFINITY;
        for (int bone = 0; bone < c->rig->count; bone++)
            least = fminf(least, distance_to(&at->box, c->rig->bones[bone].model.position));
        count += least <= NEAR * c->size && distance_to(&at->box, at->joint) > FAR * c->size;
    }
    return count;
}

static bool judge(const osn_flat_rig *rig, const flesh *bones, osn_error *error) {
    checking c = {.rig = rig};
    osn_box whole = osn_box_empty();
    for (int bone = 0; bone < rig->count && c.count < MOST_SAMPLES; bone++)
        if (!osn_box_is_empty(&bones[bone].box)) {
            osn_box_add_box(&whole, &bones[bone].box);
            c.samples[c.count++] = bones[bone];
        }
    c.size = diagonal(&whole);
    osn_transform identity = osn_transform_identity();
    size_t far = c.count - count_within(&c, &identity, FAR);
    if (c.count < LEAST_BONES || far * 4 < c.count)
        return true;
    if (fits_transformed(&c))
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "%zu of %zu bones lie far from their vertices, as if the two had other "
                        "units or axes",
                        far, c.count);
    return count_near_others(&c) * 4 < c.count ||
           osn_fail(error, OSN_ERROR_FORMAT,
                    "%zu of %zu bones lie far from their vertices, as if they had been renumbered",
                    far, c.count);
}

bool osn_mesh_check_fit(const osn_mesh *mesh, const osn_skeleton *skeleton, osn_error *error) {
    if (!mesh || !skeleton)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "give a mesh and a skeleton");
    osn_flat_rig rig;
    flesh *bones = NULL;
    bool ok = osn_flat_rig_init(&rig, skeleton, 0, &mesh->env, error) &&
              (bones = osn_alloc(&mesh->env, (size_t)rig.count, sizeof *bones, error)) &&
              gather(mesh, &rig, bones, error) && judge(&rig, bones, error);
    osn_free(&mesh->env, bones);
    osn_flat_rig_free(&rig);
    return ok;
}
