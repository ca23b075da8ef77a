/* Skinning an entity: its morphs and poses change each chunk of vertices before the bones do. */
#include "base/report.h"
#include "base/sort.h"
#include "skinning/entity.h"

#include <ossein/skinning.h>

#include <string.h>

enum { TRIPLE = sizeof(osn_vec3) };

typedef struct task {
    const osn_entity_data *data;
    const osn_skin_kernels *kernels;
    const osn_baked_target *target;
    const osn_target_frame *frame;
} task;

static void take_morph(const task *job, osn_skin_chunk *part, int attribute, const osn_vec3 *from,
                       const osn_vec3 *to) {
    if (!part->in[attribute] || !from || !to)
        return;
    float *lanes = part->lanes[attribute];
    osn_chunk_load(job->kernels, part, lanes, (osn_const_stream){from, TRIPLE});
    osn_chunk_load(job->kernels, part, part->spare, (osn_const_stream){to, TRIPLE});
    job->kernels->lerp(lanes, part->spare, job->frame->span.u, attribute == OSN_NORMALS,
                       part->blocks);
    part->in[attribute] = lanes;
}

static size_t first_at_or_after(const osn_pose *pose, size_t vertex) {
    return osn_first_at_least(pose->vertices, pose->count, sizeof *pose->vertices, vertex);
}

static void add_poses(const task *job, const osn_skin_chunk *part, float *lanes, int attribute) {
    const osn_pose_ref *active = job->data->active + job->target->first_pose;
    size_t width = job->kernels->width, start = part->start;
    for (size_t p = 0; p < job->frame->active_count; p++) {
        const osn_pose *pose = &job->data->baked->poses[active[p].pose].pose;
        const osn_vec3 *values = attribute == OSN_POSITIONS ? pose->offsets : pose->normals;
        float weight = active[p].influence;
        size_t end = values ? first_at_or_after(pose, part->end) : 0;
        for (size_t i = first_at_or_after(pose, part->first); i < end; i++) {
            float *x = lanes + osn_lane_of(pose->vertices[i] - start, width);
            x[0] += weight * values[i].x;
            x[width] += weight * values[i].y;
            x[2 * width] += weight * values[i].z;
        }
    }
}

static void take_poses(const task *job, osn_skin_chunk *part) {
    size_t bytes = part->blocks * job->kernels->width * TRIPLE;
    if (part->in[OSN_POSITIONS]) {
        float *lanes = part->lanes[OSN_POSITIONS];
        if (part->in[OSN_POSITIONS] != lanes)
            part->in[OSN_POSITIONS] = memcpy(lanes, part->in[OSN_POSITIONS], bytes);
        add_poses(job, part, lanes, OSN_POSITIONS);
    }
    if (part->in[OSN_NORMALS] && job->frame->posed_normals) {
        add_poses(job, part, memset(part->spare, 0, bytes), OSN_NORMALS);
        job->kernels->fill_normals(part->spare, part->in[OSN_NORMALS], part->blocks);
        part->in[OSN_NORMALS] = part->spare;
    }
}

static void morph(const void *user, osn_skin_chunk *part) {
    const task *job = user;
    const osn_target_frame *frame = job->frame;
    if (frame->morph_keys) {
        const osn_morph_key *from = &frame->morph_keys[frame->span.from];
        const osn_morph_key *to = &frame->morph_keys[frame->span.to];
        take_morph(job, part, OSN_POSITIONS, from->positions, to->positions);
        take_morph(job, part, OSN_NORMALS, from->normals, to->normals);
    }
    if (frame->active_count > 0)
        take_poses(job, part);
}

bool osn_entity_skin(const osn_entity *entity, const osn_skin_job *job, osn_error *error) {
    if (!osn_entity_check_range(entity, job->target, job->first, job->count, error))
        return false;
    const osn_entity_data *data = &entity->data;
    task own = {data, data->baked->kernels, &data->baked->targets[job->target],
                &data->targets[job->target]};
    const char *missing = osn_missing_attribute(job, &own.target->bind);
    if (missing && own.target->vertex_count > 0)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: target %d has no %s", data->baked->name,
                        job->target, missing);
    bool morphs = own.frame->morph_keys || own.frame->active_count > 0;
    osn_skin_task skinning = {.kernels = own.kernels,
                              .bind = &own.target->bind,
                              .weights = &data->weighting->targets[job->target].blocks,
                              .matrices = data->matrices,
                              .duals = data->duals,
                              .morph = morphs ? morph : NULL,
                              .user = &own};
    return osn_skin_range(&skinning, job, error);
}
