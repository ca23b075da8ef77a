/* The controls of the two kinds of spline through a track's keys. */
#include "model/animation/sample.h"

#include "math/checks.h"
#include "math/curves.h"

/* A key's two neighbours in one channel, and the seconds to each. */
typedef struct neighbours {
    const osn_transform *previous, *next;
    float before, after;
} neighbours;

static neighbours neighbours_of(const osn_track *track, size_t index, bool loop) {
    const osn_transform_key *keys = track->keys;
    size_t count = track->key_count;
    size_t previous = osn_spline_previous(index, count, loop);
    size_t next = osn_spline_next(index, count, loop);
    float arrival = keys[previous == index ? index : previous + 1].time;
    float departure = keys[next == index ? index : next - 1].time;
    return (neighbours){&keys[previous].offset, &keys[next].offset, arrival - keys[previous].time,
                        keys[next].time - departure};
}

/* The mean speed across a key, held back so that the curve cannot pass a neighbour and return. A
 * side that takes no time is an end or a step, and is left out. */
static double timed_speed(double behind, double ahead, const neighbours *around) {
    if (around->before <= 0 || around->after <= 0)
        return around->after > 0    ? ahead / around->after
               : around->before > 0 ? behind / around->before
                                    : 0;
    if (behind * ahead <= 0)
        return 0;
    double most = 3 * fmin(fabs(behind) / around->before, fabs(ahead) / around->after);
    return copysign(fmin(fabs(behind + ahead) / ((double)around->before + around->after), most),
                    ahead);
}

static void timed_tangents(osn_vec3 behind, osn_vec3 ahead, const neighbours *around, osn_vec3 *in,
                           osn_vec3 *out) {
    double x = timed_speed(behind.x, ahead.x, around), y = timed_speed(behind.y, ahead.y, around);
    double z = timed_speed(behind.z, ahead.z, around);
    double before = around->before, after = around->after;
    *in = osn_vec3_make((float)(x * before), (float)(y * before), (float)(z * before));
    *out = osn_vec3_make((float)(x * after), (float)(y * after), (float)(z * after));
}

static void vector_tangents(bool timed, osn_vec3 previous, osn_vec3 point, osn_vec3 next,
                            const neighbours *around, osn_vec3 *in, osn_vec3 *out) {
    if (timed)
        timed_tangents(osn_vec3_sub(point, previous), osn_vec3_sub(next, point), around, in, out);
    else
        *in = *out = osn_spline_tangent(previous, next);
}

static osn_quat near_side(osn_quat q, osn_quat reference, bool shortest) {
    return shortest && osn_quat_dot(q, reference) < 0 ? osn_quat_scale(q, -1) : q;
}

static void timed_controls(osn_quat point, const neighbours *around, bool shortest, osn_quat *in,
                           osn_quat *out) {
    osn_quat previous = around->previous->orientation;
    osn_vec3 back = osn_quat_log_between(point, near_side(previous, point, shortest));
    osn_vec3 ahead =
        osn_quat_log_between(point, near_side(around->next->orientation, point, shortest));
    osn_vec3 coming, going;
    timed_tangents(osn_vec3_scale(back, -1), ahead, around, &coming, &going);
    *out = osn_quat_exp_from(point, osn_vec3_scale(osn_vec3_sub(going, ahead), 0.5f));
    /* The squad flips this key to its predecessor's side, so its control must lie there too. */
    *in = osn_quat_exp_from(near_side(point, previous, shortest),
                            osn_vec3_scale(osn_vec3_add(coming, back), -0.5f));
}

void osn_track_controls(const osn_track *track, size_t index, osn_transform *in,
                        osn_transform *out) {
    const osn_transform_key *keys = track->keys;
    const osn_transform *first = &keys[0].offset, *last = &keys[track->key_count - 1].offset;
    const osn_transform *key = &keys[index].offset;
    bool timed = track->animation->modes.interpolation == OSN_INTERPOLATION_TIMED_SPLINE;

    neighbours around =
        neighbours_of(track, index, osn_vec3_equal(first->position, last->position));
    vector_tangents(timed, around.previous->position, key->position, around.next->position, &around,
                    &in->position, &out->position);

    around = neighbours_of(track, index, osn_vec3_equal(first->scale, last->scale));
    vector_tangents(timed, around.previous->scale, key->scale, around.next->scale, &around,
                    &in->scale, &out->scale);

    around = neighbours_of(track, index, osn_quat_equal(first->orientation, last->orientation));
    if (timed)
        timed_controls(key->orientation, &around, track->shortest_arc, &in->orientation,
                       &out->orientation);
    else
        in->orientation = out->orientation = osn_spline_control(
            around.previous->orientation, key->orientation, around.next->orientation);
}
