/* Distances are worked out in double, where no float can overflow when squared. */
#include "edit/rigging/bone_search.h"

#include "base/sort.h"

#include <math.h>

/* Halving OSN_MAX_BONES takes under 16 levels, and a search keeps one node waiting for each. */
enum { LEAF_BONES = 4, MOST_WAITING = 32 };

static const osn_armature_bone *bone_of(const osn_bone_search *search, size_t item) {
    return &search->armature->records[search->items[item].bone].bone;
}

static osn_vec3 middle_of(const osn_armature_bone *bone) {
    return osn_vec3_add(osn_vec3_scale(bone->head, 0.5f), osn_vec3_scale(bone->tail, 0.5f));
}

/* Fills in the node's bounds, and sets its items' keys along the axis on which they spread most. */
static void enclose(osn_bone_search *search, osn_search_node *node) {
    osn_box middles = node->axes = osn_box_empty();
    for (size_t i = node->first; i < node->first + node->count; i++) {
        const osn_armature_bone *bone = bone_of(search, i);
        osn_box_add_point(&node->axes, bone->head);
        osn_box_add_point(&node->axes, bone->tail);
        osn_box_add_point(&middles, middle_of(bone));
        node->radius = fmaxf(node->radius, fmaxf(bone->head_radius, bone->tail_radius));
    }
    osn_vec3 size = osn_vec3_sub(middles.max, middles.min);
    float longest = fmaxf(size.x, fmaxf(size.y, size.z));
    for (size_t i = node->first; i < node->first + node->count; i++) {
        osn_vec3 at = middle_of(bone_of(search, i));
        search->items[i].key = size.x == longest ? at.x : size.y == longest ? at.y : at.z;
    }
}

bool osn_bone_search_init(osn_bone_search *search, const osn_armature *armature, osn_error *error) {
    const osn_env *env = &armature->env;
    *search = (osn_bone_search){.armature = armature};
    search->items = osn_alloc(env, armature->count, sizeof *search->items, error);
    /* A leaf that came of a split has two bones or more. */
    search->nodes = osn_alloc(env, armature->count + 1, sizeof *search->nodes, error);
    if (!search->items || !search->nodes)
        return false;
    for (size_t i = 0; i < armature->count; i++)
        if (!armature->records[i].bone.weightless)
            search->items[search->count++] = (osn_search_item){.bone = (int)i};

    search->nodes[0] = (osn_search_node){.count = search->count};
    for (size_t done = 0, made = 1; done < made; done++) {
        osn_search_node *node = &search->nodes[done];
        enclose(search, node);
        if (node->count <= LEAF_BONES)
            continue;
        if (!osn_sort(env, search->items + node->first, node->count, sizeof *search->items,
                      osn_float_before, error))
            return false;
        size_t half = node->count / 2;
        node->children = made;
        search->nodes[made++] = (osn_search_node){.first = node->first, .count = half};
        search->nodes[made++] =
            (osn_search_node){.first = node->first + half, .count = node->count - half};
    }
    return true;
}

void osn_bone_search_free(osn_bone_search *search) {
    osn_free(&search->armature->env, search->items);
    osn_free(&search->armature->env, search->nodes);
}

typedef struct wide {
    double x, y, z;
} wide;

static wide difference(osn_vec3 a, osn_vec3 b) {
    return (wide){(double)a.x - b.x, (double)a.y - b.y, (double)a.z - b.z};
}

static double dot(wide a, wide b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static osn_near_bone measure(const osn_bone_search *search, size_t item, osn_vec3 point) {
    const osn_armature_bone *bone = bone_of(search, item);
    wide axis = difference(bone->tail, bone->head), offset = difference(point, bone->head);
    double along = dot(offset, axis), whole = dot(axis, axis);
    double u = along <= 0 ? 0 : along >= whole ? 1 : along / whole;
    /* Taken from the tail itself, so that the bones which meet at a joint tie exactly. */
    wide away = u == 1
                    ? difference(point, bone->tail)
                    : (wide){offset.x - u * axis.x, offset.y - u * axis.y, offset.z - u * axis.z};
    double distance = sqrt(dot(away, away));
    double radius = (1 - u) * bone->head_radius + u * bone->tail_radius;
    return (osn_near_bone){search->items[item].bone, distance, distance - radius};
}

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

typedef struct waiting_node {
    const osn_search_node *node;
    double least_gap;
} waiting_node;

static waiting_node approach(const osn_search_node *node, osn_vec3 point) {
    osn_vec3 low = node->axes.min, high = node->axes.max;
    osn_vec3 inside = {clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y),
                       clamp(point.z, low.z, high.z)};
    wide away = difference(point, inside);
    return (waiting_node){node, sqrt(dot(away, away)) - node->radius};
}

static size_t insert(osn_near_bone *nearest, size_t count, osn_near_bone bone) {
    if (count == OSN_NEAREST_BONES && bone.gap >= nearest[count - 1].gap)
        return count;
    count += count < OSN_NEAREST_BONES;
    size_t at = count - 1;
    for (; at && bone.gap < nearest[at - 1].gap; at--)
        nearest[at] = nearest[at - 1];
    nearest[at] = bone;
    return count;
}

size_t osn_bone_search_find(const osn_bone_search *search, osn_vec3 point,
                            osn_near_bone nearest[OSN_NEAREST_BONES]) {
    waiting_node waiting[MOST_WAITING];
    waiting[0] = (waiting_node){search->nodes, 0};
    size_t count = 0;
    for (size_t depth = 1; depth;) {
        waiting_node next = waiting[--depth];
        const osn_search_node *node = next.node;
        if (count == OSN_NEAREST_BONES && next.least_gap >= nearest[count - 1].gap)
            continue;
        if (!node->children) {
            for (size_t i = 0; i < node->count; i++)
                count = insert(nearest, count, measure(search, node->first + i, point));
            continue;
        }
        waiting_node a = approach(&search->nodes[node->children], point);
        waiting_node b = approach(&search->nodes[node->children + 1], point);
        bool b_first = b.least_gap < a.least_gap;
        waiting[depth++] = b_first ? a : b;
        waiting[depth++] = b_first ? b : a;
    }
    return count;
}
