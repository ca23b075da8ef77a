/* Assimp copies a node for each <instance_node>, recurses on the tree, and reserves whatever an
 * element's count says. So the document is measured before Assimp sees it. */
#include "exchange/collada/document.h"

#include <stdlib.h>

enum { NODE_BYTES = 2048 }; /* about what Assimp takes for one */

/* A node with all that it holds and instances. */
typedef struct extent {
    xmlNode *node;
    uint64_t nodes; /* 0 until it is measured */
    size_t levels;
    bool open; /* it is being measured */
} extent;

typedef struct survey {
    osn_collada *file;
    osn_names ids;
    extent *extents;
    size_t count, capacity;
} survey;

static bool is_node(const xmlNode *node) {
    return osn_dom_is(node, "node") || osn_dom_is(node, "visual_scene");
}

static bool check_element(const osn_collada *file, const xmlNode *node, size_t depth) {
    if (depth > OSN_ASSIMP_LEVELS)
        return osn_fail(file->error, OSN_ERROR_LIMIT,
                        "line %ld: elements pass the limit of %d levels", xmlGetLineNo(node),
                        OSN_ASSIMP_LEVELS);
    const char *count = osn_dom_attribute(node, "count");
    return !*count || strtoull(count, NULL, 10) <= file->source_size ||
           osn_fail(file->error, OSN_ERROR_FORMAT,
                    "line %ld: the file is too short for a count of %s", xmlGetLineNo(node), count);
}

static bool check_elements(const osn_collada *file, const xmlNode *root) {
    size_t depth = 1;
    for (const xmlNode *node = root;;) {
        bool element = node->type == XML_ELEMENT_NODE;
        if (element && !check_element(file, node, depth))
            return false;
        if (element && node->children) {
            node = node->children;
            depth++;
            continue;
        }
        for (; node != root && !node->next; depth--)
            node = node->parent;
        if (node == root)
            return true;
        node = node->next;
    }
}

static bool list_nodes(survey *all, xmlNode *root) {
    const osn_collada *file = all->file;
    for (xmlNode *node = root; node; node = osn_dom_next(node, root)) {
        if (!is_node(node))
            continue;
        if (!OSN_RESERVE(file->env, all->extents, all->capacity, all->count + 1, file->error))
            return false;
        all->extents[all->count++] = (extent){.node = node};
    }
    for (size_t i = 0; i < all->count; i++)
        all->extents[i].node->_private = &all->extents[i];
    return true;
}

static bool is_in_library(const xmlNode *node) {
    return osn_dom_is(node, "visual_scene") || osn_dom_is(node->parent, "library_nodes");
}

/* As in Assimp, a reference means the last such id in a library, or else the first node of a scene
 * with that id or name. */
static bool list_ids(survey *all) {
    const osn_collada *file = all->file;
    bool ok = true;
    for (size_t i = all->count; ok && i-- > 0;) {
        const xmlNode *node = all->extents[i].node, *top = node;
        while (is_node(top->parent))
            top = top->parent;
        ok =
            !osn_dom_is(top, "visual_scene") ||
            (osn_names_put(&all->ids, file->env, osn_dom_attribute(node, "name"), i, file->error) &&
             osn_names_put(&all->ids, file->env, osn_dom_attribute(node, "id"), i, file->error));
    }
    for (size_t i = 0; ok && i < all->count; i++)
        ok = !is_in_library(all->extents[i].node) ||
             osn_names_put(&all->ids, file->env, osn_dom_attribute(all->extents[i].node, "id"), i,
                           file->error);
    return ok;
}

static extent *child_extent(const survey *all, const xmlNode *child) {
    if (!osn_dom_is(child, "instance_node"))
        return is_node(child) ? child->_private : NULL;
    size_t at = osn_names_find(&all->ids, osn_dom_reference(child, "url"));
    return at == OSN_ABSENT ? NULL : &all->extents[at];
}

/* It recurses no deeper than OSN_ASSIMP_LEVELS. */
static bool measure(const survey *all, extent *whole, size_t level) {
    const osn_collada *file = all->file;
    long line = xmlGetLineNo(whole->node);
    if (whole->open)
        return osn_fail(file->error, OSN_ERROR_FORMAT, "line %ld: node \"%s\" instances itself",
                        line, osn_dom_attribute(whole->node, "id"));
    if (level + whole->levels > OSN_ASSIMP_LEVELS)
        return osn_fail(file->error, OSN_ERROR_LIMIT, "line %ld: nodes pass the limit of %d levels",
                        line, OSN_ASSIMP_LEVELS);
    if (whole->nodes)
        return true;
    *whole = (extent){whole->node, 1, 1, true};
    for (const xmlNode *child = whole->node->children; child; child = child->next) {
        extent *part = child_extent(all, child);
        if (!part)
            continue;
        if (!measure(all, part, level + 1))
            return false;
        whole->nodes += part->nodes;
        whole->levels = part->levels >= whole->levels ? part->levels + 1 : whole->levels;
        if (whole->nodes > all->count + OSN_MAX_BONES ||
            whole->nodes > file->scene->bytes_left / NODE_BYTES)
            return osn_fail(file->error, OSN_ERROR_LIMIT,
                            "line %ld: the nodes that this one instances pass the limit", line);
    }
    whole->open = false;
    return true;
}

bool osn_collada_check_limits(osn_collada *file, xmlNode *root) {
    survey all = {.file = file};
    bool ok = check_elements(file, root) && list_nodes(&all, root) && list_ids(&all);
    for (size_t i = 0; ok && i < all.count; i++)
        ok = measure(&all, &all.extents[i], 0);
    for (size_t i = 0; i < all.count; i++)
        all.extents[i].node->_private = NULL;
    osn_free(file->env, all.extents);
    osn_names_free(&all.ids, file->env);
    return ok;
}
