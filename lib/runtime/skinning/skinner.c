/* Skinning the caller's own arrays. Here a slot is the caller's own index. */
#include "base/report.h"
#include "base/sort.h"
#include "runtime/skinning/skinning.h"

#include <math.h>

struct osn_skinner {
    osn_env env;
    osn_arena arena;
    const osn_skin_kernels *kernels;
    size_t vertex_count, bone_count;
    osn_skin_method method;
    osn_bind_vertices bind;
    osn_weight_blocks weights;
};

bool osn_check_stride(size_t *stride, size_t size, const char *what, osn_error *error) {
    if (*stride == 0)
        *stride = size;
    return *stride >= size ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "the stride of the %s is %zu, but each takes %zu bytes", what, *stride, size);
}

bool osn_check_influences(uint32_t influences, osn_error *error) {
    return influences <= OSN_MAX_INFLUENCES ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "a vertex may have 1 to %d influences, not %u",
                    OSN_MAX_INFLUENCES, (unsigned)influences);
}

bool osn_check_numbers(size_t *stride, osn_pack_type type, size_t count, const char *what,
                       osn_error *error) {
    if ((unsigned)type > OSN_PACK_UINT16)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%d is no type for %s", (int)type, what);
    return osn_check_stride(stride, count * osn_pack_size(type), what, error);
}

/* With q the bone's rotation and M its matrix, `moved` is the matrix of the map from a point v to
 * the quaternion (M v) q, a row for each of w, x, y and z. Blending that and q, then dividing by q,
 * is Kavan's blend when M is rigid, and still means something when M scales: bones that rotate
 * alike blend as they would linearly. */
osn_dual_bone osn_dual_bone_make(const osn_matrix *matrix) {
    osn_quat q = osn_matrix_decompose(matrix).orientation;
    osn_dual_bone dual = {.rotation = {q.w, q.x, q.y, q.z}};
    for (int i = 0; i < 4; i++) {
        osn_quat column = {0, matrix->m[0][i], matrix->m[1][i], matrix->m[2][i]};
        osn_quat moved = osn_quat_mul(column, q);
        dual.moved[0][i] = moved.w;
        dual.moved[1][i] = moved.x;
        dual.moved[2][i] = moved.y;
        dual.moved[3][i] = moved.z;
    }
    return dual;
}

static float number_at(osn_const_stream stream, osn_pack_type type, size_t vertex, size_t index) {
    const uint8_t *at =
        (const uint8_t *)stream.data + vertex * stream.stride + index * osn_pack_size(type);
    float real;
    uint16_t whole;
    if (type == OSN_PACK_FLOAT) {
        memcpy(&real, at, sizeof real);
        return real;
    }
    if (type == OSN_PACK_UINT8)
        return *at;
    memcpy(&whole, at, sizeof whole);
    return whole;
}

/* 0 if the weights sum to 0. It reads backward so that the first of equal weights leads a
 * dual-quaternion blend, as in a shader. */
static size_t keep(const void *user, size_t vertex, osn_influence kept[OSN_MAX_INFLUENCES]) {
    const osn_skinner_desc *desc = user;
    osn_influence given[OSN_MAX_INFLUENCES];
    size_t count = 0;
    for (size_t i = desc->influences; i-- > 0;) {
        float weight = number_at(desc->weights, desc->weight_type, vertex, i);
        if (weight != 0)
            given[count++] = (osn_influence){
                (uint32_t)number_at(desc->indices, desc->index_type, vertex, i), weight};
    }
    return osn_influences_normalise(given, count, kept);
}

static bool check_vertex(const osn_skinner_desc *desc, size_t vertex, size_t *bone_count,
                         osn_error *error) {
    for (size_t i = 0; i < desc->influences; i++) {
        float weight = number_at(desc->weights, desc->weight_type, vertex, i);
        float index = number_at(desc->indices, desc->index_type, vertex, i);
        if (!isfinite(weight))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "vertex %zu: a weight is not finite",
                            vertex);
        if (weight != 0 && !(index >= 0 && index <= UINT16_MAX && index == floorf(index)))
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "vertex %zu: an index is not a whole number from 0 to 65,535", vertex);
    }
    osn_influence kept[OSN_MAX_INFLUENCES];
    size_t count = keep(desc, vertex, kept);
    for (size_t i = 0; i < count; i++)
        *bone_count = kept[i].bone < *bone_count ? *bone_count : kept[i].bone + (size_t)1;
    return count || osn_fail(error, OSN_ERROR_ARGUMENT, "vertex %zu: its weights sum to 0", vertex);
}

/* Also fills in the defaults. */
static bool check_weights(osn_skinner_desc *desc, size_t *bone_count, osn_error *error) {
    desc->influences = desc->influences ? desc->influences : OSN_DEFAULT_INFLUENCES;
    if (desc->vertex_count && !(desc->indices.data && desc->weights.data))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a skinner needs indices and weights");
    if ((unsigned)desc->method > OSN_SKIN_DUAL_QUATERNION)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%d is no method of skinning",
                        (int)desc->method);
    bool sound = osn_check_influences(desc->influences, error) &&
                 osn_check_numbers(&desc->indices.stride, desc->index_type, desc->influences,
                                   "indices", error) &&
                 osn_check_numbers(&desc->weights.stride, desc->weight_type, desc->influences,
                                   "weights", error);
    for (size_t vertex = 0; sound && vertex < desc->vertex_count; vertex++)
        sound = check_vertex(desc, vertex, bone_count, error);
    return sound;
}

typedef struct bone_set {
    size_t vertex, count;
    uint16_t bones[OSN_MAX_INFLUENCES]; /* rising */
} bone_set;

static bone_set bones_of(const osn_skinner_desc *desc, size_t vertex) {
    osn_influence kept[OSN_MAX_INFLUENCES];
    bone_set set = {vertex, keep(desc, vertex, kept), {0}};
    for (size_t i = 0; i < set.count; i++) {
        size_t smaller = 0;
        for (size_t j = 0; j < set.count; j++)
            smaller += kept[j].bone < kept[i].bone;
        set.bones[smaller] = (uint16_t)kept[i].bone;
    }
    return set;
}

/* Vertices of one bone come first, where they make long rigid runs. */
static bool set_before(const void *first, const void *second) {
    const bone_set *a = first, *b = second;
    if ((a->count == 1) != (b->count == 1))
        return a->count == 1;
    for (size_t i = 0; i < OSN_MAX_INFLUENCES; i++)
        if (a->bones[i] != b->bones[i])
            return a->bones[i] < b->bones[i];
    return a->vertex < b->vertex;
}

bool osn_skinner_best_order(const osn_skinner_desc *desc, size_t *order, const osn_options *options,
                            osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_skinner_desc checked = *desc;
    size_t bone_count = 0, count = desc->vertex_count;
    bone_set *sets = check_weights(&checked, &bone_count, error)
                         ? osn_alloc(&env, count, sizeof *sets, error)
                         : NULL;
    for (size_t i = 0; sets && i < count; i++)
        sets[i] = bones_of(&checked, i);
    bool sorted = sets && osn_sort(&env, sets, count, sizeof *sets, set_before, error);
    for (size_t i = 0; sorted && i < count; i++)
        order[i] = sets[i].vertex;
    osn_free(&env, sets);
    return sorted;
}

static bool take_weights(osn_skinner *skinner, osn_skinner_desc desc, osn_error *error) {
    osn_weight_source source = {desc.vertex_count, skinner->kernels->width, desc.method, keep,
                                &desc};
    return check_weights(&desc, &skinner->bone_count, error) &&
           osn_weight_blocks_make(&skinner->weights, &source, &skinner->arena, error);
}

static bool take_attribute(osn_skinner *skinner, int attribute, osn_const_stream values,
                           const char *what, osn_error *error) {
    return !values.data ||
           (osn_check_stride(&values.stride, sizeof(osn_vec3), what, error) &&
            osn_bind_vertices_set(&skinner->bind, attribute, values, skinner->vertex_count,
                                  skinner->kernels, &skinner->arena, error));
}

osn_skinner *osn_skinner_create(const osn_skinner_desc *desc, const osn_options *options,
                                osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_skinner *skinner = osn_alloc(&env, 1, sizeof *skinner, error);
    if (!skinner)
        return NULL;
    *skinner = (osn_skinner){.env = env,
                             .arena.env = &skinner->env,
                             .kernels = OSN_PICK_KERNELS(osn_skin_kernels, env.cpu),
                             .vertex_count = desc->vertex_count,
                             .method = desc->method};
    if (take_weights(skinner, *desc, error) &&
        take_attribute(skinner, OSN_POSITIONS, desc->positions, "positions", error) &&
        take_attribute(skinner, OSN_NORMALS, desc->normals, "normals", error) &&
        take_attribute(skinner, OSN_TANGENTS, desc->tangents, "tangents", error))
        return skinner;
    osn_skinner_destroy(skinner);
    return NULL;
}

void osn_skinner_destroy(osn_skinner *skinner) {
    if (!skinner)
        return;
    osn_arena_free(&skinner->arena);
    osn_free(&skinner->env, skinner);
}

size_t osn_skinner_bone_count(const osn_skinner *skinner) {
    return skinner->bone_count;
}

bool osn_skinner_skin(const osn_skinner *skinner, const osn_matrix *matrices,
                      const osn_dual_bone *duals, size_t count, const osn_skin_job *job,
                      osn_error *error) {
    bool dual = skinner->method == OSN_SKIN_DUAL_QUATERNION;
    size_t vertices = skinner->vertex_count, given = matrices ? count : 0;
    if (given < skinner->bone_count)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the skinner needs %zu matrices, and has %zu",
                        skinner->bone_count, given);
    if (dual && !duals && vertices)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the skinner's method needs dual bones");
    if (job->first > vertices || job->count > vertices - job->first)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the skinner has %zu vertices, and so not %zu from vertex %zu", vertices,
                        job->count, job->first);
    const char *missing = vertices ? osn_missing_attribute(job, &skinner->bind) : NULL;
    if (missing)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "the skinner has no %s", missing);
    osn_skin_task task = {.kernels = skinner->kernels,
                          .bind = &skinner->bind,
                          .weights = &skinner->weights,
                          .matrices = matrices,
                          .duals = dual ? duals : NULL};
    return osn_skin_range(&task, job, error);
}
