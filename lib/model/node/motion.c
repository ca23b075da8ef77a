/* Changing a node's own transform. */
#include "model/node/node.h"

#include "math/checks.h"

static bool is_read_only(const osn_node *node) {
    return node->role && node->role->local;
}

static void tell_owner(const osn_node *node) {
    if (node->role && node->role->edited)
        node->role->edited(node->owner);
}

osn_transform osn_node_local(const osn_node *node) {
    return is_read_only(node) ? node->role->local(node) : node->local;
}

static bool store(osn_node *node, osn_vec3 position, osn_quat orientation, osn_vec3 scale) {
    osn_transform local = {position, orientation, scale};
    if (is_read_only(node) || !osn_transform_is_finite(&local))
        return false;
    node->local = local;
    osn_node_mark_stale(node);
    return true;
}

bool osn_node_set_local(osn_node *node, const osn_transform *local) {
    return store(node, local->position, osn_quat_normalise(local->orientation), local->scale);
}

bool osn_node_set_position(osn_node *node, osn_vec3 position) {
    return store(node, position, node->local.orientation, node->local.scale);
}

bool osn_node_set_orientation(osn_node *node, osn_quat orientation) {
    return store(node, node->local.position, osn_quat_normalise(orientation), node->local.scale);
}

bool osn_node_set_scale(osn_node *node, osn_vec3 scale) {
    return store(node, node->local.position, node->local.orientation, scale);
}

static void axes_of(osn_quat orientation, osn_vec3 axes[3]) {
    axes[0] = osn_quat_rotate(orientation, osn_vec3_make(1, 0, 0));
    axes[1] = osn_quat_rotate(orientation, osn_vec3_make(0, 1, 0));
    axes[2] = osn_quat_rotate(orientation, osn_vec3_make(0, 0, 1));
}

void osn_node_local_axes(const osn_node *node, osn_vec3 axes[3]) {
    axes_of(osn_node_local(node).orientation, axes);
}

bool osn_node_translate(osn_node *node, osn_vec3 offset, osn_space space) {
    if (space == OSN_SPACE_LOCAL)
        offset = osn_quat_rotate(node->local.orientation, offset);
    else if (space == OSN_SPACE_WORLD && node->parent)
        offset = osn_node_direction_to_local(node->parent, offset, true);
    return osn_node_set_position(node, osn_vec3_add(node->local.position, offset));
}

/* The node's orientation as seen from a space. */
static osn_quat orientation_in(osn_node *node, osn_space space) {
    if (space == OSN_SPACE_LOCAL)
        return osn_quat_identity();
    return space == OSN_SPACE_WORLD ? osn_node_derived(node).orientation : node->local.orientation;
}

bool osn_node_rotate(osn_node *node, osn_quat rotation, osn_space space) {
    osn_quat seen = orientation_in(node, space);
    osn_quat own = osn_quat_mul(osn_quat_conjugate(seen), osn_quat_mul(rotation, seen));
    return osn_node_set_orientation(node,
                                    osn_quat_mul(node->local.orientation, osn_quat_normalise(own)));
}

bool osn_node_pitch(osn_node *node, float angle, osn_space space) {
    return osn_node_rotate(node, osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), angle), space);
}

bool osn_node_yaw(osn_node *node, float angle, osn_space space) {
    return osn_node_rotate(node, osn_quat_from_axis_angle(osn_vec3_make(0, 1, 0), angle), space);
}

bool osn_node_roll(osn_node *node, float angle, osn_space space) {
    return osn_node_rotate(node, osn_quat_from_axis_angle(osn_vec3_make(0, 0, 1), angle), space);
}

bool osn_node_scale(osn_node *node, osn_vec3 factors, osn_space space) {
    osn_vec3 axes[3];
    float along[3];
    axes_of(orientation_in(node, space), axes);
    for (int i = 0; i < 3; i++)
        along[i] = osn_vec3_dot(osn_vec3_mul(axes[i], axes[i]), factors);
    osn_vec3 own = osn_vec3_make(along[0], along[1], along[2]);
    return osn_node_set_scale(node, osn_vec3_mul(node->local.scale, own));
}

bool osn_node_inherits_orientation(const osn_node *node) {
    return node->inherits_orientation;
}

bool osn_node_inherits_scale(const osn_node *node) {
    return node->inherits_scale;
}

static bool set_flag(osn_node *node, bool *flag, bool value) {
    if (is_read_only(node))
        return false;
    *flag = value;
    osn_node_mark_stale(node);
    tell_owner(node);
    return true;
}

bool osn_node_set_inherits_orientation(osn_node *node, bool inherits) {
    return set_flag(node, &node->inherits_orientation, inherits);
}

bool osn_node_set_inherits_scale(osn_node *node, bool inherits) {
    return set_flag(node, &node->inherits_scale, inherits);
}

static osn_transform local_for(osn_node *node, osn_transform derived) {
    if (!node->parent)
        return derived;
    osn_transform parent = osn_node_derived(node->parent);
    return osn_disinherit(&parent, &derived, node->inherits_orientation, node->inherits_scale);
}

bool osn_node_set_derived_position(osn_node *node, osn_vec3 position) {
    osn_transform derived = osn_transform_identity();
    derived.position = position;
    return osn_node_set_position(node, local_for(node, derived).position);
}

bool osn_node_set_derived_orientation(osn_node *node, osn_quat orientation) {
    osn_transform derived = osn_transform_identity();
    derived.orientation = osn_quat_normalise(orientation);
    return osn_node_set_orientation(node, local_for(node, derived).orientation);
}

bool osn_node_set_derived_scale(osn_node *node, osn_vec3 scale) {
    osn_transform derived = osn_transform_identity();
    derived.scale = scale;
    return osn_node_set_scale(node, local_for(node, derived).scale);
}

osn_transform osn_node_initial(const osn_node *node) {
    return node->initial;
}

bool osn_node_set_initial_state(osn_node *node) {
    if (is_read_only(node))
        return false;
    node->initial = node->local;
    tell_owner(node);
    return true;
}

bool osn_node_reset(osn_node *node) {
    return osn_node_set_local(node, &node->initial);
}
