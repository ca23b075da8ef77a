/* Skinning, a vertex to each lane. Compiled once for each CPU level. */
#define OSN_AT_MOST_8_LANES
#include "runtime/skinning/kernel_blend.h"
#include "simd/vertices/vertices.h"

enum { BLOCK_FLOATS = 3 * WIDTH, TRIPLE = 3 * sizeof(float), VERTICES_AHEAD = 32 };

OSN_INLINE void load_block(vf v[3], const float *lanes, size_t block) {
    for (size_t i = 0; i < 3; i++)
        v[i] = vf_load(lanes + block * BLOCK_FLOATS + i * WIDTH);
}

OSN_INLINE void store_block(float *lanes, size_t block, const vf v[3]) {
    for (size_t i = 0; i < 3; i++)
        vf_store(lanes + block * BLOCK_FLOATS + i * WIDTH, v[i]);
}

/* Never zero, so that the zero vector stays zero when it is divided by its length. */
OSN_INLINE vf squared_length(const vf v[3]) {
    return vf_fma(v[2], v[2], vf_fma(v[1], v[1], vf_fma(v[0], v[0], vf_set(FLT_MIN))));
}

OSN_INLINE void scale(vf v[3], vf factor) {
    for (int i = 0; i < 3; i++)
        v[i] = vf_mul(v[i], factor);
}

OSN_INLINE void make_unit(vf v[3]) {
    scale(v, vf_inverse_sqrt(squared_length(v)));
}

/* The layouts that get a loop of their own. All but ANY have positions and normals, and no more. */
typedef enum layout { ANY, PAIRS, PACKED_PAIRS, PACKED_APART } layout;

OSN_INLINE bool paired(const osn_stream out[OSN_ATTRIBUTES]) {
    osn_stream positions = out[OSN_POSITIONS], normals = out[OSN_NORMALS];
    return positions.data && normals.data == (char *)positions.data + TRIPLE &&
           normals.stride == positions.stride;
}

static layout layout_of(const osn_stream out[OSN_ATTRIBUTES]) {
    if (!out[OSN_POSITIONS].data || !out[OSN_NORMALS].data || out[OSN_TANGENTS].data)
        return ANY;
    if (paired(out))
        return out[OSN_POSITIONS].stride == 2 * (size_t)TRIPLE ? PACKED_PAIRS : PAIRS;
    bool packed = out[OSN_POSITIONS].stride == TRIPLE && out[OSN_NORMALS].stride == TRIPLE;
    return packed ? PACKED_APART : ANY;
}

OSN_INLINE bool wanted(const osn_skin_run *run, layout shape, int attribute) {
    return shape == ANY ? run->out[attribute].data != NULL : attribute != OSN_TANGENTS;
}

typedef struct vertices {
    vf of[OSN_ATTRIBUTES][3];
} vertices;

OSN_INLINE void transform_one(vertices *out, const vf m[12], const osn_skin_run *run, layout shape,
                              size_t block, int attribute) {
    if (!wanted(run, shape, attribute))
        return;
    vf v[3];
    load_block(v, run->in[attribute], block);
    for (int i = 0; i < 3; i++, m += 4) {
        vf first = attribute == OSN_POSITIONS ? vf_fma(m[0], v[0], m[3]) : vf_mul(m[0], v[0]);
        out->of[attribute][i] = vf_fma(m[2], v[2], vf_fma(m[1], v[1], first));
    }
}

OSN_INLINE void transform(vertices *out, const vf m[12], const osn_skin_run *run, layout shape,
                          size_t block) {
    transform_one(out, m, run, shape, block, OSN_NORMALS);
    transform_one(out, m, run, shape, block, OSN_TANGENTS);
    transform_one(out, m, run, shape, block, OSN_POSITIONS);
}

OSN_INLINE void normalise_directions(vertices *v, const osn_skin_run *run, layout shape) {
    if (wanted(run, shape, OSN_NORMALS))
        make_unit(v->of[OSN_NORMALS]);
    if (wanted(run, shape, OSN_TANGENTS))
        make_unit(v->of[OSN_TANGENTS]);
}

/* A store to a line that is not in the cache holds up all later stores, so the output is
 * prefetched. */
OSN_INLINE void fetch_output(const void *first, size_t block, size_t stride) {
    if (WIDTH > 1)
        osn_prefetch_range((uintptr_t)first + (block * WIDTH + VERTICES_AHEAD) * stride,
                           WIDTH * stride);
}

OSN_INLINE void write_one(const vertices *v, const osn_skin_run *run, layout shape, size_t block,
                          int attribute) {
    if (!wanted(run, shape, attribute))
        return;
    osn_stream out = run->out[attribute];
    if (shape == PACKED_APART || out.stride == TRIPLE) {
        fetch_output(out.data, block, TRIPLE);
        vf_pack_triples((char *)out.data + block * WIDTH * TRIPLE, v->of[attribute]);
    } else {
        vf_store_triples((char *)out.data + block * WIDTH * out.stride, out.stride,
                         v->of[attribute]);
    }
}

OSN_INLINE void write_block(const vertices *v, const osn_skin_run *run, layout shape,
                            size_t block) {
    char *first = run->out[OSN_POSITIONS].data;
    size_t stride = run->out[OSN_POSITIONS].stride;
    if (shape == PACKED_PAIRS) {
        fetch_output(first, block, 2 * (size_t)TRIPLE);
        vf_pack_sixes(first + block * WIDTH * 2 * TRIPLE, v->of[OSN_POSITIONS], v->of[OSN_NORMALS]);
    } else if (shape == PAIRS || (shape == ANY && paired(run->out))) {
        fetch_output(first, block, stride);
        vf_store_sixes(first + block * WIDTH * stride, stride, v->of[OSN_POSITIONS],
                       v->of[OSN_NORMALS]);
    } else {
        write_one(v, run, shape, block, OSN_POSITIONS);
        write_one(v, run, shape, block, OSN_NORMALS);
    }
    write_one(v, run, shape, block, OSN_TANGENTS);
}

OSN_INLINE bool is_rotation(const osn_matrix *matrix) {
    float error = 0;
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++) {
            const float *a = matrix->m[i], *b = matrix->m[j];
            float gap = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] - (i == j ? 1.0f : 0.0f);
            error += gap * gap;
        }
    return error <= 4 * OSN_UNIT_TOLERANCE * OSN_UNIT_TOLERANCE;
}

/* A bone that only rotates leaves directions at length 1. Returns the block after the rigid run. */
OSN_INLINE size_t skin_rigid_run(const osn_skin_run *run, layout shape, size_t block) {
    uint32_t slots = run->blocks[block].slots;
    const osn_matrix *matrix = &run->matrices[run->slots[slots]];
    bool unit = run->unit && is_rotation(matrix);
    vf m[12];
    blend_rigid(m, matrix);
    vertices v = {0};
    do {
        transform(&v, m, run, shape, block);
        if (!unit)
            normalise_directions(&v, run, shape);
        write_block(&v, run, shape, block);
    } while (++block < run->count && run->blocks[block].slots == slots);
    return block;
}

/* Does a few blocks, up to the next rigid run, and returns the block after them. One block's chain
 * of dependent steps is longer than a processor looks ahead, so it is cut in two passes. */
OSN_INLINE size_t skin_blended(const osn_skin_run *run, layout shape, bool dual, size_t first) {
    enum { BATCH = 16 };
    vertices batch[BATCH], v = {0};
    size_t end = first, most = run->count - first < BATCH ? run->count : first + BATCH;
    do {
        vf m[12];
        blend(m, run, &run->blocks[end], dual);
        transform(&batch[end - first], m, run, shape, end);
    } while (++end < most && run->blocks[end].kind != OSN_BLOCK_RIGID_RUN);
    for (size_t block = first; block < end; block++) {
        for (int attribute = 0; attribute < OSN_ATTRIBUTES; attribute++)
            if (wanted(run, shape, attribute))
                load_block(v.of[attribute], (const float *)batch[block - first].of[attribute], 0);
        normalise_directions(&v, run, shape);
        write_block(&v, run, shape, block);
    }
    return end;
}

OSN_INLINE void skin(const osn_skin_run *given, layout shape, bool dual) {
    const osn_skin_run run = *given; /* which the stores cannot alias */
    for (size_t block = 0; block < run.count;)
        block = run.blocks[block].kind == OSN_BLOCK_RIGID_RUN
                    ? skin_rigid_run(&run, shape, block)
                    : skin_blended(&run, shape, dual, block);
}

static void linear(const osn_skin_run *run) {
    switch (layout_of(run->out)) {
    case PACKED_PAIRS:
        skin(run, PACKED_PAIRS, false);
        break;
    case PACKED_APART:
        skin(run, PACKED_APART, false);
        break;
    case PAIRS:
        skin(run, PAIRS, false);
        break;
    case ANY:
        skin(run, ANY, false);
        break;
    }
}

static void dual(const osn_skin_run *run) {
    skin(run, ANY, true);
}

static void copy(const osn_skin_run *given) {
    const osn_skin_run run = *given;
    vertices v = {0};
    for (size_t block = 0; block < run.count; block++) {
        for (int attribute = 0; attribute < OSN_ATTRIBUTES; attribute++)
            if (wanted(&run, ANY, attribute))
                load_block(v.of[attribute], run.in[attribute], block);
        write_block(&v, &run, ANY, block);
    }
}

static void load(float *lanes, const void *first, size_t stride, size_t count) {
    for (size_t block = 0; block < count; block++) {
        vf v[3];
        vf_load_triples(v, (const char *)first + block * WIDTH * stride, stride);
        store_block(lanes, block, v);
    }
}

static void lerp(float *lanes, const float *to, float u, bool normalise, size_t count) {
    for (size_t block = 0; block < count; block++) {
        vf a[3], b[3];
        load_block(a, lanes, block);
        load_block(b, to, block);
        for (int i = 0; i < 3; i++)
            a[i] = vf_fma(vf_sub(b[i], a[i]), vf_set(u), a[i]);
        if (normalise)
            make_unit(a);
        store_block(lanes, block, a);
    }
}

/* The mesh's normal makes up whatever the poses' sum lacks of length 1. */
static void fill_normals(float *posed, const float *base, size_t count) {
    for (size_t block = 0; block < count; block++) {
        vf sum[3], own[3];
        load_block(sum, posed, block);
        load_block(own, base, block);
        vf lack = vf_max(vf_sub(vf_set(1), vf_sqrt(squared_length(sum))), vf_set(0));
        for (int i = 0; i < 3; i++)
            sum[i] = vf_fma(own[i], lack, sum[i]);
        make_unit(sum);
        store_block(posed, block, sum);
    }
}

const osn_skin_kernels OSN_KERNEL(osn_skin_kernels) = {
    WIDTH, linear, dual, copy, load, lerp, fill_normals,
};
