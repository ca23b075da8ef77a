/* Choosing the times of a clip's frames. All tracks share them, and play straight from one to the
 * next, so curves and sparse keys may need more frames than keys, and smooth motion fewer. */
#include "bake/packed/packer.h"

#include "base/report.h"

#include <math.h>

/* What playing straight between frames may use of the limit. The rest is for quantising. */
#define INTERPOLATION_SHARE 0.6f

/* Keys are filled up to an even grid if that makes no more than this many times the frames. */
#define GRID_ALLOWANCE 1.2

enum { CHECK_PIECES = 4, MOST_SKIPPED_KEYS = 32, MOST_SPLIT = 16, MOST_FRAMES_FOR_A_KEY = 2048 };

typedef struct planner {
    osn_packer *packer;
    osn_time_list *frames;
    float allowed;
    size_t most_frames;
    bool failed;
} planner;

bool osn_fail_too_fine(const osn_packer *packer) {
    return osn_fail(packer->error, OSN_ERROR_LIMIT,
                    "the tolerance is finer than its 32-bit floats can keep");
}

/* The error of playing straight from the last frame to `time`. It stops once above `enough`. */
static float error_up_to(planner *plan, float time, float enough) {
    osn_packer *packer = plan->packer;
    const float ends[] = {plan->frames->times[plan->frames->count - 1], time};
    const osn_time_list *checks = &packer->checks;
    plan->failed = plan->failed || !osn_list_checks(packer, ends, 2, CHECK_PIECES, &packer->checks);
    if (plan->failed)
        return 0;
    osn_sample_exact(packer, ends[0], packer->ends[0]);
    osn_sample_exact(packer, ends[1], packer->ends[1]);
    float worst = 0;
    for (size_t i = 1; i + 1 < checks->count && worst <= enough; i++) {
        float u = osn_frames_between(1, ends[0], ends[1], checks->times[i]).u;
        for (size_t bone = 0; bone < packer->bones; bone++)
            packer->offsets[bone] =
                osn_mix_frames(&packer->ends[0][bone], &packer->ends[1][bone], u);
        worst = fmaxf(worst, osn_error_at(packer, checks->times[i], packer->offsets));
    }
    return worst;
}

static void add_frame(planner *plan, float time) {
    plan->failed = plan->failed ||
                   (plan->frames->count > plan->most_frames && !osn_fail_too_fine(plan->packer)) ||
                   !osn_time_list_add(plan->packer, plan->frames, time);
}

/* Adds a frame at `time`, and as many before it as it takes. Error falls with the square of the
 * spacing. Each call halves the time at least, and two neighbouring floats have no error. */
static void reach(planner *plan, float time) { // NOLINT(misc-no-recursion)
    float from = plan->frames->times[plan->frames->count - 1];
    float error = error_up_to(plan, time, INFINITY);
    if (error <= plan->allowed) {
        add_frame(plan, time);
        return;
    }
    int pieces = (int)fmaxf(2, fminf(ceilf(sqrtf(error / plan->allowed)), MOST_SPLIT));
    for (int i = 1; i <= pieces && !plan->failed; i++) {
        float next = i < pieces ? (float)(from + ((double)time - from) * i / pieces) : time;
        if (next > plan->frames->times[plan->frames->count - 1])
            reach(plan, next);
    }
}

static void reach_key(planner *plan, float time) {
    plan->most_frames = plan->frames->count + MOST_FRAMES_FOR_A_KEY;
    reach(plan, time);
}

/* Doubles the stride and then halves it, so that a long run costs n log n. */
static size_t furthest_key(planner *plan, size_t from) {
    const osn_time_list *keys = &plan->packer->keys;
    size_t most =
        plan->packer->most_times < MOST_SKIPPED_KEYS ? plan->packer->most_times : MOST_SKIPPED_KEYS;
    size_t good = from + 1, bad = keys->count - from > most ? from + most + 1 : keys->count;
    for (size_t stride = 1; bad - good > 1; stride *= 2) {
        size_t next = good + stride < bad ? good + stride : good + (bad - good) / 2;
        bool fits = error_up_to(plan, keys->times[next], plan->allowed) <= plan->allowed;
        *(fits ? &good : &bad) = next;
    }
    return good;
}

/* Exporters drop the keys of frames in which nothing changes. Evenly spaced frames need no list of
 * times and no search, so a few of them are worth putting back. Returns the spacing, or 0. */
static double grid_spacing(const osn_time_list *keys) {
    double span = (double)keys->times[keys->count - 1] - keys->times[0], least = span;
    for (size_t i = 1; i < keys->count; i++)
        least = fmin(least, (double)keys->times[i] - keys->times[i - 1]);
    return span <= least * GRID_ALLOWANCE * (double)keys->count ? least : 0;
}

bool osn_plan_frames(osn_packer *packer, bool thin, osn_time_list *frames) {
    const osn_time_list *keys = &packer->keys;
    planner plan = {packer, frames, packer->limit * INTERPOLATION_SHARE, 1, false};
    double spacing = thin ? 0 : grid_spacing(keys);
    add_frame(&plan, keys->times[0]);
    for (size_t key = 0; key + 1 < keys->count && !plan.failed;) {
        double from = keys->times[key];
        key = thin ? furthest_key(&plan, key) : key + 1;
        double gap = keys->times[key] - from;
        size_t steps = spacing > 0 ? (size_t)(gap / spacing + 0.5) : 1;
        for (size_t i = 1; i < steps && !plan.failed; i++)
            reach_key(&plan, (float)(from + gap * (double)i / (double)steps));
        reach_key(&plan, keys->times[key]);
    }
    return !plan.failed && osn_time_list_sort(packer, frames);
}
