/* Making, joining and ending nodes. */
#include "model/node/node.h"

#include "base/report.h"

#include <string.h>

typedef struct plain_node {
    osn_node node;
    osn_env env;
} plain_node;

static osn_node *allocate(const osn_env *env, size_t size, const char *name, osn_error *error) {
    char *copy = osn_string_copy(env, name ? name : "", error);
    osn_node *node = copy ? osn_alloc(env, 1, size, error) : NULL;
    if (!node) {
        osn_free(env, copy);
        return NULL;
    }
    osn_transform identity = osn_transform_identity();
    *node = (osn_node){.env = env,
                       .name = copy,
                       .local = identity,
                       .initial = identity,
                       .derived = identity,
                       .inherits_orientation = true,
                       .inherits_scale = true,
                       .stale = true,
                       .handle = OSN_NO_BONE};
    return node;
}

osn_node *osn_node_new(const osn_env *env, const char *name, const osn_node_role *role, void *owner,
                       osn_error *error) {
    osn_node *node = allocate(env, sizeof *node, name, error);
    if (node) {
        node->role = role;
        node->owner = owner;
    }
    return node;
}

osn_node *osn_node_create(const char *name, const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    plain_node *plain = (plain_node *)allocate(&env, sizeof *plain, name, error);
    if (!plain)
        return NULL;
    plain->env = env;
    plain->node.env = &plain->env;
    return &plain->node;
}

osn_node *osn_node_create_child(osn_node *parent, const char *name, const osn_transform *local,
                                osn_error *error) {
    osn_node *child = osn_node_create(name, parent->env, error);
    if (!child)
        return NULL;
    if (local && !osn_node_set_local(child, local)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "node '%s': the transform is not finite",
                      child->name);
        osn_node_free(child);
        return NULL;
    }
    osn_node_link(child, parent);
    return child;
}

void osn_node_notify(osn_node *node, osn_node_event event) {
    if (node->listener)
        node->listener(node->listener_user, node, event);
}

static void unlink_from_parent(osn_node *node) {
    osn_node *parent = node->parent;
    *(node->previous ? &node->previous->next : &parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &parent->last_child) = node->previous;
    parent->child_count--;
    node->parent = node->next = node->previous = NULL;
}

static osn_node *shown_parent(const osn_node *node) {
    osn_node *parent = node->parent;
    return parent && parent->role && parent->role->hidden ? NULL : parent;
}

void osn_node_put_first(osn_node *node) {
    osn_node *parent = node->parent;
    if (parent->first_child == node)
        return;
    unlink_from_parent(node);
    node->parent = parent;
    node->next = parent->first_child;
    parent->first_child = node->next->previous = node;
    parent->child_count++;
}

size_t osn_node_memory(const osn_node *node) {
    return sizeof *node + strlen(node->name) + 1;
}

void osn_node_link(osn_node *node, osn_node *parent) {
    if (node->parent) {
        bool shown = shown_parent(node) != NULL;
        unlink_from_parent(node);
        osn_node_mark_stale(node);
        if (shown)
            osn_node_notify(node, OSN_NODE_DETACHED);
    }
    if (!parent)
        return;
    node->parent = parent;
    node->previous = parent->last_child;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
    parent->last_child = node;
    parent->child_count++;
    osn_node_mark_stale(node);
    if (shown_parent(node))
        osn_node_notify(node, OSN_NODE_ATTACHED);
}

void osn_node_free(osn_node *node) {
    if (!node)
        return;
    osn_node_notify(node, OSN_NODE_DESTROYED);
    node->listener = NULL;
    while (node->first_child)
        osn_node_link(node->first_child, NULL);
    if (node->parent)
        unlink_from_parent(node);
    osn_free(node->env, node->name);
    osn_free(node->env, node);
}

void osn_node_destroy(osn_node *node) {
    if (node && !node->role)
        osn_node_free(node);
}

void osn_node_destroy_tree(osn_node *node) {
    if (!node || node->role)
        return;
    for (osn_node *at = node; at;) {
        osn_node *child = at->first_child;
        if (child && child->role) {
            osn_node_link(child, NULL);
        } else if (child) {
            at = child;
        } else {
            osn_node *parent = at == node ? NULL : at->parent;
            osn_node_free(at);
            at = parent;
        }
    }
}

osn_node *osn_node_walk(const osn_node *top, const osn_node *at, bool descend) {
    if (descend && at->first_child)
        return at->first_child;
    while (at != top && !at->next)
        at = at->parent;
    return at == top ? NULL : at->next;
}

bool osn_node_contains(const osn_node *node, const osn_node *other) {
    /* The climb from `other` is no longer than `node`'s tree is large. Walking both in step costs
     * the smaller of the two, so a long chain joins quickly in any order. */
    for (const osn_node *below = node; other && below; other = other->parent) {
        if (other == node)
            return true;
        below = osn_node_walk(node, below, true);
    }
    return false;
}

bool osn_node_set_parent(osn_node *node, osn_node *parent, osn_error *error) {
    if (node->role && node->role->fixed)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "'%s' is a bone: its skeleton sets its parent",
                        node->name);
    if (parent && osn_node_contains(node, parent))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "putting '%s' under '%s' would make a ring",
                        node->name, parent->name);
    osn_node_link(node, parent);
    return true;
}

const char *osn_node_name(const osn_node *node) {
    return node->name;
}

int osn_node_bone_handle(const osn_node *node) {
    return node->handle;
}

static void reveal_children(const osn_node *node) {
    if (node->role && node->role->reveal)
        node->role->reveal(node->owner);
}

/* Only a bone can have a parent or siblings that were left out. */
static void reveal_family(const osn_node *node) {
    if (node->role && node->role->fixed)
        reveal_children(node);
}

osn_node *osn_node_parent(const osn_node *node) {
    reveal_family(node);
    return shown_parent(node);
}

size_t osn_node_child_count(const osn_node *node) {
    reveal_children(node);
    return node->child_count;
}

osn_node *osn_node_child(const osn_node *node, size_t index) {
    reveal_children(node);
    osn_node *child = node->first_child;
    for (; child && index; index--)
        child = child->next;
    return child;
}

osn_node *osn_node_next_sibling(const osn_node *node) {
    reveal_family(node);
    return node->next;
}

osn_node *osn_node_find_child(const osn_node *node, const char *name) {
    osn_node *child = osn_node_child(node, 0);
    while (child && strcmp(child->name, name) != 0)
        child = child->next;
    return child;
}

void osn_node_set_listener(osn_node *node, osn_node_listener_fn *listener, void *user) {
    /* An instance's bone gets its real parent when the tree is revealed. Do that now, or the
     * listener would later be told of a change of parent. */
    reveal_family(node);
    node->listener = listener;
    node->listener_user = user;
}

void *osn_node_user_data(const osn_node *node) {
    return node->user_data;
}

void osn_node_set_user_data(osn_node *node, void *data) {
    node->user_data = data;
}
