/* The inside of a node. */
#ifndef OSN_MODEL_NODE_H
#define OSN_MODEL_NODE_H

#include "base/env.h"
#include "math/inherit.h"

#include <ossein/node.h>

#include <stdatomic.h>

/* What a skeleton or an instance says of the nodes that it owns. */
typedef struct osn_node_role {
    bool hidden;                                   /* not shown as its children's parent */
    bool fixed;                                    /* its parent is its owner's to choose */
    void (*edited)(void *owner);                   /* the initial state or a flag changed */
    osn_transform (*local)(const osn_node *node);  /* stands in for `local`: read-only */
    osn_transform (*derive)(const osn_node *node); /* stands in for inheriting from the parent */
    /* Makes the nodes around it that were left out, before anyone looks for them. */
    void (*reveal)(void *owner);
} osn_node_role;

/* What a frame reads comes first. */
struct osn_node {
    osn_node *parent, *first_child, *next;
    osn_node *path;            /* the way back down while stale ancestors are refreshed */
    const osn_node_role *role; /* NULL for a plain node */
    void *owner;
    osn_node_listener_fn *listener;
    bool inherits_orientation, inherits_scale;
    bool stale; /* `derived` is out of date, and so is every descendant's */
    /* Some descendant may be stale. Instances under one node set it from several threads. */
    atomic_bool stale_below;
    int handle;
    osn_transform derived, local, initial;
    const osn_env *env;
    char *name;
    osn_node *last_child, *previous;
    size_t child_count;
    void *listener_user, *user_data;
};
enum { OSN_NODE_HOT_BYTES = offsetof(osn_node, initial) };

/* A node that borrows its owner's environment. */
osn_node *osn_node_new(const osn_env *env, const char *name, const osn_node_role *role, void *owner,
                       osn_error *error);
void osn_node_free(osn_node *node);

/* Moves a node without any check; `parent` may be NULL. */
void osn_node_link(osn_node *node, osn_node *parent);

/* Moves a node to the front of its siblings. */
void osn_node_put_first(osn_node *node);

size_t osn_node_memory(const osn_node *node);

/* Whether `other` is `node` or lies below it. */
bool osn_node_contains(const osn_node *node, const osn_node *other);

/* The next node of a walk over `top`'s tree, parents first; with `descend` false it passes over the
 * nodes below `at`. NULL at the end. */
osn_node *osn_node_walk(const osn_node *top, const osn_node *at, bool descend);

/* Records that the node's derived transform, and those below it, are out of date. */
void osn_node_mark_stale(osn_node *node);

void osn_node_notify(osn_node *node, osn_node_event event);

#endif
