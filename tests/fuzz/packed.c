/* An .osn file that opens must play, and unpack into a skeleton that can be saved.
 * Its size and checksum are first made to fit, or no change would get past them. */
#include "fuzz/support.h"
#include "runtime/packed/format.h"

#include <stdlib.h>

enum { MOST_BONES = 512, MOST_PLAYED = 4, MOST_SAVED_BYTES = 2048 };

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

static void unpack(const osn_packed_file *file) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_skeleton *skeleton = osn_skeleton_read(file->data, file->size, "input", &options, &error);
    if (!skeleton)
        fuzz_require_named(&error);
    else if (file->size <= MOST_SAVED_BYTES)
        fuzz_use_skeleton(skeleton, file->size);
    osn_skeleton_release(skeleton);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_BEST};
    uint8_t *sealed = malloc(size + !size);
    if (!sealed)
        abort();
    memcpy(sealed, data, size);
    if (size >= OSN_PACKED_HEADER_BYTES) {
        osn_store_number(sealed + OSN_PACKED_SIZE_AT, size, 4);
        osn_store_number(sealed + OSN_PACKED_CHECKSUM_AT, osn_packed_checksum(sealed, size), 8);
    }
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_packed_file file = {.data = sealed, .size = size, .name = "input"};
    /* The checksum picks the level, and a sample of the inputs for unpacking, which is slow. */
    unsigned choice = size >= OSN_PACKED_HEADER_BYTES ? sealed[OSN_PACKED_CHECKSUM_AT] : 0;
    options.cpu = osn_cpu_select(levels[choice % (sizeof levels / sizeof *levels)]);
    osn_animset *animset = osn_animset_open(&file, &options, &error);
    if (animset)
        play(animset);
    else
        fuzz_require_named(&error);
    if (animset && choice % 16 == 0)
        unpack(&file);
    osn_animset_release(animset);
    free(sealed);
    return 0;
}
