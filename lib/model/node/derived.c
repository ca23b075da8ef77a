/* Derived transforms: the dirty flags, the update traversal, and conversions between spaces. */
#include "model/node/node.h"

static bool is_stale_below(osn_node *node) {
    return atomic_load_explicit(&node->stale_below, memory_order_relaxed);
}

static void set_stale_below(osn_node *node, bool stale) {
    atomic_store_explicit(&node->stale_below, stale, memory_order_relaxed);
}

void osn_node_mark_stale(osn_node *node) {
    osn_node *at = node;
    do {
        bool was_fresh = !at->stale;
        at->stale = true;
        set_stale_below(at, at->first_child != NULL);
        at = osn_node_walk(node, at, was_fresh);
    } while (at);
    for (osn_node *above = node->parent; above && !is_stale_below(above); above = above->parent)
        set_stale_below(above, true);
}

/* The parent must be up to date. */
static void derive(osn_node *node) {
    if (node->role && node->role->derive)
        node->derived = node->role->derive(node);
    else if (node->parent)
        node->derived = osn_inherit(&node->parent->derived, &node->local,
                                    node->inherits_orientation, node->inherits_scale);
    else
        node->derived = node->local;
    node->stale = false;
    osn_node_notify(node, OSN_NODE_UPDATED);
}

static void refresh(osn_node *node) {
    /* A listener may refresh part of the path itself, which ends a descent early. */
    while (node->stale) {
        osn_node *at = node;
        for (at->path = NULL; at->parent && at->parent->stale; at = at->parent)
            at->parent->path = at;
        for (; at && at->stale; at = at->path)
            derive(at);
    }
}

void osn_node_update(osn_node *node, bool update_children, bool parent_changed) {
    if (parent_changed)
        osn_node_mark_stale(node);
    refresh(node);
    for (osn_node *at = node; at && update_children;) {
        if (at->stale)
            derive(at);
        bool descend = is_stale_below(at);
        set_stale_below(at, false);
        at = osn_node_walk(node, at, descend);
    }
}

osn_transform osn_node_derived(osn_node *node) {
    refresh(node);
    return node->derived;
}

osn_matrix osn_node_matrix(osn_node *node) {
    refresh(node);
    return osn_matrix_from_transform(&node->derived);
}

osn_vec3 osn_node_point_to_world(osn_node *node, osn_vec3 point) {
    refresh(node);
    return osn_transform_point(&node->derived, point);
}

osn_vec3 osn_node_point_to_local(osn_node *node, osn_vec3 point) {
    refresh(node);
    return osn_node_direction_to_local(node, osn_vec3_sub(point, node->derived.position), true);
}

osn_vec3 osn_node_direction_to_world(osn_node *node, osn_vec3 direction, bool scaled) {
    refresh(node);
    return osn_quat_rotate(node->derived.orientation,
                           scaled ? osn_vec3_mul(direction, node->derived.scale) : direction);
}

osn_vec3 osn_node_direction_to_local(osn_node *node, osn_vec3 direction, bool scaled) {
    refresh(node);
    osn_vec3 rotated = osn_quat_rotate(osn_quat_conjugate(node->derived.orientation), direction);
    return scaled ? osn_vec3_div(rotated, node->derived.scale) : rotated;
}

osn_quat osn_node_orientation_to_world(osn_node *node, osn_quat orientation) {
    refresh(node);
    return osn_quat_mul(node->derived.orientation, orientation);
}

osn_quat osn_node_orientation_to_local(osn_node *node, osn_quat orientation) {
    refresh(node);
    return osn_quat_mul(osn_quat_conjugate(node->derived.orientation), orientation);
}
