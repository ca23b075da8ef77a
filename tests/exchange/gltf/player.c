#include "exchange/gltf/reader.h"

enum { MAX_WIDTH = 16 };

gltf_array gltf_keys(int animation, int node, const char *path, const char *side) {
    json_t *channels = gltf_json("animations.%d.channels", animation);
    for (size_t i = 0; i < json_array_size(channels); i++) {
        json_t *channel = json_array_get(channels, i), *target = json_object_get(channel, "target");
        if (json_integer_value(json_object_get(target, "node")) == node &&
            !strcmp(json_string_value(json_object_get(target, "path")), path))
            return gltf_accessor("animations.%d.samplers.%d.%s", animation,
                                 (int)json_integer_value(json_object_get(channel, "sampler")),
                                 side);
    }
    return (gltf_array){0};
}

double gltf_length(int animation) {
    double length = -1;
    for (int i = 0; gltf_json("animations.%d.samplers.%d", animation, i); i++) {
        gltf_array times = gltf_accessor("animations.%d.samplers.%d.input", animation, i);
        length = fmax(length, times.values[times.count - 1]);
    }
    return length;
}

/* `value` holds the default. */
static void sample(int node, const char *path, int animation, double time, double *value) {
    json_t *rest = gltf_json("nodes.%d.%s", node, path);
    for (size_t i = 0; i < json_array_size(rest); i++)
        value[i] = json_number_value(json_array_get(rest, i));
    gltf_array times = gltf_keys(animation, node, path, "input");
    gltf_array keys = gltf_keys(animation, node, path, "output");
    if (!times.count || !keys.count)
        return;
    size_t width = keys.count * keys.width / times.count, to = 0;
    while (to + 1 < times.count && times.values[to] < time)
        to++;
    size_t from = to && time < times.values[to] ? to - 1 : to;
    double u =
        from == to ? 0 : (time - times.values[from]) / (times.values[to] - times.values[from]);
    const double *a = keys.values + from * width, *b = keys.values + to * width;
    double of_a = 1 - u, of_b = u;
    if (!strcmp(path, "rotation")) {
        double dot = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
        double angle = fmax(acos(fmin(fabs(dot), 1)), 1e-9);
        of_a = sin(angle * (1 - u)) / sin(angle);
        of_b = copysign(sin(angle * u) / sin(angle), dot);
    }
    for (size_t i = 0; i < width && i < MAX_WIDTH; i++)
        value[i] = of_a * a[i] + of_b * b[i];
}

static int parent_of(int node) {
    json_t *nodes = gltf_json("nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *children = json_object_get(json_array_get(nodes, i), "children");
        for (size_t k = 0; k < json_array_size(children); k++)
            if (json_integer_value(json_array_get(children, k)) == node)
                return (int)i;
    }
    return -1;
}

static void cross(const double *a, const double *b, double *result) {
    for (int i = 0; i < 3; i++)
        result[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

static osn_vec3 to_world(int node, int animation, double time, double point[3]) {
    for (; node >= 0; node = parent_of(node)) {
        double t[MAX_WIDTH] = {0}, q[MAX_WIDTH] = {0, 0, 0, 1}, s[MAX_WIDTH] = {1, 1, 1};
        sample(node, "translation", animation, time, t);
        sample(node, "rotation", animation, time, q);
        sample(node, "scale", animation, time, s);
        double once[3], twice[3];
        for (int i = 0; i < 3; i++)
            point[i] *= s[i];
        cross(q, point, once);
        cross(q, once, twice);
        for (int i = 0; i < 3; i++)
            point[i] += 2 * (q[3] * once[i] + twice[i]) + t[i];
    }
    return osn_vec3_make((float)point[0], (float)point[1], (float)point[2]);
}

osn_vec3 gltf_node_at(int node, int animation, double time) {
    return to_world(node, animation, time, (double[3]){0});
}

osn_vec3 gltf_vertex_at(int index, size_t vertex, int animation, double time) {
    int node = 0;
    while (!gltf_json("nodes.%d.mesh", node) || gltf_int("nodes.%d.mesh", node) != index)
        if (!gltf_json("nodes.%d", ++node))
            ck_abort_msg("no node has mesh %d", index);
    char primitive[64];
    snprintf(primitive, sizeof primitive, "meshes.%d.primitives.0", index);
    double point[3], shares[MAX_WIDTH] = {0};
    memcpy(point, gltf_accessor("%s.attributes.POSITION", primitive).values + 3 * vertex,
           sizeof point);
    sample(node, "weights", animation, time, shares);
    for (int i = 0; i < MAX_WIDTH && gltf_json("%s.targets.%d", primitive, i); i++)
        for (size_t k = 0; k < 3; k++)
            point[k] +=
                shares[i] *
                gltf_accessor("%s.targets.%d.POSITION", primitive, i).values[3 * vertex + k];
    if (!gltf_json("nodes.%d.skin", node))
        return to_world(node, animation, time, point);
    osn_vec3 sum = {0};
    for (size_t i = 4 * vertex; i < 4 * vertex + 4; i++) {
        double weight = gltf_accessor("%s.attributes.WEIGHTS_0", primitive).values[i], local[3];
        int joint = (int)gltf_accessor("%s.attributes.JOINTS_0", primitive).values[i];
        if (weight == 0)
            continue;
        const double *m = gltf_accessor("skins.0.inverseBindMatrices").values + 16 * joint;
        for (int k = 0; k < 3; k++)
            local[k] = m[k] * point[0] + m[4 + k] * point[1] + m[8 + k] * point[2] + m[12 + k];
        osn_vec3 moved = to_world(gltf_int("skins.0.joints.%d", joint), animation, time, local);
        sum = osn_vec3_add(sum, osn_vec3_scale(moved, (float)weight));
    }
    return sum;
}
