/* Vertices' weights in the form that the kernels read. */
#include "base/report.h"
#include "runtime/skinning/skinning.h"

/* One block's weights, and the slots that any of its lanes use. */
typedef struct survey {
    osn_influence kept[OSN_MAX_WIDTH][OSN_MAX_INFLUENCES];
    size_t counts[OSN_MAX_WIDTH], most;
    uint32_t slots[OSN_MAX_WIDTH * OSN_MAX_INFLUENCES];
    size_t slot_count;
} survey;

static size_t term_of(survey *block, uint32_t slot) {
    size_t term = 0;
    while (term < block->slot_count && block->slots[term] != slot)
        term++;
    if (term == block->slot_count)
        block->slots[block->slot_count++] = slot;
    return term;
}

/* Lanes past the end repeat the last vertex, so that they add no terms. */
static void survey_block(const osn_weight_source *source, size_t index, survey *block) {
    size_t last = source->vertex_count - 1;
    block->most = block->slot_count = 0;
    for (size_t lane = 0; lane < source->width; lane++) {
        size_t vertex = index * source->width + lane;
        size_t count = source->keep(source->user, vertex < last ? vertex : last, block->kept[lane]);
        block->counts[lane] = count;
        block->most = count > block->most ? count : block->most;
        for (size_t i = 0; i < count; i++)
            term_of(block, block->kept[lane][i].bone);
    }
}

/* A gathered term costs about three shared ones at eight lanes, and two at four. */
static osn_block_kind kind_of(const osn_weight_source *source, const survey *block) {
    if (block->slot_count == 1)
        return OSN_BLOCK_RIGID;
    bool scattered = 4 * block->slot_count > block->most * (source->width + 4);
    return scattered || source->method == OSN_SKIN_DUAL_QUATERNION ? OSN_BLOCK_GATHERED
                                                                   : OSN_BLOCK_SHARED;
}

static void fill_block(const osn_weight_blocks *result, size_t width, survey *block,
                       const osn_block *place) {
    uint32_t *slots = result->slots + place->slots;
    float *weights = result->weights + place->weights;
    if (place->kind == OSN_BLOCK_GATHERED) {
        for (size_t lane = 0; lane < width; lane++)
            for (size_t term = 0; term < place->terms; term++) {
                bool used = term < block->counts[lane];
                slots[term * width + lane] = block->kept[lane][used ? term : 0].bone;
                weights[term * width + lane] = used ? block->kept[lane][term].weight : 0;
            }
        return;
    }
    if (place->kind == OSN_BLOCK_RIGID) {
        slots[0] = block->slots[0];
        return;
    }
    for (size_t term = 0; term < block->slot_count; term++)
        slots[term] = block->slots[term] * (uint32_t)(sizeof(osn_matrix) / sizeof(float));
    for (size_t lane = 0; lane < width; lane++)
        for (size_t i = 0; i < block->counts[lane]; i++)
            weights[term_of(block, block->kept[lane][i].bone) * width + lane] =
                block->kept[lane][i].weight;
}

/* A kernel keeps one bone's matrix in registers for a rigid run, if that is long enough to pay. */
static void find_rigid_runs(osn_weight_blocks *result, size_t count) {
    enum { SHORTEST = 3 };
    osn_block *blocks = result->blocks;
    for (size_t first = 0, end; first < count; first = (end > first) ? end : first + 1) {
        uint32_t slots = blocks[first].slots;
        for (end = first; end < count && blocks[end].kind == OSN_BLOCK_RIGID &&
                          result->slots[blocks[end].slots] == result->slots[slots];)
            end++;
        for (size_t i = first; i < end && end - first >= SHORTEST; i++)
            blocks[i] = (osn_block){slots, 0, OSN_BLOCK_RIGID_RUN, 1};
    }
}

bool osn_weight_blocks_make(osn_weight_blocks *result, const osn_weight_source *source,
                            osn_arena *arena, osn_error *error) {
    size_t width = source->width, count = osn_block_count(source->vertex_count, width);
    if (!OSN_TAKE(arena, result->blocks, count, error))
        return false;
    survey block;
    uint64_t slots = 0, weights = 0;
    for (size_t i = 0; i < count; i++) {
        survey_block(source, i, &block);
        osn_block_kind kind = kind_of(source, &block);
        size_t terms = kind == OSN_BLOCK_GATHERED ? block.most : block.slot_count;
        result->blocks[i] =
            (osn_block){(uint32_t)slots, (uint32_t)weights, (uint16_t)kind, (uint16_t)terms};
        slots += kind == OSN_BLOCK_GATHERED ? terms * width : terms;
        weights += kind == OSN_BLOCK_RIGID ? 0 : terms * width;
    }
    if (slots > UINT32_MAX || weights > UINT32_MAX)
        return osn_fail(error, OSN_ERROR_LIMIT, "%zu vertices have too many weights to skin",
                        source->vertex_count);
    if (!OSN_TAKE(arena, result->slots, (size_t)slots, error) ||
        !OSN_TAKE(arena, result->weights, (size_t)weights, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        survey_block(source, i, &block);
        fill_block(result, width, &block, &result->blocks[i]);
    }
    find_rigid_runs(result, count);
    return true;
}
