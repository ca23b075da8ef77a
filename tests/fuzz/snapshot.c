/* Bytes that are refused change nothing. Any others give a character that plays, and that can be
 * saved and restored again. */
#include "control/snapshot/character.h"
#include "control/snapshot/frame.h"
#include "fuzz/support.h"

#include <string.h>

static void require_unchanged(const character *who, const snapshot *before, const char *what) {
    snapshot now = character_save(who);
    fuzz_require(same_snapshot(&now, before), what, NULL);
}

static void play_on(character *who) {
    static const float steps[] = {0, 1.0f / 60, 0.4f, -0.3f, 5};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        osn_error error;
        osn_matrix matrices[CHARACTER_BONES];
        osn_transform motion;
        snapshot before = character_save(who);
        fuzz_require(osn_instance_look_ahead(who->instance, 1, NULL, &motion, &error),
                     "it looks ahead", &error);
        require_unchanged(who, &before, "looking ahead changes nothing");
        fuzz_require(osn_instance_restore(who->instance, before.bytes, before.size, &error),
                     "what was saved is restored", &error);
        require_unchanged(who, &before, "restoring gives what was saved");
        fuzz_require(osn_controller_advance(who->controller, steps[i], &error), "it plays", &error);
        osn_instance_evaluate(who->instance, matrices, CHARACTER_BONES);
        osn_controller_play(who->controller,
                            character_clips[(before.size / 4 + i) % CHARACTER_CLIPS],
                            &(osn_play_options){.fade = 0.2f, .ending = (osn_ending)(i % 3)}, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static osn_skeleton *skeleton;
    if (!skeleton)
        skeleton = character_skeleton(NULL);
    character who;
    character_create(&who, skeleton);
    snapshot input, initial = character_save(&who);
    input.size = size < sizeof input.bytes ? size : sizeof input.bytes;
    memcpy(input.bytes, data, input.size);
    /* No mutation would get past the checksum, so whole words are given a right one. */
    if (input.size >= OSN_SNAPSHOT_HEADER && input.size % 4 == 0)
        osn_snapshot_seal(input.bytes, input.size);
    osn_error error = {0};
    if (osn_instance_restore(who.instance, input.bytes, input.size, &error)) {
        play_on(&who);
    } else {
        fuzz_require(error.code && error.message[0], "a refusal has a cause", NULL);
        require_unchanged(&who, &initial, "a refusal changes nothing");
    }
    character_destroy(&who);
    return 0;
}
