#include "model/animation/sample.h"

#include "base/sort.h"
#include "math/checks.h"
#include "math/curves.h"
#include "model/animation/value.h"
#include "runtime/clip/listener.h"

float osn_animation_wrap_time(const osn_animation *animation, float time) {
    return time > animation->length && animation->length > 0 ? fmodf(time, animation->length)
                                                             : time;
}

bool osn_track_wraps(const osn_track *track, float *arrival) {
    const osn_animation *animation = track->animation;
    bool spline =
        track->kind == OSN_TRACK_NODE && animation->modes.interpolation != OSN_INTERPOLATION_LINEAR;
    *arrival = animation->length + osn_track_key_time(track, 0);
    return animation->modes.after_last == OSN_AFTER_LAST_WRAP && !spline && isfinite(*arrival) &&
           *arrival != osn_track_key_time(track, track->key_count - 1);
}

bool osn_track_find_keys(const osn_track *track, float time, osn_key_span *span) {
    *span = (osn_key_span){0, 0, 0};
    if (!track->key_count || isnan(time))
        return false;
    size_t next =
        osn_first_at_or_after(track->keys, track->key_count, osn_track_key_size(track), time);
    float arrival = osn_track_key_time(track, next);
    if (next == track->key_count) {
        span->from = span->to = next - 1;
        if (!osn_track_wraps(track, &arrival) || !isfinite(time))
            return true;
        span->to = 0;
    } else if (next == 0 || arrival == time) {
        span->from = span->to = next;
        return true;
    } else {
        *span = (osn_key_span){next - 1, next, 0};
    }
    double start = osn_track_key_time(track, span->from);
    span->u = (float)((time - start) / (arrival - start));
    return true;
}

osn_transform osn_track_sample_transform(const osn_track *track, float time) {
    const osn_transform_key *keys = osn_track_transform_keys(track);
    osn_key_span span;
    if (!keys || !osn_track_find_keys(track, time, &span))
        return osn_transform_identity();
    const osn_transform *a = &keys[span.from].offset, *b = &keys[span.to].offset;
    if (span.from == span.to)
        return *a;
    const osn_animation_modes *modes = &track->animation->modes;
    float u = span.u;
    if (modes->interpolation == OSN_INTERPOLATION_LINEAR)
        return (osn_transform){
            osn_vec3_lerp(a->position, b->position, u),
            (modes->rotation == OSN_ROTATION_SPHERICAL ? osn_quat_slerp : osn_quat_nlerp)(
                a->orientation, b->orientation, u, track->shortest_arc),
            osn_vec3_lerp(a->scale, b->scale, u)};
    osn_transform out, in, unused;
    osn_track_controls(track, span.from, &unused, &out);
    osn_track_controls(track, span.to, &in, &unused);
    return (osn_transform){osn_hermite(a->position, out.position, in.position, b->position, u),
                           osn_squad(a->orientation, out.orientation, in.orientation,
                                     b->orientation, u, track->shortest_arc),
                           osn_hermite(a->scale, out.scale, in.scale, b->scale, u)};
}

osn_value osn_track_sample_value(const osn_track *track, float time) {
    const osn_numeric_key *keys = osn_track_numeric_keys(track);
    osn_key_span span;
    if (!keys || !osn_track_find_keys(track, time, &span))
        return (osn_value){{0}};
    if (span.from == span.to)
        return keys[span.from].value;
    return osn_value_lerp(track->value_type, keys[span.from].value, keys[span.to].value, span.u);
}

osn_transform osn_rebase(const osn_transform *offset, const osn_transform *base) {
    return (osn_transform){osn_vec3_sub(offset->position, base->position),
                           osn_quat_mul(osn_quat_conjugate(base->orientation), offset->orientation),
                           osn_vec3_div(offset->scale, base->scale)};
}

osn_transform osn_base_offset(const osn_animation *animation, const osn_track *base_track) {
    if (!base_track)
        return osn_transform_identity();
    float time = osn_animation_wrap_time(base_track->animation, animation->base_time);
    osn_transform base = osn_track_sample_transform(base_track, time);
    base.orientation = osn_quat_normalise(base.orientation);
    return base;
}

void osn_track_apply(const osn_track *track, const osn_track *base_track, osn_node *node,
                     float time, float weight, float scale) {
    if (!track->key_count || weight == 0)
        return;
    osn_transform raw = osn_track_sample_transform(track, time);
    osn_transform base = osn_base_offset(track->animation, base_track);
    osn_track_sample sample = {OSN_TRACK_NODE, track->handle,           time,
                               NULL,           osn_rebase(&raw, &base), {{0}}};
    osn_listen(track->listener, track->listener_user, &sample);
    const osn_transform *offset = &sample.transform;
    bool spherical = track->animation->modes.rotation == OSN_ROTATION_SPHERICAL;
    osn_quat rotation = (spherical ? osn_quat_slerp : osn_quat_nlerp)(
        osn_quat_identity(), osn_quat_normalise(offset->orientation), weight, track->shortest_arc);
    osn_node_translate(node, osn_vec3_scale(offset->position, weight * scale), OSN_SPACE_PARENT);
    osn_node_rotate(node, rotation, OSN_SPACE_LOCAL);
    osn_node_scale(
        node, osn_vec3_lerp(osn_vec3_make(1, 1, 1), offset->scale, scale != 1 ? scale : weight),
        OSN_SPACE_LOCAL);
}

static void apply_numeric(const osn_track *track, float time, float weight) {
    if (!track->key_count || weight == 0)
        return;
    osn_value value = osn_track_sample_value(track, time);
    osn_track_sample sample = {OSN_TRACK_NUMERIC,        track->handle, time, NULL,
                               osn_transform_identity(), value};
    osn_listen(track->listener, track->listener_user, &sample);
    bool usable = osn_value_is_finite(track->value_type, sample.value);
    osn_animable_add(track->animable, usable ? sample.value : value, weight);
}

bool osn_animation_apply(const osn_animation *animation, float time, float weight, float scale) {
    if (!animation || !isfinite(time) || !isfinite(weight) || !isfinite(scale))
        return false;
    time = osn_animation_wrap_time(animation, time);
    const osn_animation *base = osn_animation_base(animation);
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->node)
            osn_track_apply(
                track, base ? osn_animation_find_track(base, track->kind, track->handle) : NULL,
                track->node, time, weight, scale);
        else if (track->animable)
            apply_numeric(track, time, weight * scale);
    }
    return true;
}
