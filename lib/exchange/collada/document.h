/* COLLADA as a tree, for what Assimp does not pass on. */
#ifndef OSN_EXCHANGE_COLLADA_DOCUMENT_H
#define OSN_EXCHANGE_COLLADA_DOCUMENT_H

#include "exchange/collada/collada.h"

#include <libxml/tree.h>

#define OSN_DOM_BLANKS " \t\r\n"

const char *osn_dom_text(const xmlNode *text); /* or "" */
bool osn_dom_is(const xmlNode *node, const char *name);
const char *osn_dom_attribute(const xmlNode *node, const char *name); /* or "" */

/* The id that an attribute refers to. */
const char *osn_dom_reference(const xmlNode *node, const char *name);

/* Gives an element a name that Assimp does not read. */
bool osn_dom_hide(xmlNode *node, osn_error *error);

/* In document order below `top`, entering only animations, controllers and nodes. */
xmlNode *osn_dom_next(xmlNode *node, const xmlNode *top);

/* clips.c: fills `clips`, and gives each an <animation> of its own. */
bool osn_collada_group_clips(osn_collada *file, xmlDoc *document, osn_error *error);

/* limits.c: refuses what would make Assimp pass the limits, or recurse without end. */
bool osn_collada_check_limits(osn_collada *file, xmlNode *root);

/* morphs.c: fills `morphs` and `targets`, and puts nodes in the place of morph controllers. */
bool osn_collada_lift_morphs(osn_collada *file, xmlNode *root);

#endif
