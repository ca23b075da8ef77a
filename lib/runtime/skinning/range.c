/* Skinning a range of vertices. Morphs and the caller's sources are worked out a chunk at a time on
 * the stack, and the kernels take it from there. */
#include "runtime/skinning/skinning.h"

enum { TRIPLE = sizeof(osn_vec3) };

static const char *const names[OSN_ATTRIBUTES][2] = {{"positions", "source positions"},
                                                     {"normals", "source normals"},
                                                     {"tangents", "source tangents"}};

/* A job's streams, by attribute. */
typedef struct streams {
    osn_stream out[OSN_ATTRIBUTES];
    osn_const_stream source[OSN_ATTRIBUTES];
} streams;

static streams streams_of(const osn_skin_job *job) {
    return (streams){{job->positions, job->normals, job->tangents},
                     {job->source_positions, job->source_normals, job->source_tangents}};
}

/* Reads no vertex outside the range: another thread may be writing those. */
void osn_chunk_load(const osn_skin_kernels *kernels, const osn_skin_chunk *chunk, float *lanes,
                    osn_const_stream values) {
    size_t stride = values.stride;
    const char *first = (const char *)values.data + chunk->first * stride;
    osn_vec3 padded[OSN_MAX_WIDTH];
    if (chunk->first > chunk->start) { /* then the chunk is one block */
        memset(padded, 0, sizeof padded);
        for (size_t i = chunk->first; i < chunk->end; i++, first += stride)
            memcpy(&padded[i - chunk->start], first, TRIPLE);
        first = (const char *)padded;
        stride = TRIPLE;
    }
    osn_load_lanes(kernels, lanes, first, stride, chunk->end - chunk->start);
}

static bool stays_unit(const osn_bind_vertices *bind, const osn_skin_chunk *chunk, int attribute) {
    return !chunk->in[attribute] ||
           (bind->unit[attribute] &&
            chunk->in[attribute] == bind->lanes[attribute] + 3 * chunk->start);
}

static void run_kernel(const osn_skin_task *task, const osn_skin_chunk *chunk,
                       const osn_stream out[OSN_ATTRIBUTES]) {
    const osn_weight_blocks *weights = task->weights;
    osn_skin_run run = {.count = chunk->blocks,
                        .slots = weights->slots,
                        .weights = weights->weights,
                        .matrices = task->matrices,
                        .duals = task->duals};
    run.unit =
        stays_unit(task->bind, chunk, OSN_NORMALS) && stays_unit(task->bind, chunk, OSN_TANGENTS);
    memcpy(run.in, chunk->in, sizeof run.in);
    memcpy(run.out, out, sizeof run.out);
    if (!weights->blocks) {
        task->kernels->copy(&run);
        return;
    }
    run.blocks = weights->blocks + chunk->start / task->kernels->width;
    (run.duals ? task->kernels->dual : task->kernels->linear)(&run);
}

static char *vertex_in(osn_stream stream, size_t vertex) {
    return (char *)stream.data + vertex * stream.stride;
}

/* A chunk is whole blocks, or part of one. That is skinned whole too, to the side. */
static void skin_chunk(const osn_skin_task *task, const streams *job, osn_skin_chunk *chunk) {
    bool whole = chunk->end - chunk->first == chunk->blocks * task->kernels->width;
    osn_vec3 aside[OSN_ATTRIBUTES][OSN_MAX_WIDTH];
    osn_stream out[OSN_ATTRIBUTES] = {{NULL, 0}};
    for (int i = 0; i < OSN_ATTRIBUTES; i++) {
        chunk->in[i] = NULL;
        if (!job->out[i].data)
            continue;
        if (job->source[i].data)
            osn_chunk_load(task->kernels, chunk, chunk->lanes[i], job->source[i]);
        chunk->in[i] =
            job->source[i].data ? chunk->lanes[i] : task->bind->lanes[i] + 3 * chunk->start;
        out[i] = whole ? (osn_stream){vertex_in(job->out[i], chunk->first), job->out[i].stride}
                       : (osn_stream){aside[i], TRIPLE};
    }
    if (task->morph)
        task->morph(task->user, chunk);
    run_kernel(task, chunk, out);
    for (size_t vertex = chunk->first; !whole && vertex < chunk->end; vertex++)
        for (int i = 0; i < OSN_ATTRIBUTES; i++)
            if (job->out[i].data)
                memcpy(vertex_in(job->out[i], vertex), &aside[i][vertex - chunk->start], TRIPLE);
}

const char *osn_missing_attribute(const osn_skin_job *job, const osn_bind_vertices *bind) {
    streams given = streams_of(job);
    for (int i = 0; i < OSN_ATTRIBUTES; i++)
        if (given.out[i].data && !given.source[i].data && !bind->lanes[i])
            return names[i][0];
    return NULL;
}

bool osn_skin_range(const osn_skin_task *task, const osn_skin_job *job, osn_error *error) {
    streams checked = streams_of(job);
    bool staged = task->morph != NULL;
    for (int i = 0; i < OSN_ATTRIBUTES; i++) {
        if (!checked.out[i].data)
            continue;
        if (!osn_check_stride(&checked.out[i].stride, TRIPLE, names[i][0], error) ||
            (checked.source[i].data &&
             !osn_check_stride(&checked.source[i].stride, TRIPLE, names[i][1], error)))
            return false;
        staged |= checked.source[i].data != NULL;
    }
    size_t width = task->kernels->width, end = job->first + job->count;
    osn_skin_chunk chunk;
    for (chunk.first = job->first; chunk.first < end; chunk.first = chunk.end) {
        chunk.start = chunk.first & ~(width - 1);
        size_t span = (end - chunk.start) & ~(width - 1);
        if (chunk.start < chunk.first || span == 0)
            span = width;
        else if (staged && span > OSN_SKIN_CHUNK)
            span = OSN_SKIN_CHUNK;
        chunk.blocks = span / width;
        chunk.end = chunk.start + span < end ? chunk.start + span : end;
        skin_chunk(task, &checked, &chunk);
    }
    return true;
}
