#include <ossein/crowd.h>

#include "runtime/instance/instance.h"
#include "simd/simd.h"

typedef struct crowd {
    const osn_crowd_member *members;
    const float *steps;
    float seconds;
    atomic_bool incomplete;
} crowd;

/* A member's own step of 0 is taken, so that its last root motion is not reported again. */
static bool step_member(const crowd *work, size_t index) {
    osn_instance *instance = work->members[index].instance;
    if (work->steps)
        return isfinite(work->steps[index]) && osn_instance_step(instance, work->steps[index]);
    return work->seconds == 0 || osn_instance_step(instance, work->seconds);
}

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
        bool moved = step_member(work, i);
        const osn_crowd_member *next = &members[i + (i + 1 < end)];
        next = osn_instance_is_unseen(next->instance) ? member : next;
        size_t bones = osn_instance_write(member->instance, member->matrices, member->capacity,
                                          next->matrices);
        if (!moved || bones > member->capacity)
            atomic_store(&work->incomplete, true);
    }
}

bool osn_crowd_evaluate_steps(const osn_crowd_member *members, const float *steps, size_t count,
                              const osn_crowd_options *options) {
    crowd work = {members, steps, options && !steps ? options->seconds : 0, false};
    if (!isfinite(work.seconds))
        return false;
    if (options && options->parallel_for && count > 1)
        options->parallel_for(options->parallel_for_user, count, evaluate_members, &work);
    else
        evaluate_members(&work, 0, count);
    return !atomic_load(&work.incomplete);
}

bool osn_crowd_evaluate(const osn_crowd_member *members, size_t count,
                        const osn_crowd_options *options) {
    return osn_crowd_evaluate_steps(members, NULL, count, options);
}
