/* An .osn file that opens must play at every level, and unpack into a skeleton that can be saved.
 * Its size and checksum are first made to fit, or no change would get past them. */
#include "fuzz/support.h"
#include "runtime/packed/format.h"

#include <stdlib.h>

enum { MOST_BONES = 512, MOST_PLAYED = 4 };

static void play(osn_animset *animset) {
    static osn_matrix matrices[MOST_BONES];
    osn_error error;
    osn_instance *instance = osn_instance_create_from(animset, NULL, &error);
    fuzz_require(instance != NULL, "what opens plays", &error);
    for (size_t i = 0; i < osn_animset_clip_count(animset) && i < MOST_PLAYED; i++) {
        const osn_clip *clip = osn_animset_clip(animset, i);
        osn_state *state = osn_instance_find_state(instance, osn_clip_name(clip));
        osn_state_set_enabled(state, true);
        for (int step = 0; step < 5; step++) {
            osn_state_set_time(state, osn_clip_length(clip) * (float)step / 4.01F);
            osn_instance_evaluate(instance, matrices, MOST_BONES);
        }
    }
    osn_instance_destroy(instance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_BEST};
    uint8_t *sealed = malloc(size + !size);
    fuzz_require(sealed != NULL, "there is memory", NULL);
    memcpy(sealed, data, size);
    if (size >= OSN_PACKED_HEADER_BYTES) {
        osn_store_number(sealed + OSN_PACKED_SIZE_AT, size, 4);
        osn_store_number(sealed + OSN_PACKED_CHECKSUM_AT, osn_packed_checksum(sealed, size), 8);
    }
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_packed_file file = {.data = sealed, .size = size, .name = "input"};
    bool opens = true;
    for (size_t i = 0; opens && i < sizeof levels / sizeof *levels; i++) {
        options.cpu = osn_cpu_select(levels[i]);
        osn_animset *animset = osn_animset_open(&file, &options, &error);
        opens = animset != NULL;
        if (opens)
            play(animset);
        osn_animset_release(animset);
    }
    osn_skeleton *skeleton =
        opens ? osn_skeleton_read(sealed, size, "input", &options, &error) : NULL;
    if (skeleton)
        fuzz_use_skeleton(skeleton, size);
    else
        fuzz_require_named(&error);
    osn_skeleton_release(skeleton);
    free(sealed);
    return 0;
}
