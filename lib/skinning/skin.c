/* Skinning a range of vertices: morphs, poses and the caller's sources are worked out a chunk at a
 * time on the stack, and the kernels take it from there. */
#include "base/report.h"
#include "base/sort.h"
#include "skinning/entity.h"

#include <string.h>

enum { CHUNK = 256, TRIPLE = sizeof(osn_vec3) };

typedef struct task {
    const osn_entity_data *data;
    const osn_skin_kernels *kernels;
    const osn_prepared_target *target;
    const osn_target_weights *weights;
    const osn_target_frame *frame;
    osn_stream out[OSN_ATTRIBUTES];
    osn_const_stream source[OSN_ATTRIBUTES];
} task;

/* Vertices `first` to `end`, within whole blocks that start at vertex `start`. */
typedef struct chunk {
    size_t start, first, end, blocks;
    const float *in[OSN_ATTRIBUTES]; /* the mesh's own lanes, or those below */
    _Alignas(OSN_CACHE_LINE) float lanes[OSN_ATTRIBUTES][3 * CHUNK];
    float spare[3 * CHUNK];
} chunk;

/* Reads no vertex outside the range: another thread may be writing those. */
static void load(const task *job, const chunk *part, float *lanes, const void *data,
                 size_t stride) {
    const char *first = (const char *)data + part->first * stride;
    osn_vec3 padded[OSN_MAX_WIDTH];
    if (part->first > part->start) { /* then the chunk is one block */
        memset(padded, 0, sizeof padded);
        for (size_t i = part->first; i < part->end; i++, first += stride)
            memcpy(&padded[i - part->start], first, TRIPLE);
        first = (const char *)padded;
        stride = TRIPLE;
    }
    osn_load_lanes(job->kernels, lanes, first, stride, part->end - part->start);
}

static void take_base(const task *job, chunk *part, int attribute) {
    const osn_target_frame *frame = job->frame;
    const osn_vec3 *from = NULL, *to = NULL;
    if (frame->morph_keys && attribute != OSN_TANGENTS) {
        const osn_morph_key *a = &frame->morph_keys[frame->span.from];
        const osn_morph_key *b = &frame->morph_keys[frame->span.to];
        from = attribute == OSN_POSITIONS ? a->positions : a->normals;
        to = attribute == OSN_POSITIONS ? b->positions : b->normals;
    }
    float *lanes = part->lanes[attribute];
    part->in[attribute] = lanes;
    if (from && to) {
        load(job, part, lanes, from, TRIPLE);
        load(job, part, part->spare, to, TRIPLE);
        job->kernels->lerp(lanes, part->spare, frame->span.u, attribute == OSN_NORMALS,
                           part->blocks);
    } else if (job->source[attribute].data) {
        load(job, part, lanes, job->source[attribute].data, job->source[attribute].stride);
    } else {
        part->in[attribute] = job->target->lanes[attribute] + 3 * part->start;
    }
}

static size_t first_at_or_after(const osn_pose *pose, size_t vertex) {
    return osn_first_at_least(pose->vertices, pose->count, sizeof *pose->vertices, vertex);
}

static void add_poses(const task *job, const chunk *part, float *lanes, int attribute) {
    const osn_pose_ref *active = job->data->active + job->target->first_pose;
    size_t width = job->kernels->width, start = part->start;
    for (size_t p = 0; p < job->frame->active_count; p++) {
        const osn_pose *pose = &job->data->prepared->poses[active[p].pose].pose;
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

static void take_poses(const task *job, chunk *part) {
    size_t bytes = part->blocks * job->kernels->width * TRIPLE;
    if (job->out[OSN_POSITIONS].data) {
        float *lanes = part->lanes[OSN_POSITIONS];
        if (part->in[OSN_POSITIONS] != lanes)
            part->in[OSN_POSITIONS] = memcpy(lanes, part->in[OSN_POSITIONS], bytes);
        add_poses(job, part, lanes, OSN_POSITIONS);
    }
    if (job->out[OSN_NORMALS].data && job->frame->posed_normals) {
        add_poses(job, part, memset(part->spare, 0, bytes), OSN_NORMALS);
        job->kernels->fill_normals(part->spare, part->in[OSN_NORMALS], part->blocks);
        part->in[OSN_NORMALS] = part->spare;
    }
}

static bool stays_unit(const task *job, const chunk *part, int attribute) {
    return !part->in[attribute] ||
           (job->target->unit[attribute] &&
            part->in[attribute] == job->target->lanes[attribute] + 3 * part->start);
}

static void run_kernel(const task *job, const chunk *part, const osn_stream out[OSN_ATTRIBUTES]) {
    const osn_target_weights *weights = job->weights;
    osn_skin_run run = {.count = part->blocks,
                        .slots = weights->slots,
                        .weights = weights->weights,
                        .matrices = job->data->matrices,
                        .duals = job->data->duals};
    run.unit = stays_unit(job, part, OSN_NORMALS) && stays_unit(job, part, OSN_TANGENTS);
    memcpy(run.in, part->in, sizeof run.in);
    memcpy(run.out, out, sizeof run.out);
    if (!weights->blocks) {
        job->kernels->copy(&run);
        return;
    }
    run.blocks = weights->blocks + part->start / job->kernels->width;
    (run.duals ? job->kernels->dual : job->kernels->linear)(&run);
}

static char *vertex_in(osn_stream stream, size_t vertex) {
    return (char *)stream.data + vertex * stream.stride;
}

/* A chunk is whole blocks, or part of one. That is skinned whole too, to the side. */
static void skin_chunk(const task *job, chunk *part) {
    bool whole = part->end - part->first == part->blocks * job->kernels->width;
    osn_vec3 aside[OSN_ATTRIBUTES][OSN_MAX_WIDTH];
    osn_stream out[OSN_ATTRIBUTES] = {{NULL, 0}};
    for (int i = 0; i < OSN_ATTRIBUTES; i++) {
        part->in[i] = NULL;
        if (!job->out[i].data)
            continue;
        take_base(job, part, i);
        out[i] = whole ? (osn_stream){vertex_in(job->out[i], part->first), job->out[i].stride}
                       : (osn_stream){aside[i], TRIPLE};
    }
    if (job->frame->active_count > 0)
        take_poses(job, part);
    run_kernel(job, part, out);
    for (size_t vertex = part->first; !whole && vertex < part->end; vertex++)
        for (int i = 0; i < OSN_ATTRIBUTES; i++)
            if (job->out[i].data)
                memcpy(vertex_in(job->out[i], vertex), &aside[i][vertex - part->start], TRIPLE);
}

static void skin_range(const task *job, size_t first, size_t end) {
    bool staged = job->frame->morph_keys || job->frame->active_count > 0;
    for (int i = 0; i < OSN_ATTRIBUTES; i++)
        staged |= job->source[i].data != NULL;
    size_t width = job->kernels->width;
    chunk part;
    for (part.first = first; part.first < end; part.first = part.end) {
        part.start = part.first & ~(width - 1);
        size_t span = (end - part.start) & ~(width - 1);
        if (part.start < part.first || span == 0)
            span = width;
        else if (staged && span > CHUNK)
            span = CHUNK;
        part.blocks = span / width;
        part.end = part.start + span < end ? part.start + span : end;
        skin_chunk(job, &part);
    }
}

static bool check_streams(task *job, int target, osn_error *error) {
    static const char *const names[OSN_ATTRIBUTES][2] = {{"positions", "source positions"},
                                                         {"normals", "source normals"},
                                                         {"tangents", "source tangents"}};
    for (int i = 0; i < OSN_ATTRIBUTES; i++) {
        if (!job->out[i].data)
            continue;
        if (!osn_check_stride(&job->out[i].stride, TRIPLE, names[i][0], error))
            return false;
        if (job->source[i].data &&
            !osn_check_stride(&job->source[i].stride, TRIPLE, names[i][1], error))
            return false;
        if (!job->source[i].data && !job->target->lanes[i] && job->target->vertex_count > 0)
            return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: target %d has no %s",
                            job->data->prepared->name, target, names[i][0]);
    }
    return true;
}

bool osn_entity_skin(const osn_entity *entity, const osn_skin_job *job, osn_error *error) {
    if (!osn_entity_check_range(entity, job->target, job->first, job->count, error))
        return false;
    const osn_entity_data *data = &entity->data;
    task checked = {data,
                    data->prepared->kernels,
                    &data->prepared->targets[job->target],
                    &data->weighting->targets[job->target],
                    &data->targets[job->target],
                    {job->positions, job->normals, job->tangents},
                    {job->source_positions, job->source_normals, job->source_tangents}};
    if (!check_streams(&checked, job->target, error))
        return false;
    skin_range(&checked, job->first, job->first + job->count);
    return true;
}
