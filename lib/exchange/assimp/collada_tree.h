/* COLLADA as a tree, for what Assimp does not pass on. */
#ifndef OSN_EXCHANGE_ASSIMP_COLLADA_TREE_H
#define OSN_EXCHANGE_ASSIMP_COLLADA_TREE_H

#include "exchange/assimp/source.h"

#include <libxml/tree.h>

bool osn_dom_is(const xmlNode *node, const char *name);
const char *osn_dom_attribute(const xmlNode *node, const char *name); /* or "" */

/* The id that an attribute refers to. */
const char *osn_dom_reference(const xmlNode *node, const char *name);

/* Gives an element a name that Assimp does not read. */
bool osn_dom_hide(xmlNode *node, osn_error *error);

/* In document order below `top`, entering only animations, controllers and nodes. */
xmlNode *osn_dom_next(xmlNode *node, const xmlNode *top);

/* foreign_clips.c: fills `clips`, and gives each an <animation> of its own. */
bool osn_foreign_group_clips(osn_foreign *source, xmlDoc *document, osn_error *error);

#endif
