#include "edit/fit/names.h"

#include "base/text/ascii.h"

#include <string.h>

enum { BLENDER_NAME_BYTES = 63, AMBIGUOUS = INT32_MAX };

typedef struct spelling {
    char text[BLENDER_NAME_BYTES + 1];
} spelling;

/* ASCII letters and digits, with one underscore for each run of anything else. */
static spelling respell(const char *name, size_t length) {
    spelling plain = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < length && i < BLENDER_NAME_BYTES; i++) {
        char c = name[i];
        if ((c >= '0' && c <= '9') || osn_is_letter(c))
            plain.text[count++] = c;
        else if (!count || plain.text[count - 1] != '_')
            plain.text[count++] = '_';
    }
    return plain;
}

bool osn_name_index_add(osn_name_index *index, const char *name, size_t value, osn_error *error) {
    const osn_env *env = index->env;
    if (osn_names_find(&index->exact, name) != OSN_ABSENT)
        return true;
    char *plain;
    if (!OSN_RESERVE(env, index->spellings, index->capacity, index->count + 1, error) ||
        !(plain = osn_string_copy(env, respell(name, strlen(name)).text, error)))
        return false;
    index->spellings[index->count++] = plain;
    /* A name in another script is all underscore, which says nothing. */
    bool ambiguous = osn_names_find(&index->respelled, plain) != OSN_ABSENT || !strcmp(plain, "_");
    return osn_names_put(&index->exact, env, name, value, error) &&
           osn_names_put(&index->respelled, env, plain, ambiguous ? AMBIGUOUS : value, error);
}

size_t osn_name_index_find(const osn_name_index *index, const char *name) {
    size_t value = osn_names_find(&index->exact, name);
    if (value == OSN_ABSENT)
        value = osn_names_find(&index->respelled, respell(name, strlen(name)).text);
    return value == AMBIGUOUS ? OSN_ABSENT : value;
}

void osn_name_index_free(osn_name_index *index) {
    osn_names_free(&index->exact, index->env);
    osn_names_free(&index->respelled, index->env);
    for (size_t i = 0; i < index->count; i++)
        osn_free(index->env, index->spellings[i]);
    osn_free(index->env, index->spellings);
}

/* The length of a name without the ".001" of a second copy. */
static size_t without_copy_number(const char *name) {
    size_t length = strlen(name);
    bool numbered =
        length > 4 && name[length - 4] == '.' && strspn(name + length - 3, "0123456789") == 3;
    return numbered ? length - 4 : length;
}

size_t osn_name_index_find_copy(const osn_name_index *index, const char *name) {
    size_t value = osn_name_index_find(index, name);
    if (value == OSN_ABSENT)
        value = osn_names_find(&index->respelled, respell(name, without_copy_number(name)).text);
    return value == AMBIGUOUS ? OSN_ABSENT : value;
}

bool osn_is_respelling(const char *edited, const char *original) {
    spelling wanted = respell(original, strlen(original));
    return !strcmp(respell(edited, strlen(edited)).text, wanted.text) ||
           !strcmp(respell(edited, without_copy_number(edited)).text, wanted.text);
}
