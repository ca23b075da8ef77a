/* Blend indices and weights for a vertex buffer. */
#include "base/report.h"
#include "base/sort.h"
#include "skinning/entity.h"

#include <ossein/gpu.h>

#include <string.h>

static const uint32_t largest[] = {
    [OSN_PACK_FLOAT] = UINT32_MAX, [OSN_PACK_UINT8] = UINT8_MAX, [OSN_PACK_UINT16] = UINT16_MAX};

static void write_values(osn_stream stream, osn_pack_type type, size_t vertex, const float *values,
                         size_t count) {
    char *at = (char *)stream.data + vertex * stream.stride;
    for (size_t i = 0; i < count; i++, at += osn_pack_size(type)) {
        if (type == OSN_PACK_FLOAT)
            memcpy(at, &values[i], sizeof(float));
        else if (type == OSN_PACK_UINT16)
            memcpy(at, &(uint16_t){(uint16_t)values[i]}, sizeof(uint16_t));
        else
            *(uint8_t *)at = (uint8_t)values[i];
    }
}

/* Rounds down, then gives what is missing from the total to those that lost most. */
static void make_whole(float *weights, size_t count, uint32_t total) {
    double lost[OSN_MAX_INFLUENCES] = {0}, missing = total;
    for (size_t i = 0; i < count; i++) {
        double exact = (double)weights[i] * total;
        weights[i] = (float)floor(exact);
        lost[i] = exact - weights[i];
        missing -= weights[i];
    }
    for (int left = (int)missing; left > 0; left--) {
        size_t most = 0;
        for (size_t i = 1; i < count; i++)
            most = lost[i] > lost[most] ? i : most;
        weights[most]++;
        lost[most]--;
    }
}

static size_t entry_of(const osn_weighting *weighting, int target, uint32_t bone) {
    const osn_target_weights *weights = &weighting->targets[target];
    size_t at;
    OSN_SEARCH(at, weights->palette_size - 1, weighting->bones[weights->palette[at].slot] < bone);
    return at;
}

static size_t keep(const osn_entity_data *data, int target, size_t vertex, osn_influence *kept) {
    return osn_keep_influences(&data->baked->targets[target].influences, vertex,
                               data->weighting->limit, kept);
}

static void pack_vertex(const osn_entity_data *data, const osn_weights_job *job, size_t vertex) {
    osn_influence kept[OSN_MAX_INFLUENCES];
    size_t count = keep(data, job->target, vertex, kept);
    float indices[OSN_MAX_INFLUENCES] = {0}, weights[OSN_MAX_INFLUENCES] = {0};
    for (size_t i = 0; i < count; i++) {
        indices[i] = (float)entry_of(data->weighting, job->target, kept[i].bone);
        weights[i] = kept[i].weight;
    }
    if (job->indices.data)
        write_values(job->indices, job->index_type, vertex, indices, job->influences);
    if (!job->weights.data)
        return;
    if (job->weight_type != OSN_PACK_FLOAT)
        make_whole(weights, count, largest[job->weight_type]);
    write_values(job->weights, job->weight_type, vertex, weights, job->influences);
}

static bool check_stream(osn_stream *stream, osn_pack_type type, size_t influences,
                         const char *what, osn_error *error) {
    return !stream->data || osn_check_numbers(&stream->stride, type, influences, what, error);
}

static bool check_fit(const osn_entity_data *data, const osn_weights_job *job, osn_error *error) {
    const osn_target_weights *weights = &data->weighting->targets[job->target];
    const char *name = data->baked->name;
    if (job->influences < weights->influences)
        return osn_fail(
            error, OSN_ERROR_ARGUMENT,
            "%s: target %d has %u influences a vertex; to pack %u, make the entity with "
            "that many",
            name, job->target, (unsigned)weights->influences, (unsigned)job->influences);
    if (job->indices.data && weights->palette_size > largest[job->index_type] + (uint64_t)1)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "%s: target %d uses %zu bones, too many for 8-bit indices", name,
                        job->target, weights->palette_size);
    if (!job->weights.data || job->weight_type == OSN_PACK_FLOAT)
        return true;
    for (size_t vertex = job->first; vertex < job->first + job->count; vertex++) {
        osn_influence kept[OSN_MAX_INFLUENCES];
        size_t count = keep(data, job->target, vertex, kept);
        if (kept[count - 1].weight < 0)
            return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                            "%s: vertex %zu of target %d has a negative weight, which only floats "
                            "can hold",
                            name, vertex, job->target);
    }
    return true;
}

bool osn_entity_pack_weights(const osn_entity *entity, const osn_weights_job *job,
                             osn_error *error) {
    osn_weights_job own = *job;
    if (own.influences == 0)
        own.influences = OSN_DEFAULT_INFLUENCES;
    if (!osn_check_influences(own.influences, error) ||
        !osn_entity_check_range(entity, own.target, own.first, own.count, error) ||
        !check_stream(&own.indices, own.index_type, own.influences, "indices", error) ||
        !check_stream(&own.weights, own.weight_type, own.influences, "weights", error) ||
        !check_fit(&entity->data, &own, error))
        return false;
    for (size_t i = 0; i < own.count; i++)
        pack_vertex(&entity->data, &own, own.first + i);
    return true;
}
