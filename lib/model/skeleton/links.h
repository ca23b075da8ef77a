/* The graph of links between skeletons. Links may form rings, and a ring can only be walked or
 * collected as a whole, so one lock guards every skeleton's links. No frame takes it. */
#ifndef OSN_MODEL_SKELETON_LINKS_H
#define OSN_MODEL_SKELETON_LINKS_H

#include "model/skeleton/skeleton.h"

/* A thread may take the lock again while it holds it. */
void osn_links_lock(void);
void osn_links_unlock(void);

/* The rest need the lock. */

/* Chains through next_forward the skeleton and all that it can play from, in playing order, with
 * their reached_by, reached_scale and reached_depth. The chain lasts until the next such walk. */
osn_skeleton *osn_links_forward(const osn_skeleton *skeleton);

/* Chains through next_backward the skeleton and all whose links lead to it. */
osn_skeleton *osn_links_backward(osn_skeleton *skeleton);

/* Moves a link out of its owner's array and back in. It keeps its target alive meanwhile. */
osn_link_record *osn_link_take(osn_skeleton *skeleton, size_t index);
void osn_link_restore(osn_link_record *link, size_t index);
void osn_link_free(osn_link_record *link);

/* Exchanges bones, animations and links. */
void osn_skeleton_swap(osn_skeleton *a, osn_skeleton *b);

/* For links.c: ends a skeleton whose links have no targets. */
void osn_skeleton_free(osn_skeleton *skeleton);

#endif
