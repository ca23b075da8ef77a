/* The names that clips come back with. Blender calls an imported clip "Walk_Armature", after the
 * object that plays it, and its FBX export makes that "Armature|Walk_Armature". */
#include "edit/fit/fit.h"

#include <string.h>

enum { LONGEST_NAME = 255, BLENDER_NAME_BYTES = 63 };

/* Whether the text, which an editor may have `cut` short, names one of the file's objects. */
static bool is_object(const osn_fit *fit, const char *text, const char *clip, bool cut) {
    size_t length = strlen(text);
    if (strchr(clip, '|') && !strncmp(clip, text, length) && (cut || clip[length] == '|'))
        return true;
    if (!strncmp(text, "Armature", length + !cut) || !strcmp(text, OSN_ROOT_LABEL))
        return true;
    return fit->edited.mesh && osn_mesh_find_submesh(fit->edited.mesh, text);
}

static size_t find_action(const osn_fit *fit, const osn_name_index *originals, const char *action,
                          const char *clip) {
    size_t found = osn_name_index_find(originals, action), length = strlen(action);
    if (length > LONGEST_NAME)
        return found;
    char stem[LONGEST_NAME + 1];
    memcpy(stem, action, length + 1);
    for (char *bar; found == OSN_ABSENT && (bar = strrchr(stem, '_'));) {
        *bar = 0;
        if (is_object(fit, action + (bar - stem) + 1, clip, length == BLENDER_NAME_BYTES))
            found = osn_name_index_find(originals, stem);
    }
    return found;
}

size_t osn_fit_find_clip(const osn_fit *fit, const osn_name_index *originals, const char *name) {
    size_t found = find_action(fit, originals, name, name);
    for (const char *bar = name; found == OSN_ABSENT && (bar = strchr(bar, '|'));)
        found = find_action(fit, originals, ++bar, name);
    return found;
}

const char *osn_fit_shown_name(const osn_fit *fit, const char *name) {
    const char *bar = strchr(name, '|');
    char object[LONGEST_NAME + 1] = {0};
    if (!bar || !bar[1] || bar - name > LONGEST_NAME || !fit->edited.skeleton)
        return name;
    memcpy(object, name, (size_t)(bar - name));
    bool known = osn_skeleton_find_bone(fit->edited.skeleton, object) != OSN_NO_BONE ||
                 is_object(fit, object, "", false);
    return known ? bar + 1 : name;
}

const char *osn_fit_clip_name(const osn_fit *fit, const char *name) {
    size_t found = osn_fit_find_clip(fit, &fit->clip_names, name);
    return found == OSN_ABSENT ? osn_fit_shown_name(fit, name) : fit->clips[found].name;
}
