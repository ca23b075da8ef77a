#include <ossein/crowd.h>

#include "runtime/instance/instance.h"
#include "simd/simd.h"

typedef struct crowd {
    const osn_crowd_member *members;
    float seconds;
    atomic_bool incomplete;
} crowd;

static void evaluate_members(void *context, size_t first, size_t end) {
    crowd *work = context;
    const osn_crowd_member *members = work->members;
    for (size_t i = first; i < end; i++) {
        /* Each step fetches what the next ones will need: an instance, then its first state, then
         * its matrices. */
        if (i + 2 < end) {
            OSN_PREFETCH(members[i + 2].instance);
            OSN_PREFETCH(&members[i + 2].instance->states);
            OSN_PREFETCH(members[i + 1].instance->states.first_enabled);
            OSN_PREFETCH(members[i + 1].instance->states.last_enabled);
        }
        const osn_crowd_member *member = &members[i];
        osn_instance_keep_up(member->instance);
        bool moved = work->seconds == 0 || osn_instance_step(member->instance, work->seconds);
        size_t bones = osn_instance_write(member->instance, member->matrices, member->capacity,
                                          members[i + (i + 1 < end)].matrices);
        if (!moved || bones > member->capacity)
            atomic_store(&work->incomplete, true);
    }
}

bool osn_crowd_evaluate(const osn_crowd_member *members, size_t count,
                        const osn_crowd_options *options) {
    crowd work = {members, options ? options->seconds : 0, false};
    if (!isfinite(work.seconds))
        return false;
    if (options && options->parallel_for && count > 1)
        options->parallel_for(options->parallel_for_user, count, evaluate_members, &work);
    else
        evaluate_members(&work, 0, count);
    return !atomic_load(&work.incomplete);
}
