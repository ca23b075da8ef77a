/* Names for bones, submeshes, materials, poses and clips. */
#include "exchange/scene/convert.h"

#include <stdio.h>

/* A line end closes a name in Ogre's binary files, and XML has no other control character. */
static void append_printable(osn_buffer *text, const char *name) {
    for (; *name; name++)
        osn_buffer_append(text, (unsigned char)*name < ' ' ? " " : name, 1);
}

static void append_number(osn_buffer *text, size_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "_%zu", number);
    osn_buffer_append_text(text, digits);
}

const char *osn_convert_name(osn_conversion *job, osn_names *taken, const char *name,
                             const char *fallback, size_t number) {
    osn_buffer text = {.env = job->env};
    const char *made;
    size_t tries = !*name;
    do {
        text.size = 0;
        append_printable(&text, *name ? name : fallback);
        if (tries > 0)
            append_number(&text, number);
        if (tries > 1)
            append_number(&text, tries);
        tries++;
        made = osn_buffer_text(&text);
    } while (made && taken && osn_names_find(taken, made) != OSN_ABSENT);
    if (made)
        made = osn_scene_text(job->scene, made, text.size, job->error);
    else
        osn_error_set(job->error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&text);
    return made && (!taken || osn_names_put(taken, job->env, made, 0, job->error)) ? made : NULL;
}
