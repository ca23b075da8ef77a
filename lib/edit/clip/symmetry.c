#include "edit/clip/symmetry.h"

#include "base/report.h"
#include "base/text/ascii.h"

#include <math.h>
#include <string.h>

/* Pairing by place compares each sibling with each, so it gives up on a larger family. */
enum { MOST_SIBLINGS = 256 };

static const osn_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static const char *const SIDES[][2] = {{"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"},
                                       {"Lf", "Rt"},      {"lf", "rt"},      {"Lt", "Rt"},
                                       {"lt", "rt"},      {"L", "R"},        {"l", "r"}};

typedef struct finder {
    osn_symmetry *symmetry;
    const osn_skeleton *skeleton;
    const osn_flat_rig *rig;
    bool *settled; /* by the map or by name */
    int *sizes;    /* of each bone's subtree */
} finder;

osn_vec3 osn_bone_vector(const osn_flat_rig *rig, int bone) {
    const osn_flat_bone *flat = &rig->bones[bone];
    return flat->parent == OSN_NO_BONE
               ? flat->model.position
               : osn_vec3_sub(flat->model.position, rig->bones[flat->parent].model.position);
}

static void pair_up(osn_symmetry *symmetry, int a, int b) {
    symmetry->bones[a].partner = b;
    if (b != OSN_NO_BONE)
        symmetry->bones[b].partner = a;
}

static void settle(finder *f, int a, int b) {
    pair_up(f->symmetry, a, b);
    f->settled[a] = f->settled[b == OSN_NO_BONE ? a : b] = true;
}

static bool pair_by_map(finder *f, const osn_bone_map *map, osn_error *error) {
    for (size_t i = 0; map && i < osn_bone_map_count(map); i++) {
        osn_bone_pair pair = osn_bone_map_pair(map, i);
        int a = osn_skeleton_find_bone(f->skeleton, pair.source);
        int b = pair.target ? osn_skeleton_find_bone(f->skeleton, pair.target) : OSN_NO_BONE;
        if (a == OSN_NO_BONE || (pair.target && b == OSN_NO_BONE))
            return osn_fail(error, OSN_ERROR_NOT_FOUND, "the map names '%s', which is no bone",
                            a == OSN_NO_BONE ? pair.source : pair.target);
        bool taken = f->settled[a] || (pair.target && f->settled[b]);
        if (taken && !(f->settled[a] && f->symmetry->bones[a].partner == b))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "the map gives '%s' two partners",
                            f->settled[a] ? pair.source : pair.target);
        settle(f, a, b);
    }
    return true;
}

/* Which word for the left side starts at `at`, or NULL. */
static const char *const *left_word_at(const char *at) {
    for (size_t i = 0; i < OSN_COUNT_OF(SIDES); i++)
        if (strncmp(at, SIDES[i][0], strlen(SIDES[i][0])) == 0)
            return SIDES[i];
    return NULL;
}

/* Writes the name with the left at `only` changed to right. With NULL, that is done to each "left"
 * and to each short form that stands alone, as in "L_hand_left". */
static void swap_side(const char *name, const char *only, char *out) {
    for (const char *at = name; *at;) {
        const char *const *words = !only || at == only ? left_word_at(at) : NULL;
        size_t length = words ? strlen(words[0]) : 1;
        bool alone = (at == name || !osn_is_letter(at[-1])) && !osn_is_letter(at[length]);
        if (words && (only || length > 2 || alone)) {
            memcpy(out, words[1], strlen(words[1]));
            out += strlen(words[1]);
            at += length;
        } else {
            *out++ = *at++;
        }
    }
    *out = '\0';
}

static bool try_name(finder *f, int bone, const char *only, char *buffer) {
    swap_side(osn_skeleton_bone_name(f->skeleton, bone), only, buffer);
    int other = osn_skeleton_find_bone(f->skeleton, buffer);
    if (other == OSN_NO_BONE || other == bone || f->settled[other])
        return false;
    settle(f, bone, other);
    return true;
}

/* Any L may be the side, as in "lfemur" and "ArmL": the proof is that the other name exists. */
static bool pair_by_name(finder *f, int bone, osn_error *error) {
    const char *name = osn_skeleton_bone_name(f->skeleton, bone);
    char *buffer = osn_alloc(f->rig->env, strlen(name) + 1, 2, error);
    bool found = !buffer || try_name(f, bone, NULL, buffer);
    for (const char *at = name; !found && *at; at++)
        found = left_word_at(at) && try_name(f, bone, at, buffer);
    osn_free(f->rig->env, buffer);
    return buffer != NULL;
}

/* The unpaired bone among `first` and its siblings that lies where the mirror puts `bone`. */
static int find_by_place(const finder *f, int bone, int first, osn_vec3 normal) {
    const osn_symmetry_bone *bones = f->symmetry->bones;
    osn_vec3 own = osn_bone_vector(f->rig, bone), image = osn_reflect(own, normal);
    /* It must fit better than the bone does itself, or bones in the middle would pair. */
    float least = 0.2f * osn_vec3_length(own);
    if (f->rig->bones[bone].parent == OSN_NO_BONE ||
        !osn_symmetry_is_paired(f->symmetry, f->rig->bones[bone].parent))
        least = fminf(least, osn_vec3_length(osn_vec3_sub(own, image)) / 2);
    int best = OSN_NO_BONE, seen = 0;
    for (int other = first; other != OSN_NO_BONE && seen++ < MOST_SIBLINGS;
         other = bones[other].next_sibling) {
        float gap = osn_vec3_length(osn_vec3_sub(osn_bone_vector(f->rig, other), image));
        /* One hand may hold a weapon's bones, so sizes may differ if the places fit better. */
        bool alike = f->sizes[other] <= 2 * f->sizes[bone] && f->sizes[bone] <= 2 * f->sizes[other];
        if (f->sizes[other] != f->sizes[bone])
            gap = 2 * gap + 0.01f * osn_vec3_length(own);
        if (other != bone && !f->settled[other] && bones[other].partner == other && alike &&
            gap < least) {
            least = gap;
            best = other;
        }
    }
    return best;
}

static bool is_only_child(const finder *f, int bone) {
    return f->sizes[f->rig->bones[bone].parent] == f->sizes[bone] + 1;
}

/* Pairs what is not settled, from the top down, and returns the number of all pairs. */
static int pair_by_place(finder *f, int first_root, osn_vec3 normal) {
    osn_symmetry_bone *bones = f->symmetry->bones;
    for (int bone = 0; bone < f->rig->count; bone++)
        bones[bone].partner = f->settled[bone] ? bones[bone].partner : bone;
    int paired = 0;
    for (int i = 0; i < f->rig->count; i++) {
        int bone = f->rig->order[i], parent = f->rig->bones[bone].parent;
        int across = parent == OSN_NO_BONE ? OSN_NO_BONE : bones[parent].partner;
        if (!f->settled[bone] && bones[bone].partner == bone) {
            int first = parent == OSN_NO_BONE   ? first_root
                        : across == OSN_NO_BONE ? OSN_NO_BONE
                                                : bones[across].first_child;
            bool sided = across != parent;
            /* The two sides may be posed differently, but a limb goes on in only one way. */
            bool goes_on = sided && first != OSN_NO_BONE && is_only_child(f, bone) &&
                           is_only_child(f, first) && !f->settled[first];
            int other = goes_on ? first : find_by_place(f, bone, first, normal);
            if (other != OSN_NO_BONE || sided)
                pair_up(f->symmetry, bone, other);
        }
        paired += osn_symmetry_is_paired(f->symmetry, bone);
    }
    return paired / 2;
}

/* Where limbs start, their pairs lie apart across the mirror whatever the pose is. Returns which
 * axis that is, or -1 without settled pairs. */
static int axis_of_pairs(const finder *f) {
    float spread[3] = {0};
    for (int bone = 0; bone < f->rig->count; bone++) {
        if (!osn_symmetry_is_paired(f->symmetry, bone))
            continue;
        int parent = f->rig->bones[bone].parent;
        bool starts = parent == OSN_NO_BONE || !osn_symmetry_is_paired(f->symmetry, parent);
        osn_vec3 apart =
            osn_vec3_sub(f->rig->bones[bone].model.position,
                         f->rig->bones[f->symmetry->bones[bone].partner].model.position);
        for (int axis = 0; axis < 3; axis++)
            spread[axis] += fabsf(osn_vec3_dot(apart, AXES[axis])) * (starts ? 1 : 0.01f);
    }
    int best = spread[1] > spread[0] ? 1 : 0;
    best = spread[2] > spread[best] ? 2 : best;
    return spread[best] > 0 ? best : -1;
}

static osn_vec3 guess_normal(finder *f, int first_root) {
    int best = axis_of_pairs(f);
    if (best >= 0)
        return AXES[best];
    int most = -1;
    for (int axis = 0; axis < 3; axis++) {
        int pairs = pair_by_place(f, first_root, AXES[axis]);
        if (pairs > most) {
            most = pairs;
            best = axis;
        }
    }
    return AXES[best];
}

/* Returns the first bone without a parent. */
static int link_children(osn_symmetry_bone *bones, const osn_flat_rig *rig) {
    int first_root = OSN_NO_BONE;
    for (int bone = 0; bone < rig->count; bone++)
        bones[bone] = (osn_symmetry_bone){bone, OSN_NO_BONE, OSN_NO_BONE};
    for (int bone = rig->count; bone-- > 0;) {
        int parent = rig->bones[bone].parent;
        int *first = parent == OSN_NO_BONE ? &first_root : &bones[parent].first_child;
        bones[bone].next_sibling = *first;
        *first = bone;
    }
    return first_root;
}

static bool find(finder *f, const osn_mirror_options *options, osn_error *error) {
    int first_root = link_children(f->symmetry->bones, f->rig);
    osn_flat_rig_count_below(f->rig, f->sizes);
    if (!pair_by_map(f, options->pairs, error))
        return false;
    for (int bone = 0; bone < f->rig->count; bone++)
        if (!f->settled[bone] && !pair_by_name(f, bone, error))
            return false;
    osn_vec3 normal = osn_vec3_normalise(options->normal);
    f->symmetry->normal = osn_vec3_length(normal) > 0 ? normal : guess_normal(f, first_root);
    f->symmetry->pair_count = pair_by_place(f, first_root, f->symmetry->normal);
    return true;
}

bool osn_symmetry_find(osn_symmetry *symmetry, const osn_skeleton *skeleton,
                       const osn_flat_rig *rig, const osn_mirror_options *options,
                       osn_error *error) {
    size_t count = (size_t)rig->count;
    finder f = {.symmetry = symmetry, .skeleton = skeleton, .rig = rig};
    bool ok = (symmetry->bones = osn_alloc_zero(rig->env, count, sizeof *symmetry->bones, error)) &&
              (f.settled = osn_alloc_zero(rig->env, count, sizeof *f.settled, error)) &&
              (f.sizes = osn_alloc_zero(rig->env, count, sizeof *f.sizes, error)) &&
              find(&f, options, error);
    osn_free(rig->env, f.settled);
    osn_free(rig->env, f.sizes);
    return ok;
}
