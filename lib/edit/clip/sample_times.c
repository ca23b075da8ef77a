#include "base/sort.h"
#include "edit/clip/flat_rig.h"

#include <math.h>

enum { MOST_PIECES = 64 };

static bool add(osn_times *times, float time, const osn_env *env, osn_error *error) {
    if (!OSN_RESERVE(env, times->items, times->capacity, times->count + 1, error))
        return false;
    times->items[times->count++] = time;
    return true;
}

bool osn_times_add_keys(osn_times *times, const osn_track *const *tracks, size_t count,
                        const osn_env *env, osn_error *error) {
    for (size_t t = 0; t < count; t++) {
        size_t keys = tracks[t] ? osn_track_key_count(tracks[t]) : 0;
        times->keys += keys;
        for (size_t k = 0; k < keys; k++) {
            float time = osn_track_key_time(tracks[t], k);
            bool step = k > 0 && time == osn_track_key_time(tracks[t], k - 1);
            float moment = step ? nextafterf(time, INFINITY) : time;
            if (isfinite(moment) && !add(times, moment, env, error))
                return false;
        }
    }
    return true;
}

bool osn_times_finish(osn_times *times, float length, bool clamp, const osn_env *env,
                      osn_error *error) {
    length = fmaxf(length, 0);
    if (!add(times, 0, env, error) || (isfinite(length) && !add(times, length, env, error)) ||
        !osn_sort(env, times->items, times->count, sizeof(float), osn_float_before, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < times->count; i++) {
        float time = times->items[i];
        if ((!clamp || (time >= 0 && time <= length)) && (!kept || time > times->items[kept - 1]))
            times->items[kept++] = time;
    }
    times->count = kept;
    return true;
}

bool osn_times_affordable(const osn_times *times, const osn_flat_rig *rig) {
    return times->count <= osn_pose_budget(times->keys) / (size_t)(rig->count ? rig->count : 1);
}

typedef struct rotation_so_far {
    osn_quat last;
    float along_chain;
} rotation_so_far;

/* The most that any chain has rotated, joint by joint, since the last call. */
static float advance(const osn_flat_rig *rig, const osn_track *const *tracks, float time,
                     rotation_so_far *bones) {
    float most = 0;
    for (int i = 0; i < rig->count; i++) {
        int bone = rig->order[i], parent = rig->bones[bone].parent;
        float sum = parent == OSN_NO_BONE ? 0 : bones[parent].along_chain;
        if (tracks[bone]) {
            osn_quat now =
                osn_quat_normalise(osn_track_sample_transform(tracks[bone], time).orientation);
            bool long_way =
                !osn_track_shortest_arc(tracks[bone]) && osn_quat_dot(now, bones[bone].last) < 0;
            sum += long_way ? 6.3f : osn_quat_angle(bones[bone].last, now);
            bones[bone].last = now;
        }
        bones[bone].along_chain = sum;
        most = fmaxf(most, sum);
    }
    return most;
}

static bool add_pieces(osn_times *finer, float from, float to, int pieces, const osn_env *env,
                       osn_error *error) {
    for (int i = 1; i < pieces; i++) {
        float time = (float)(from + ((double)to - from) * i / pieces);
        if (time > finer->items[finer->count - 1] && time < to && !add(finer, time, env, error))
            return false;
    }
    return add(finer, to, env, error);
}

bool osn_times_subdivide(osn_times *times, const osn_flat_rig *rig, const osn_track *const *tracks,
                         float step, int least, osn_error *error) {
    const osn_env *env = rig->env;
    osn_times finer = {.keys = times->keys};
    rotation_so_far *bones = osn_alloc_zero(env, (size_t)rig->count, sizeof *bones, error);
    bool ok = bones != NULL;
    for (size_t i = 0; ok && i < times->count; i++) {
        float angle = advance(rig, tracks, times->items[i], bones);
        int pieces = (int)fmaxf((float)least, fminf(ceilf(angle / step), MOST_PIECES));
        ok = i ? add_pieces(&finer, times->items[i - 1], times->items[i], pieces, env, error)
               : add(&finer, times->items[0], env, error);
    }
    osn_free(env, bones);
    osn_free(env, ok ? times->items : finer.items);
    if (ok)
        *times = finer;
    return ok;
}
