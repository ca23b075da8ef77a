#include "bake/bake.h"

#include "base/report.h"
#include "model/node/node.h"

typedef struct family {
    int first_child, next_sibling, index;
} family;

/* `families` is by handle plus one, so that the roots are the children of its first entry. */
static void describe_bones(const osn_skeleton *skeleton, family *families, osn_bone_desc *bones) {
    for (int entry = (int)skeleton->bone_count; entry > 0; entry--) {
        family *parent = &families[osn_skeleton_bone_parent(skeleton, entry - 1) + 1];
        families[entry].next_sibling = parent->first_child;
        parent->first_child = entry;
    }
    families[0].index = OSN_NO_BONE;
    for (int entry = families[0].first_child, index = 0; entry; index++) {
        const osn_node *node = skeleton->bones[entry - 1];
        families[entry].index = index;
        bones[index] = (osn_bone_desc){node->name,
                                       node->handle,
                                       families[node->parent->handle + 1].index,
                                       node->inherits_orientation,
                                       node->inherits_scale,
                                       node->initial};
        int next = families[entry].first_child;
        for (; entry && !next; entry = osn_skeleton_bone_parent(skeleton, entry - 1) + 1)
            next = families[entry].next_sibling;
        entry = next;
    }
}

const osn_rig *osn_bake_rig(const osn_skeleton *skeleton, osn_error *error) {
    const osn_env *env = &skeleton->env;
    size_t count = skeleton->bone_count;
    family *families = osn_alloc_zero(env, count + 1, sizeof *families, error);
    osn_bone_desc *bones = families ? osn_alloc(env, count, sizeof *bones, error) : NULL;
    const osn_rig *rig = NULL;
    if (bones) {
        describe_bones(skeleton, families, bones);
        rig = osn_rig_create(env, bones, count, error);
        if (!rig)
            osn_error_prefix(error, "%s", skeleton->name);
    }
    osn_free(env, bones);
    osn_free(env, families);
    return rig;
}
