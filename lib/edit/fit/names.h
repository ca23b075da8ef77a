/* Finds a name again after an editor or a format has respelled it. Blender cuts names at 63 bytes,
 * COLLADA replaces punctuation, glTF needs UTF-8, and FBX puts its object's name in front. */
#ifndef OSN_EDIT_FIT_NAMES_H
#define OSN_EDIT_FIT_NAMES_H

#include "base/names.h"
#include "edit/fit/exported.h"

/* Zero, with `env` set, is an empty index. It borrows the names. */
typedef struct osn_name_index {
    const osn_env *env;
    osn_names exact, respelled;
    char **spellings;
    size_t count, capacity;
} osn_name_index;

/* Of two equal names the first stays. Two that are respelled alike are found only exactly. */
bool osn_name_index_add(osn_name_index *index, const char *name, size_t value, osn_error *error);
size_t osn_name_index_find(const osn_name_index *index, const char *name); /* or OSN_ABSENT */

/* The same, but the name may also have the ".001" of a second copy after it. */
size_t osn_name_index_find_copy(const osn_name_index *index, const char *name);
void osn_name_index_free(osn_name_index *index);

/* Whether `edited` is `original` respelled, perhaps with the ".001" of a second copy after it. */
bool osn_is_respelling(const char *edited, const char *original);

#endif
