/* A map that loads must come back from its own text, and carry a clip between rigs of its names. */
#include "edit/retarget/bone_map.h"
#include "fuzz/support.h"

#include <string.h>

enum { MOST_BONES = 16 };

static bool same_name(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void save_again(const osn_bone_map *map) {
    osn_error error;
    osn_bytes text;
    fuzz_require(osn_bone_map_write(map, &text, &error), "it can be written", &error);
    osn_bone_map *again = osn_bone_map_read(text.data, text.size, NULL, NULL, &error);
    fuzz_require(again != NULL, "what was written loads", &error);
    for (size_t i = 0; i <= osn_bone_map_count(map); i++) {
        osn_bone_pair old = osn_bone_map_pair(map, i), new = osn_bone_map_pair(again, i);
        fuzz_require(same_name(old.source, new.source) && same_name(old.target, new.target),
                     "pairs come back", NULL);
    }
    osn_bone_map_destroy(again);
    osn_bytes_release(&text);
}

/* A tree with the first names of one side of the map. */
static osn_skeleton *make_rig(const osn_bone_map *map, bool targets) {
    osn_error error;
    osn_options options = fuzz_options();
    osn_skeleton *skeleton = osn_skeleton_create("rig", &options, &error);
    fuzz_require(skeleton != NULL, "a skeleton is made", &error);
    for (size_t i = 0; i < MOST_BONES; i++) {
        osn_bone_pair pair = osn_bone_map_pair(map, i);
        const char *name = targets ? pair.target : pair.source;
        int count = osn_skeleton_bone_count(skeleton);
        osn_transform binding = {{(float)(i % 3) - 1, targets ? 2 : 1, 0}, {1, 0, 0, 0}, {1, 1, 1}};
        if (name)
            osn_skeleton_add_bone(skeleton, name, count ? count / 2 : OSN_NO_BONE, &binding, NULL);
    }
    return skeleton;
}

/* Merging and retargeting fail when the map leaves every bone out. */
static void carry_clip(const osn_bone_map *map, osn_skeleton *target, osn_skeleton *source,
                       size_t choice) {
    fuzz_add_clip(source);
    osn_merge_options merge = {.map = map, .add_bones = choice % 2};
    osn_retarget_options retarget = {.map = map, .clips = {.prefix = "re"}};
    osn_skeleton_merge(target, source, &merge, NULL);
    osn_skeleton_retarget(target, source, &retarget, NULL);
    fuzz_use_skeleton(target, choice);
}

static void pair_bones(const osn_bone_map *map, size_t size) {
    osn_skeleton *source = make_rig(map, false), *target = make_rig(map, true);
    osn_error error;
    int handles[MOST_BONES];
    if (osn_bone_map_resolve(map, OSN_MATCH_NONE, target, source, handles, &error)) {
        for (int bone = 0; bone < osn_skeleton_bone_count(source); bone++)
            fuzz_require(same_name(osn_skeleton_bone_name(target, handles[bone]),
                                   osn_bone_map_pair(map, (size_t)bone).target),
                         "bones pair as the map says", NULL);
        /* The slow part depends on the pairs and not on their spelling, so a sample will do. */
        if (size % 8 == 0)
            carry_clip(map, target, source, size / 8);
    } else {
        fuzz_require_placed(&error);
    }
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_bone_map *map = osn_bone_map_read(data, size, "input", &options, &error);
    if (!map) {
        fuzz_require_placed(&error);
        return 0;
    }
    save_again(map);
    pair_bones(map, size);
    osn_bone_map_destroy(map);
    return 0;
}
