#include <ossein/crowd.h>

#include "runtime/instance/instance.h"
#include "simd/simd.h"

typedef struct crowd {
    const osn_crowd_member *members;
    const float *steps;
    float seconds;
    atomic_bool incomplete;
} crowd;

/* A member whose own step is 0 is still stepped, so that its last root motion is not reported
 * again. */
static bool step_member(const crowd *work, size_t index) {
    osn_instance *instance = work->members[index].instance;
    if (work->steps)
        return isfinite(work->steps[index]) && osn_instance_step(instance, work->steps[index]);
    return work->seconds == 0 || osn_instance_step(instance, work->seconds);
}

/* A large crowd does not fit the cache, and each pointer of a member would be a wait for memory. So
 * a member is fetched in stages while earlier ones are evaluated: the instance, then what that
 * points to, then the rest. Its matrices come last, during the evaluation before its own. */
enum { FETCH_AHEAD = 3 };

OSN_INLINE void fetch_rest(const osn_instance *instance) {
    const osn_state *first = instance->states.first_enabled;
    const osn_detail *detail = instance->detail;
    if (first != instance->states.last_enabled)
        OSN_PREFETCH(first->next);
    if (detail && detail->blends)
        osn_prefetch_range((uintptr_t)instance->history,
                           OSN_CACHE_LINE + 2 * sizeof(osn_matrix) * detail->kept_count);
}

/* Whose matrices to fetch meanwhile: the next member's that will be written, if that is near. */
static inline const osn_crowd_member *next_to_write(const osn_crowd_member *member,
                                                    const osn_crowd_member *end) {
    if (osn_instance_skips_matrices(member->instance))
        return member;
    for (const osn_crowd_member *next = member + 1; next < end && next - member <= 2 * FETCH_AHEAD;
         next++)
        if (!osn_instance_skips_matrices(next->instance))
            return next;
    return member;
}

static void evaluate_members(void *context, size_t first, size_t end) {
    crowd *work = context;
    const osn_crowd_member *members = work->members;
    for (size_t i = first; i < end; i++) {
        if (i + 2 * FETCH_AHEAD < end) {
            osn_prefetch_range((uintptr_t)members[i + 2 * FETCH_AHEAD].instance,
                               3 * OSN_CACHE_LINE);
            osn_instance_fetch_parts(members[i + FETCH_AHEAD].instance);
            fetch_rest(members[i + 1].instance);
        }
        const osn_crowd_member *member = &members[i];
        osn_instance_keep_up(member->instance);
        bool moved = step_member(work, i);
        const osn_crowd_member *next = next_to_write(member, members + end);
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
