#include "runtime/skinning/reference.h"

typedef struct blend {
    double weights[RANDOM_BONES], sum;
} blend;

/* A vertex's assignments lie together. */
static bool is_kept(const test_frame *frame, const osn_bone_assignment *a,
                    const osn_bone_assignment *list, const osn_bone_assignment *end) {
    const osn_bone_assignment *b = a;
    while (b > list && b[-1].vertex == a->vertex)
        b--;
    uint32_t rank = 0;
    for (; b < end && b->vertex == a->vertex; b++)
        rank += b->weight > a->weight || (b->weight == a->weight && b > a);
    return rank < frame->influences;
}

static blend weights_of(const test_frame *frame, size_t vertex) {
    const osn_geometry *geometry = osn_mesh_geometry(frame->mesh, TARGET);
    const osn_bone_assignment *list = osn_geometry_assignments(geometry);
    const osn_bone_assignment *end = list + osn_geometry_assignment_count(geometry);
    blend result = {{0}, 0};
    bool weighted = false;
    for (const osn_bone_assignment *a = list; a < end; a++)
        if (a->vertex == vertex && is_kept(frame, a, list, end)) {
            result.weights[a->bone] += a->weight;
            result.sum += a->weight;
            weighted = true;
        }
    int lowest = RANDOM_BONES;
    for (const osn_bone_assignment *a = list; !weighted && a < end; a++)
        if (a->bone < lowest && is_kept(frame, a, list, end))
            lowest = a->bone;
    if (lowest < RANDOM_BONES)
        result.weights[lowest] = result.sum = 1;
    return result;
}

static void multiply(double out[4], const double a[4], const double b[4]) {
    out[0] = a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3];
    for (int i = 1; i < 4; i++) {
        int j = i % 3 + 1, k = j % 3 + 1;
        out[i] = a[0] * b[i] + a[i] * b[0] + a[j] * b[k] - a[k] * b[j];
    }
}

/* Kavan's blend. Returns false where equal weights leave the sign of a rotation open. */
static bool dual_matrix(const test_frame *frame, const blend *mix, double m[3][4]) {
    int lead = 0, leads = 0;
    for (int bone = 0; bone < RANDOM_BONES; bone++)
        lead = mix->weights[bone] > mix->weights[lead] ? bone : lead;
    osn_quat pivot = osn_matrix_decompose(&frame->matrices[lead]).orientation;
    double real[4] = {0}, dual[4] = {0};
    for (int bone = 0; bone < RANDOM_BONES; bone++) {
        leads += mix->weights[bone] == mix->weights[lead];
        osn_transform t = osn_matrix_decompose(&frame->matrices[bone]);
        double q[4] = {t.orientation.w, t.orientation.x, t.orientation.y, t.orientation.z}, d[4];
        multiply(d, (double[]){0, t.position.x, t.position.y, t.position.z}, q);
        double weight = mix->weights[bone] * (osn_quat_dot(pivot, t.orientation) < 0 ? -1 : 1);
        for (int i = 0; i < 4; i++) {
            real[i] += weight * q[i];
            dual[i] += weight * d[i];
        }
    }
    double norm = real[0] * real[0] + real[1] * real[1] + real[2] * real[2] + real[3] * real[3];
    double inverse[4] = {real[0] / norm, -real[1] / norm, -real[2] / norm, -real[3] / norm};
    for (int column = 0; column < 4; column++) {
        double half[4], whole[4];
        multiply(half, real, (double[]){0, column == 0, column == 1, column == 2});
        multiply(whole, column == 3 ? dual : half, inverse);
        for (int row = 0; row < 3; row++)
            m[row][column] = whole[row + 1];
    }
    return leads == 1;
}

static bool matrix_of(const test_frame *frame, size_t vertex, double m[3][4]) {
    blend mix = weights_of(frame, vertex);
    if (frame->dual && mix.sum > 0)
        return dual_matrix(frame, &mix, m);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++) {
            m[row][column] = mix.sum == 0 && row == column;
            for (int bone = 0; bone < RANDOM_BONES && mix.sum > 0; bone++)
                m[row][column] +=
                    mix.weights[bone] / mix.sum * frame->matrices[bone].m[row][column];
        }
    return true;
}

static void add(double v[3], osn_vec3 value, double weight) {
    v[0] += weight * value.x;
    v[1] += weight * value.y;
    v[2] += weight * value.z;
}

static double length_of(const double v[3]) {
    return sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

static double normalise(double v[3]) {
    double length = length_of(v);
    for (int i = 0; i < 3; i++)
        v[i] /= length;
    return fmin(length, 1);
}

/* Returns the strength. */
static double deform(const test_frame *frame, size_t vertex, bool normal, double v[3]) {
    double strength = 1, posed[3] = {0};
    if (frame->morph >= 0) {
        const osn_morph_key *keys = osn_track_morph_keys(
            osn_animation_track(osn_mesh_find_animation(frame->mesh, "morph"), 0));
        v[0] = v[1] = v[2] = 0;
        for (int i = 0; i < 2; i++)
            add(v, (normal ? keys[i].normals : keys[i].positions)[vertex],
                i ? frame->morph : 1 - frame->morph);
        strength = normal ? normalise(v) : 1;
    }
    for (int p = 0; p < RANDOM_POSES; p++) {
        const osn_pose *pose = osn_mesh_pose(frame->mesh, p);
        const osn_vec3 *values = normal ? pose->normals : pose->offsets;
        for (size_t i = 0; values && i < pose->count && pose->vertices[i] <= vertex; i++)
            if (pose->vertices[i] == vertex)
                add(posed, values[i], frame->poses[p]);
    }
    double own = normal ? fmax(1 - length_of(posed), 0) : 1;
    for (int i = 0; i < 3; i++)
        v[i] = posed[i] + own * v[i];
    return normal ? strength * normalise(v) : 1;
}

void test_reference(const test_frame *frame, test_expected *expected) {
    const osn_semantic semantics[] = {OSN_SEMANTIC_POSITION, OSN_SEMANTIC_NORMAL,
                                      OSN_SEMANTIC_TANGENT};
    for (int a = 0; a < 3; a++)
        ck_assert(osn_geometry_get(osn_mesh_geometry(frame->mesh, TARGET), semantics[a], 0,
                                   (float *)expected->values[a], 3));
    for (size_t vertex = 0; vertex < RANDOM_VERTICES; vertex++) {
        double m[3][4];
        bool defined = matrix_of(frame, vertex, m);
        for (int a = 0; a < 3; a++) {
            double v[3] = {0}, out[3];
            add(v, expected->values[a][vertex], 1);
            double strength = a < 2 ? deform(frame, vertex, a == 1, v) : 1;
            for (int i = 0; i < 3; i++)
                out[i] = m[i][0] * v[0] + m[i][1] * v[1] + m[i][2] * v[2] + (a ? 0 : m[i][3]);
            strength *= a ? normalise(out) : 1;
            expected->strength[a][vertex] = defined ? strength : 0;
            expected->values[a][vertex] =
                osn_vec3_make((float)out[0], (float)out[1], (float)out[2]);
        }
    }
}
