#include "edit/retarget/bone_map.h"

#include "base/report.h"
#include "edit/retarget/humanoid.h"
#include "model/skeleton/skeleton.h"

#include <string.h>

osn_bone_map *osn_bone_map_create(const char *name, const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_bone_map *map = osn_alloc_zero(&env, 1, sizeof *map, error);
    if (!map)
        return NULL;
    map->env = env;
    map->name = osn_string_copy(&env, name ? name : "bone map", error);
    if (map->name)
        return map;
    osn_free(&env, map);
    return NULL;
}

void osn_bone_map_destroy(osn_bone_map *map) {
    if (!map)
        return;
    for (size_t i = 0; i < map->count; i++) {
        osn_free(&map->env, map->pairs[i].source);
        osn_free(&map->env, map->pairs[i].target);
    }
    osn_free(&map->env, map->pairs);
    osn_names_free(&map->sources, &map->env);
    osn_free(&map->env, map->name);
    osn_free(&map->env, map);
}

static bool check_repeat(const osn_bone_pair *old, const char *target, osn_error *error) {
    if (old->target && target ? !strcmp(old->target, target) : old->target == target)
        return true;
    if (!old->target)
        return osn_fail(error, OSN_ERROR_EXISTS, "'%s' is already left out", old->source);
    return osn_fail(error, OSN_ERROR_EXISTS, "'%s' is already mapped to '%s'", old->source,
                    old->target);
}

bool osn_bone_map_add_pair(osn_bone_map *map, osn_bone_pair pair, osn_error *error) {
    const osn_env *env = &map->env;
    if (!osn_check_name(env, "bone", pair.source, error) ||
        (pair.target && !osn_check_name(env, "bone", pair.target, error)))
        return false;
    size_t old = osn_names_find(&map->sources, pair.source);
    if (old != OSN_ABSENT)
        return check_repeat(&map->pairs[old], pair.target, error);
    if (!OSN_RESERVE(env, map->pairs, map->capacity, map->count + 1, error))
        return false;

    char *source = osn_string_copy(env, pair.source, error);
    char *target = source && pair.target ? osn_string_copy(env, pair.target, error) : NULL;
    if (!source || (pair.target && !target) ||
        !osn_names_put(&map->sources, env, source, map->count, error)) {
        osn_free(env, source);
        osn_free(env, target);
        return false;
    }
    map->pairs[map->count++] = (osn_bone_pair){source, target, pair.line};
    return true;
}

bool osn_bone_map_add(osn_bone_map *map, const char *source, const char *target, osn_error *error) {
    return osn_bone_map_add_pair(map, (osn_bone_pair){source, target, 0}, error);
}

size_t osn_bone_map_count(const osn_bone_map *map) {
    return map->count;
}

osn_bone_pair osn_bone_map_pair(const osn_bone_map *map, size_t index) {
    return index < map->count ? map->pairs[index] : (osn_bone_pair){0};
}

bool osn_bone_map_names(const osn_bone_map *map, const char *source) {
    return map && osn_names_find(&map->sources, source) != OSN_ABSENT;
}

typedef struct matching {
    const osn_bone_map *map;
    const osn_skeleton *target, *source;
    int *handles;
    int *sources;   /* the other way round */
    bool names_lie; /* they are mere numbers, which two rigs share by chance */
} matching;

static bool take_pair(matching *m, const osn_bone_pair *pair, int from, osn_error *error) {
    int to = osn_skeleton_find_bone(m->target, pair->target);
    if (to == OSN_NO_BONE)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "the target has no bone '%s'", pair->target);
    if (m->sources[to] != OSN_NO_BONE)
        return osn_fail(error, OSN_ERROR_EXISTS, "'%s' and '%s' are both mapped to '%s'",
                        osn_skeleton_bone_name(m->source, m->sources[to]), pair->source,
                        pair->target);
    m->handles[from] = to;
    m->sources[to] = from;
    return true;
}

static bool take_pairs(matching *m, osn_error *error) {
    const char *first_absent = NULL;
    size_t absent = 0;
    for (size_t i = 0; m->map && i < m->map->count; i++) {
        const osn_bone_pair *pair = &m->map->pairs[i];
        int from = osn_skeleton_find_bone(m->source, pair->source);
        if (from == OSN_NO_BONE) {
            first_absent = absent++ ? first_absent : pair->source;
        } else if (pair->target && !take_pair(m, pair, from, error)) {
            if (pair->line)
                osn_error_prefix(error, "%s:%zu", m->map->name, pair->line);
            return false;
        }
    }
    if (absent)
        osn_warn(&m->target->env, "%s: names %zu bone(s) that the source lacks, first '%s'",
                 m->map->name, absent, first_absent);
    return true;
}

/* Pairs the two bones if both exist and are free. */
static void offer(matching *m, int from, int to) {
    if (from == OSN_NO_BONE || to == OSN_NO_BONE || m->handles[from] != OSN_NO_BONE ||
        m->sources[to] != OSN_NO_BONE ||
        osn_bone_map_names(m->map, osn_skeleton_bone_name(m->source, from)))
        return;
    m->handles[from] = to;
    m->sources[to] = from;
}

/* Spines differ in length. The top bones pair, since they carry the arms; then the lowest; and the
 * rest by how far up they are. */
static void offer_spines(matching *m, const osn_humanoid *from, const osn_humanoid *to) {
    int from_top = from->spine_count - 1, to_top = to->spine_count - 1;
    if (from_top < 0 || to_top < 0)
        return;
    offer(m, from->spine[from_top], to->spine[to_top]);
    for (int i = 0; i < to_top && from_top > 0; i++)
        offer(m, from->spine[(2 * i * from_top + to_top - 1) / (2 * to_top)], to->spine[i]);
}

static int namesake(const matching *m, int from) {
    return osn_skeleton_find_bone(m->target, osn_skeleton_bone_name(m->source, from));
}

/* Whether most bones have a namesake, and each of those hangs from its parent's. */
static bool are_one_rig(const matching *m) {
    int count = osn_skeleton_bone_count(m->source), shared = 0;
    for (int from = 0; from < count; from++) {
        int to = namesake(m, from), parent = osn_skeleton_bone_parent(m->source, from);
        if (to == OSN_NO_BONE)
            continue;
        shared++;
        int above = parent == OSN_NO_BONE ? OSN_NO_BONE : namesake(m, parent);
        if (above != OSN_NO_BONE && above != osn_skeleton_bone_parent(m->target, to))
            return false;
    }
    return 2 * shared > count;
}

static bool offer_humanoids(matching *m, osn_error *error) {
    osn_humanoid from, to;
    if (!osn_humanoid_guess(&from, m->source, &m->target->env, error) ||
        !osn_humanoid_guess(&to, m->target, &m->target->env, error))
        return false;
    if (from.by_shape || to.by_shape) {
        if (are_one_rig(m))
            return true;
        m->names_lie = from.by_shape && to.by_shape;
    }
    for (int role = 0; role < OSN_ROLE_COUNT; role++)
        offer(m, from.bones[role], to.bones[role]);
    offer_spines(m, &from, &to);
    return true;
}

bool osn_bone_map_resolve(const osn_bone_map *map, osn_bone_match others,
                          const osn_skeleton *target, const osn_skeleton *source, int *handles,
                          osn_error *error) {
    if ((unsigned)others > OSN_MATCH_NONE)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "unknown way to match bones");
    int source_count = osn_skeleton_bone_count(source);
    int target_count = osn_skeleton_bone_count(target);
    matching m = {map,
                  target,
                  source,
                  handles,
                  osn_alloc(&target->env, target->bone_count, sizeof(int), error),
                  false};
    if (!m.sources)
        return false;
    for (int bone = 0; bone < source_count; bone++)
        handles[bone] = OSN_NO_BONE;
    for (int bone = 0; bone < target_count; bone++)
        m.sources[bone] = OSN_NO_BONE;

    bool ok = take_pairs(&m, error) && (others != OSN_MATCH_HUMANOID || offer_humanoids(&m, error));
    for (int bone = 0; ok && others != OSN_MATCH_NONE && !m.names_lie && bone < source_count;
         bone++) {
        if (others != OSN_MATCH_HANDLE)
            offer(&m, bone, namesake(&m, bone));
        else if (bone < target_count)
            offer(&m, bone, bone);
    }
    osn_free(&target->env, m.sources);
    return ok;
}
